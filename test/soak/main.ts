/** Long trials of robustness, too slow for every test run: `npm run soak`. */
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { decodeText } from '../../src/core/decode.ts';
import { parseCopy } from '../../src/core/play/copy.ts';
import { current } from '../../src/core/play/round.ts';
import { QUARTO_CODEC } from '../../src/core/quarto/codec.ts';
import { parsePosition } from '../../src/core/quarto/notation.ts';
import { STANDARD } from '../../src/core/quarto/rules.ts';
import { formatSave } from '../../src/core/quarto/save/format.ts';
import { parseSave } from '../../src/core/quarto/save/parse.ts';
import { seededRandom } from '../../src/core/random.ts';
import { SHIFT_CODEC } from '../../src/core/shift/codec.ts';
import { mutated, mutatedFile } from '../support/mutations.ts';
import { fixturePath } from '../support/positions.ts';
import { peakMemory, runProcess, start } from '../support/process.ts';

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
    const text = decodeText(mutatedFile(random));
    const loaded = text.ok ? parseSave(text.value, 'seed') : text;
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
    const read = (name) => readFileSync(join(folder, name), 'utf8');
    assert(read('input.txt') === TYPED || read('input.txt').endsWith('format: 1\n'), 'input.txt is whole');
    assert(
      readdirSync(folder).some((name) => name.startsWith('input.txt') && read(name) === TYPED),
      'the typed board is kept',
    );
  }
  console.log('200 kills: a whole game was recovered after each, and the typed board was still there');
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

mutations();
await kills();
await longInput();
rmSync(scratch, { recursive: true });
