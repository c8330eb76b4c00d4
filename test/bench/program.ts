/** Figures of the whole process: memory under tsx, and the start of the built command. */

import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { RULES_NAMES } from '../../src/core/names.ts';
import { formatCell } from '../../src/core/quarto/rules/notation.ts';
import { CELLS, PIECES } from '../../src/core/quarto/rules/pieces.ts';
import { ANY_GAME, AS_TERMINAL, BUILT, peakMemory, ROOT, runProcess, start } from '../support/process.ts';
import { median, ms, report, spread } from './measure.ts';
import { repeated } from './start.ts';

async function timeToShow(text, program, folder) {
  const before = performance.now();
  const { child, ended, until } = start([], folder, [...AS_TERMINAL, ...program]);
  await until(text);
  const elapsed = performance.now() - before;
  child.stdin.end();
  await ended;
  return elapsed;
}

const bareStart = (folder) => timeToShow('ready', ['-e', 'console.log("ready")'], folder);

async function benchHistory(folder) {
  const [games, path] = [100_000, join(folder, 'state', 'gridgames', 'history.jsonl')];
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  writeFileSync(path, repeated(lines, games));
  const [times, peaks, menus, trainings] = [[], [], [], []];
  for (let run = 0; run < 7; run++) {
    const before = performance.now();
    peaks.push(await peakMemory(['stats'], [], folder, BUILT));
    times.push(performance.now() - before);
    for (const game of ['shift', 'quarto']) {
      const begun = performance.now();
      await runProcess([game, 'train'], ['lessons', 'practise'], folder, BUILT);
      trainings.push(performance.now() - begun);
    }
    // The machine's speed drifts, so each start is held against a bare one of the same moment.
    menus.push((await timeToShow('Shift puzzle', BUILT, folder)) - (await bareStart(folder)));
  }
  const peak = Math.max(...peaks);
  report(
    `stats of ${games} games`,
    `${spread(times)}, ${peak} MB`,
    '1 s, 200 MB',
    Math.max(...times) < 1000 && peak < 200,
  );
  report('train with that history, up to a practice board', spread(trainings), '1 s', Math.max(...trainings) < 1000);
  report('start: the menu with that history, beyond bare node', ms(median(menus)), '100 ms', median(menus) < 100);
  rmSync(path);
}

/** From each key to its screen, on the way from the main menu to the list of unfinished games. */
async function benchCopies() {
  const count = 2000;
  const folder = mkdtempSync(join(tmpdir(), 'gridgames-'));
  const state = join(folder, 'state', 'gridgames');
  await runProcess(['quarto', '--new'], ['BTSH'], folder, BUILT);
  const copy = readFileSync(
    join(
      state,
      readdirSync(state).find((name) => name.endsWith('.json')),
    ),
    'utf8',
  );
  for (let number = 1; number < count; number++) {
    const id = String(number).padStart(16, '0');
    writeFileSync(join(state, `quarto-${number}.json`), copy.replace(/"id": "\w+"/, `"id": "${id}"`));
  }
  const [starts, keys] = [[], []];
  for (let run = 0; run < 7; run++) {
    const begun = performance.now();
    const { child, ended, until } = start([], folder, [...AS_TERMINAL, ...BUILT]);
    await until('Continue');
    starts.push(performance.now() - begun);
    for (const [line, shown] of [
      ['quarto', 'Unfinished'],
      ['unfinished', 'removes'],
    ]) {
      await setTimeout(300);
      const before = performance.now();
      child.stdin.write(`${line}\r`);
      await until(shown);
      keys.push(performance.now() - before);
    }
    child.stdin.end();
    await ended;
  }
  report(`with ${count} unfinished games: start to Continue`, spread(starts));
  report('  a key that opens a menu or their list', spread(keys), '100 ms', Math.max(...keys) < 100);
  rmSync(folder, { recursive: true });
}

const LARGE = [
  '--import',
  'data:text/javascript,Object.assign(process.stdout, { columns: 120, rows: 40 }); process.env.COLORTERM = "truecolor"',
];

/** From an input's bytes going in to its frame coming out, in a whole process. `inputAt` must change the frame each time. */
async function paintTimes(folder, args, inputAt, firstKeys = '') {
  const { child, ended, until } = start(args, folder, [...AS_TERMINAL, ...LARGE, ...BUILT]);
  await until('Esc');
  child.stdin.write(firstKeys);
  // Nobody presses a key sooner after a screen has appeared.
  let paintedAt = performance.now();
  const notePaint = () => {
    paintedAt = performance.now();
  };
  child.stdout.on('data', notePaint);
  if (firstKeys) await setTimeout(500 + firstKeys.length / 2);
  while (performance.now() - paintedAt < 300) await setTimeout(50);
  child.stdout.off('data', notePaint);
  const times = [];
  for (let count = 0; count < 200; count++) {
    const before = performance.now();
    child.stdin.write(inputAt(count));
    await once(child.stdout, 'data', { signal: AbortSignal.timeout(5000) });
    times.push(performance.now() - before);
    await setTimeout(5);
  }
  child.stdin.end();
  await ended;
  return times;
}

