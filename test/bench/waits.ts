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

/** The arguments, and then each line with the text that shows that it has been answered. */
const RUNS = [
  ...['standard', 'squares'].flatMap((rules) => [
    [
      `quarto train --lesson 5 --rules ${rules}`,
      times(6, (index) => [
        ['start', 'Task 1 of 3'],
        ['skip', `Lesson ${6 + index} of`],
      ]),
    ],
    [`quarto puzzle --win-in 4 --rules ${rules}`, times(5, () => [['new', 'gives you']])],
  ]),
  [
    'shift train --lesson 5',
    times(5, (index) => [
      ['start', 'Task 1 of 3'],
      ['skip', `Lesson ${6 + index} of`],
    ]),
  ],
  ['shift --par 13', times(5, () => [['new', '*']])],
];

export async function benchWaits() {
  execSync('npm run dist', { cwd: ROOT, stdio: 'ignore' });
  for (const [args, lines] of RUNS) {
    const folder = mkdtempSync(join(tmpdir(), 'gridgames-'));
    const { child, ended, until } = start(`${args} --seed bench`.split(' '), folder, [...AS_TERMINAL, ...BUILT]);
    await until('Esc');
    const waits = [];
    for (const [line, shown] of lines) {
      await setTimeout(THINKING_MS);
      const before = performance.now();
      const answered = new Promise((resolve) => child.stdout.on('data', (text) => text.includes(shown) && resolve()));
      child.stdin.write(`${line}\r`);
      await answered;
      waits.push(performance.now() - before);
    }
    child.stdin.end();
    await ended;
    rmSync(folder, { recursive: true });
    report(args, spread(waits), '100 ms', Math.max(...waits) < 100);
  }
}
