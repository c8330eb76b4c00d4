/** From the start of the built command until its first key is answered. */

import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ANY_GAME, AS_TERMINAL, BUILT, ROOT, runProcess, start } from '../support/process.ts';
import { median, ms, report } from './measure.ts';

const RUNS = 41;

/** The lines of real rounds, repeated over a few years until there are so many games. Each copy has its own ids. */
export function repeated(lines, games) {
  const rounds = lines.filter((line) => line.includes('"finished"')).length;
  const copies = Array.from({ length: Math.ceil(games / rounds) }, (_, copy) =>
    lines.map((line, index) =>
      line
        .replace(/(?<="(finished|at)":")[^"]+/, new Date(1.7e12 + 1e6 * copy + index).toISOString())
        .replace(/(?<="id":")\w{6}/, String(copy).padStart(6, '0')),
    ),
  );
  return `${copies.flat().join('\n')}\n`;
}

async function timeToAnswer(program, folder, answer) {
  const before = performance.now();
  const { child, ended, until } = start([], folder, program);
  child.stdin.write('x\r');
  await until(answer);
  const elapsed = performance.now() - before;
  child.stdin.end();
  await ended;
  return elapsed;
}

export async function benchStart() {
  execSync('npm run dist', { cwd: ROOT, stdio: 'ignore' });
  const folder = mkdtempSync(join(tmpdir(), 'gridgames-'));
  const path = join(folder, 'state', 'gridgames', 'history.jsonl');
  for (const games of [0, 1000]) {
    if (games > 0) {
      await runProcess(['quarto', '--new', '--seed', 'bench'], [...ANY_GAME, 'resign'], folder, BUILT);
      await runProcess(['shift', '--par', '3', '--seed', 'bench'], ['b', 'resign'], folder, BUILT);
      writeFileSync(path, repeated(readFileSync(path, 'utf8').trim().split('\n'), games));
    }
    for (const [name, posing] of Object.entries({ live: AS_TERMINAL, piped: [] })) {
      const [bare, ours] = [[], []];
      // The machine's speed drifts, so the two take turns.
      for (let run = 0; run < RUNS; run++) {
        bare.push(await timeToAnswer([...posing, '-e', 'console.log("ready")'], folder, 'ready'));
        ours.push(await timeToAnswer([...posing, ...BUILT], folder, 'is not a choice'));
      }
      const ratio = median(ours) / median(bare);
      const figure = `${ms(median(ours))}, ${ratio.toFixed(2)} times Node's ${ms(median(bare))}`;
      report(`start to the first answer: ${name}, ${games} games`, figure, '2 times', ratio <= 2);
    }
  }
  rmSync(folder, { recursive: true });
}
