/** Long trials of robustness, too slow for every test run: `npm run soak`. */

import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parseCopy } from '../../src/core/play/copy.ts';
import { current } from '../../src/core/play/round.ts';
import { formatSave } from '../../src/core/quarto/file/format.ts';
import { parseSave } from '../../src/core/quarto/file/parse.ts';
import { QUARTO_CODEC } from '../../src/core/quarto/rules/codec.ts';
import { parsePosition } from '../../src/core/quarto/rules/notation.ts';
import { STANDARD } from '../../src/core/quarto/rules/pieces.ts';
import { seededRandom } from '../../src/core/random.ts';
import { SHIFT_CODEC } from '../../src/core/shift/game.ts';
import { tempFolder } from '../support/dialogue.ts';
import { mutated, mutatedFile } from '../support/mutations.ts';
import { fixturePath } from '../support/positions.ts';
import { BUILT, peakMemory, ROOT, runProcess, start } from '../support/process.ts';
import { playAtRandom, SUBJECTS } from '../support/record-model.ts';
import { soakBuilt } from './built.ts';
import { soakFriend } from './friend.ts';
import { soakKernel } from './kernel.ts';
import { soakNotes, soakPieceMethod } from './piece-method.ts';
import { soakShiftMethod } from './shift-method.ts';

const random = seededRandom('soak');
const scratch = mkdtempSync(join(tmpdir(), 'gridgames-'));
const repeated = (lines, count) => Array.from({ length: count }, (_, index) => lines[index % lines.length]);

const COPIES = [SHIFT_CODEC, QUARTO_CODEC].flatMap((codec) =>
  [1, 2].map((format) => [codec, readFileSync(fixturePath(`recovery-format-${format}-${codec.name}.json`))]),
);

function mutations() {
  let opened = 0;
  for (let count = 0; count < 100_000; count++) {
    for (const [codec, copy] of COPIES) parseCopy(codec, mutated(copy, random).toString());
    parsePosition(mutated(Buffer.from('BTSH E E E/E WSSH E E/E E E E/E E E E WTRS'), random).toString(), STANDARD);
    const loaded = parseSave(legacyHookDecode(mutatedFile(random)), 'seed');
    if (!loaded.ok) continue;
    opened++;
    const { round: game } = loaded.value;
    assert.deepEqual(current(parseSave(formatSave(game), '').value.round), current(game));
  }
  console.log(`100000 mutated files: ${opened} opened, ${100_000 - opened} refused, no exception`);
}

const TYPED = 'BTSH E E E\nE WSSH E E\nE E E E\nE E E E\n';
const BUSY_GAMES = [
  { args: ['quarto', '--continue', '--level', 'easy'], prompt: 'Place ', lines: ['WTRS', 'save', 'undo', 'save'] },
  {
    args: ['shift', '--board', 'X.XXX/X...X/X...X/XX..X/XXXXX'],
    prompt: 'Moves: 2',
    lines: ['b', 'c', 'undo', 'undo'],
  },
];

/** Each game moves, saves and undoes without pause, so that kills land inside writes. */
async function kills() {
  for (let count = 0; count < 200; count++) {
    const folder = join(scratch, `kill-${count}`);
    mkdirSync(folder);
    writeFileSync(join(folder, 'input.txt'), TYPED);
    const { args, prompt, lines } = BUSY_GAMES[count % 4 === 3 ? 1 : 0];
    const { child, ended, until } = start(args, folder);
    child.stdin.write(`${repeated(lines, 40_000).join('\n')}\n`);
    await until(prompt);
    await setTimeout(random() * 100);
    child.kill('SIGKILL');
    await ended;

    const recovered = await runProcess([args[0], '--recover'], [], folder);
    assert.deepEqual([recovered.status, recovered.err], [0, '']);
    assert(
      args[0] === 'shift' || !readdirSync(folder).some((name) => name.endsWith('.tmp')),
      'no temporary file stays',
    );
    const read = (name) => readFileSync(join(folder, name), 'utf8');
    assert(read('input.txt') === TYPED || read('input.txt').endsWith('format: 3\n'), 'input.txt is whole');
    assert(
      readdirSync(folder).some((name) => name.startsWith('input.txt') && read(name) === TYPED),
      'the typed board is kept',
    );
  }
  console.log('200 kills: a whole game was recovered after each, and the typed board was still there');
}

