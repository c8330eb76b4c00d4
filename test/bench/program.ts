/** Figures of the whole process: memory under tsx, and the start of the built command. */
import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RULES_NAMES } from '../../src/core/names.ts';
import { ANY_GAME, AS_TERMINAL, BUILT, peakMemory, ROOT, start } from '../support/process.ts';
import { median, ms, report, spread } from './measure.ts';

async function timeToShow(text, program, folder) {
  const before = performance.now();
  const { child, ended, until } = start([], folder, [...AS_TERMINAL, ...program]);
  await until(text);
  const elapsed = performance.now() - before;
  child.stdin.end();
  await ended;
  return elapsed;
}

/** The lines of real rounds, repeated over a few years. */
async function benchHistory(folder, bareMs) {
  const [games, path] = [100_000, join(folder, 'state', 'gridgames', 'history.jsonl')];
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  const dated = (index) =>
    lines[index % lines.length].replace(
      /"finished":".*?"/,
      `"finished":"${new Date(1.7e12 + 1e6 * index).toISOString()}"`,
    );
  writeFileSync(path, `${Array.from({ length: games }, (_, index) => dated(index)).join('\n')}\n`);
  const [times, peaks, menus] = [[], [], []];
  for (let run = 0; run < 7; run++) {
    const before = performance.now();
    peaks.push(await peakMemory(['stats'], [], folder, BUILT));
    times.push(performance.now() - before);
    menus.push((await timeToShow('Shift puzzle', BUILT, folder)) - bareMs);
  }
  const peak = Math.max(...peaks);
  report(
    `stats of ${games} games`,
    `${spread(times)}, ${peak} MB`,
    '1 s, 200 MB',
    Math.max(...times) < 1000 && peak < 200,
  );
  report('start: the menu with that history, beyond bare node', ms(median(menus)), '100 ms', median(menus) < 100);
  rmSync(path);
}

/** From a key's byte going in to its frame coming out, in a whole process. */
async function keyTimes(folder) {
  const { child, ended, until } = start(['quarto', '--new'], folder, [...AS_TERMINAL, ...BUILT]);
  await until('Pick a piece');
  const times = [];
  for (let key = 0; key < 200; key++) {
    const before = performance.now();
    child.stdin.write(`\x1b[${'CBDA'[key % 4]}`);
    await once(child.stdout, 'data');
    times.push(performance.now() - before);
  }
  child.stdin.end();
  await ended;
  return times;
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
  const [bare, ours] = [[], []];
  for (let run = 0; run < 31; run++) {
    bare.push(await timeToShow('ready', ['-e', 'console.log("ready")'], folder));
    ours.push(await timeToShow('Shift puzzle', BUILT, folder));
  }
  const extra = median(ours) - median(bare);
  report('start: the menu, beyond bare node', `${ms(extra)} (node: ${ms(median(bare))})`, '100 ms', extra < 100);
  await benchHistory(folder, median(bare));
  const keys = await keyTimes(folder);
  report('live play: 200 arrow keys painted', spread(keys), '16 ms', Math.max(...keys) < 16);
  rmSync(folder, { recursive: true });
}
