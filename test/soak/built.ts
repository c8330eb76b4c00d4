/** The built command has its own way to load packages, books and bytecode, so it is held against the source. */

import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { tempFolder } from '../support/dialogue.ts';
import { ANY_GAME, AS_TERMINAL, BUILT, ROOT, runProcess, UNDER_TSX } from '../support/process.ts';

const UTF_16 = Buffer.from('\ufeffBTSH E E E\nE WSSH E E\nE E E E\nE E E E\n', 'utf16le');

const DIALOGUES = [
  { args: [], lines: ['qarto', 'stats'], shows: 'did you mean quarto' },
  { args: [], lines: ['日本語'], shows: 'is not a choice', posing: AS_TERMINAL },
  { args: ['quarto', '--continue', '--seed', 's'], lines: ['WTRS', 'why', 'resign'], shows: 'places WTRS' },
  { args: ['quarto', '--new', '--seed', 's'], lines: ANY_GAME, shows: 'Review' },
  { args: ['quarto', '--new', '--seed', 's', '--rules', 'squares'], lines: ANY_GAME, shows: 'Review' },
  { args: ['shift', '--par', '5', '--seed', 's'], lines: ['words on', 'b', 'solve'], shows: 'Replay' },
];

async function transcriptOf(program, { args, lines, posing = [] }) {
  const cleanUps = [];
  const folder = tempFolder({ 'input.txt': UTF_16 }, (cleanUp) => cleanUps.push(cleanUp));
  const { status, out, err } = await runProcess(args, lines, folder.path, [...posing, ...program]);
  cleanUps[0]();
  // Each names its own way to be started.
  return [status, out, err].join('\n').replace(/(npx tsx|node) \S+main\.(ts|cjs)/g, 'gridgames');
}

export async function soakBuilt() {
  execSync('npm run dist', { cwd: ROOT, stdio: 'ignore' });
  for (const dialogue of DIALOGUES) {
    const built = await transcriptOf(BUILT, dialogue);
    assert(built.includes(dialogue.shows), built);
    assert.equal(built, await transcriptOf(UNDER_TSX, dialogue));
  }
  console.log(`${DIALOGUES.length} dialogues are the same from the built command and from the source`);
}