const filling = (unit) => Buffer.alloc(1024 * 1024 - 100, unit);
const numbered = Array.from({ length: 180_000 }, (_, index) => index.toString(36)).join('\n');
const LARGE_FILES = [
  ...[
    '\u0316\u0301',
    '\uff9e\u0316',
    '\ufdfa',
    '\ufdfa\n',
    'x\n',
    'e1\n',
    't\n',
    's\ufdfa\n',
    '\n',
    '\r',
    'é\n',
    'x y\t\n',
    '#\n',
    '-\n',
    '.',
  ],
  ...[
    'E',
    'E ',
    'E\n',
    'EEEE\n',
    ', ',
    '"',
    '1 ',
    '0 |',
    'turn\n',
    'turn: you\n',
    'level:x\n',
    'BTSH 00\n',
    'moves:\nbtsh x\n',
  ],
  `${'. '.repeat(9000)}\n`,
  `${'E,'.repeat(9000)}\n`,
  Buffer.of(0xe9, 0x0a),
]
  .map(filling)
  .concat(
    ['moves: ', 'seed: ', 'start: ', 'turn: '].flatMap((key) =>
      ['BTSH 00 ', ' // /', ', ', '\ufdfa'].map((unit) => Buffer.concat([Buffer.from(key), filling(unit)])),
    ),
    [Buffer.from(numbered)],
  );

/** How many times as long as a plain board a large file may take. Both run on the same machine, one after the other. */
const MOST_RATIO = 8;

/** The quicker of two runs, since a busy machine only ever adds time. */
async function costOfOpening() {
  const costs = [];
  for (let count = 0; count < 2; count++) {
    const before = performance.now();
    const peak = await peakMemory(['quarto', '--continue'], [], scratch, BUILT);
    costs.push({ ms: Math.round(performance.now() - before), peak });
  }
  return costs.sort((one, other) => one.ms - other.ms)[0];
}

/** Each is just below the limit of size, alone and below a board, and is opened by the built command. */
async function largeFiles() {
  execSync('npm run dist', { cwd: ROOT, stdio: 'ignore' });
  const costs = [];
  for (const [index, content] of LARGE_FILES.entries()) {
    for (const board of ['', TYPED]) {
      writeFileSync(join(scratch, 'input.txt'), Buffer.concat([Buffer.from(board), content]));
      const large = await costOfOpening();
      writeFileSync(join(scratch, 'input.txt'), TYPED);
      costs.push({ ...large, ratio: large.ms / (await costOfOpening()).ms, index });
    }
  }
  const worst = (key) => Math.max(...costs.map((cost) => cost[key]));
  console.log(
    `${costs.length} files of 1 MB: answered within ${worst('ms')} ms, ${worst('ratio').toFixed(1)} times a plain board, and ${worst('peak')} MB`,
  );
  assert.deepEqual(
    costs.filter(({ ratio, peak }) => ratio > MOST_RATIO || peak > 150),
    [],
  );
}

async function longInput() {
  for (const { args, lines } of BUSY_GAMES) {
    writeFileSync(join(scratch, 'input.txt'), TYPED);
    const mix = [...lines.filter((line) => line !== 'save'), 'nonsense', ''];
    const peaks = [];
    for (const count of [25_000, 50_000, 100_000]) peaks.push(await peakMemory(args, repeated(mix, count), scratch));
    console.log(`${args[0]}: peak memory over 25000, 50000 and 100000 piped lines: ${peaks.join(', ')} MB`);
  }
}

/** Four times the lines must take no more than about four times as long. */
async function longSetup() {
  const times = [];
  for (const count of [10_000, 40_000]) {
    const before = performance.now();
    await runProcess(['quarto', 'setup'], repeated(['BTSH 0 0', 'BTSH 1 1', 'hand WTRS'], count), scratch);
    times.push(Math.round(performance.now() - before));
  }
  console.log(`setup: 10000 and 40000 piped lines take ${times.join(' and ')} ms`);
  assert(times[1] < 6 * times[0]);
}

async function records() {
  let count = 0;
  for (const subject of SUBJECTS) {
    for (let seed = 0; seed < 200; seed++) {
      const cleanUps = [];
      const folder = tempFolder({}, (cleanUp) => cleanUps.push(cleanUp));
      const { recorded, expected, story } = await playAtRandom(subject, `soak ${seed}`, folder);
      assert.deepEqual(recorded, expected, story);
      count += recorded.length;
      cleanUps[0]();
    }
  }
  console.log(`${count} records of random play are what the model says`);
}

const PARTS = {
  records,
  built: soakBuilt,
  largeFiles,
  mutations,
  kills,
  longInput,
  longSetup,
  friend: soakFriend,
  shiftMethod: soakShiftMethod,
  pieceMethod: soakPieceMethod,
  notes: soakNotes,
  kernel: soakKernel,
};
const failed = [];
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  try {
    await PARTS[name]();
  } catch (error) {
    console.error(`${name} has failed:`, error);
    failed.push(name);
  }
}
console.log(failed.length > 0 ? `Failed: ${failed.join(', ')}` : 'Every part has passed.');
process.exitCode = failed.length > 0 ? 1 : 0;
rmSync(scratch, { recursive: true });