const GAME = ['quarto', '--new'];
const BOARD = ['shift', '--par', '7', '--seed', 'bench'];
const TWO_PLAYERS = [...GAME, '--two-player'];
const GUIDED = 'guide on\rWSRS\r3 3 WTSS\r3 0 WSRH\r';
const aroundFour = (count) => `\x1b[${count ? 'ACBD'[count % 4] : 'C'}`;
/** A thousand different moves on the board for trying, each taken back again. */
const THOUSAND_TRIES = (() => {
  const pieces = PIECES.filter((piece) => !GUIDED.includes(piece));
  const cells = CELLS.map(formatCell).filter((cell) => !GUIDED.includes(cell));
  const firsts = cells.flatMap((cell) => pieces.map((piece) => [cell, piece]));
  const repliesTo = ([cell, piece]) => firsts.filter((move) => move[0] !== cell && move[1] !== piece).slice(0, 9);
  const tried = (move, then = '') => `${move.join(' ')}\r${then}back\rback\r`;
  return firsts
    .slice(-100)
    .map((move) =>
      tried(
        move,
        repliesTo(move)
          .map((reply) => tried(reply))
          .join(''),
      ),
    )
    .join('');
})();
const INPUTS = [
  ['arrow keys over the pieces', GAME, aroundFour],
  ['mouse moves over the pieces', GAME, (count) => `\x1b[<35;${68 + 11 * (count % 4)};6M`],
  [
    'steps of a drag in the shift puzzle',
    BOARD,
    (count) => `${count ? '' : '\x1b[<0;19;10M'}\x1b[<32;${20 + (count % 30)};10M`,
  ],
  ['arrow keys over the tiles', BOARD, (count) => `\x1b[${'CB'[count % 2]}`],
  [
    'arrow keys while setup is working',
    ['quarto', 'setup', 'BTSHEEE/EEWSRHE/EBSRSEE/EEEWTRS BTRH'],
    (count) => `\x1b[${count ? 'CD'[count % 2 ? 0 : 1] : 'C'}`,
  ],
  ['arrow keys in a menu', ['shift'], () => '\x1b[B'],
  ['arrow keys over the pieces, with the guide', TWO_PLAYERS, aroundFour, `${GUIDED}1 1\r`],
  ['arrow keys over the cells, with the guide', TWO_PLAYERS, aroundFour, GUIDED],
  [
    'steps back and on while trying, with the guide',
    TWO_PLAYERS,
    (count) => `\x1b[${'DDCC'[count % 4]}`,
    `${GUIDED}try\r1 1 BSSH\r`,
  ],
  [
    'steps back and on, with 1,000 tries noted',
    TWO_PLAYERS,
    (count) => `\x1b[${'DDCC'[count % 4]}`,
    `${GUIDED}try\r${THOUSAND_TRIES}2 2 WSSS\r`,
  ],
];

export const IDLE_SECONDS = 10;
const REPORT_IDLE = `setTimeout(() => {
  const before = process.cpuUsage();
  setTimeout(() => {
    const { user, system } = process.cpuUsage(before);
    console.error((user + system) / 1000);
    process.exit(0);
  }, ${1000 * IDLE_SECONDS});
}, 12000)`;
export const REPORTING_IDLE = ['--import', `data:text/javascript,${encodeURIComponent(REPORT_IDLE)}`];

/** The processor time of a screen that is left alone, once the start and Node's own tidying after it are over. */
async function idleMs(folder, args, keys) {
  const { child, ended } = start(args, folder, [...REPORTING_IDLE, ...AS_TERMINAL, ...BUILT]);
  child.stdin.write(keys);
  return Number((await ended).err);
}

export async function benchKeys() {
  const folder = mkdtempSync(join(tmpdir(), 'gridgames-'));
  execSync('npm run dist', { cwd: ROOT, stdio: 'ignore' });
  for (const [name, args, inputAt, firstKeys] of INPUTS) {
    const times = await paintTimes(folder, args, inputAt, firstKeys);
    report(`painted at 120x40: 200 ${name}`, spread(times), '16 ms', Math.max(...times) < 16);
  }
  rmSync(folder, { recursive: true });
}

export async function benchProgram() {
  const folder = mkdtempSync(join(tmpdir(), 'gridgames-'));
  for (const rules of RULES_NAMES) {
    const quarto = await peakMemory(['quarto', '--new', '--seed', 'bench', '--rules', rules], ANY_GAME, folder);
    report(`memory: a ${rules} game against perfect, reviewed`, `${quarto} MB`, '200 MB', quarto < 200);
  }
  const shift = await peakMemory(['shift', '--par', '13', '--seed', 'bench'], ['hint', 'solve'], folder);
  report('memory: par 13 dealt, hinted and solved', `${shift} MB`, '200 MB', shift < 200);

  execSync('npm run dist', { cwd: ROOT, stdio: 'ignore' });

  await benchHistory(folder);
  await benchCopies();

  const [still, ticking] = await Promise.all([idleMs(folder, GAME, ''), idleMs(folder, BOARD, 'b\r')]);
  report(`idle for ${IDLE_SECONDS} s: processor time`, `${ms(still)}, or ${ms(ticking)} with the clock running`);
  rmSync(folder, { recursive: true });
}
