/** How long a key that brings a new task, puzzle or board keeps the player waiting, in the built command. */
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { AS_TERMINAL, BUILT, ROOT, start } from '../support/process.ts';
import { report, spread } from './measure.ts';

const THINKING_MS = 3000;
const times = (count, step) => Array.from({ length: count }, (_, index) => step(index)).flat();

/** A screen that has been quiet for this long is complete. A clock ticks only later. */
const QUIET_MS = 900;
const LESSONS = times(5, () => ['start', 'skip']);
const RUNS = [
  ...['standard', 'squares'].flatMap((rules) => [
    [`quarto train --lesson 5 --rules ${rules}`, LESSONS],
    [`quarto puzzle --win-in 4 --rules ${rules}`, times(5, () => 'new')],
  ]),
  ['quarto train --lesson 11', ['start', 'lessons', '11', 'start', 'lessons', '11', 'start']],
  ['shift train --lesson 5', LESSONS],
  ['shift --par 13', times(5, () => 'new')],
];

export async function benchWaits() {
  execSync('npm run dist', { cwd: ROOT, stdio: 'ignore' });
  for (const [args, lines] of RUNS) {
    const folder = mkdtempSync(join(tmpdir(), 'gridgames-'));
    const { child, ended, until } = start(`${args} --seed bench`.split(' '), folder, [...AS_TERMINAL, ...BUILT]);
    await until('Esc');
    const waits = [];
    let paintedAt = 0;
    child.stdout.on('data', () => {
      paintedAt = performance.now();
    });
    for (const line of lines) {
      await setTimeout(THINKING_MS - QUIET_MS);
      const before = performance.now();
      child.stdin.write(`${line}\r`);
      await setTimeout(QUIET_MS);
      waits.push(paintedAt > before ? paintedAt - before : QUIET_MS);
    }
    child.stdin.end();
    await ended;
    rmSync(folder, { recursive: true });
    report(args, spread(waits), '100 ms', Math.max(...waits) < 100);
  }
}
