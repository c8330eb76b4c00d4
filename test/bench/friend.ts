/** Two built programs in live play on the loopback address: how soon a step shows, and what waiting costs. */
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { formatStep } from '../../src/core/quarto/rules/notation.ts';
import { drawnGame, HOST } from '../support/friend.ts';
import { AS_TERMINAL, BUILT, ROOT, start } from '../support/process.ts';
import { ms, report, spread } from './measure.ts';
import { IDLE_SECONDS, REPORTING_IDLE } from './program.ts';

async function seated(folder, program) {
  const host = start(HOST.split(' '), folder, program);
  let shown = '';
  host.child.stdout.on('data', (text) => {
    shown += text;
  });
  await host.until('Invitation');
  const guest = start(['quarto', 'join', /Invitation: ([\w.:/]+)/.exec(shown)[1]], folder, program);
  await Promise.all([host.until('Pick a piece'), guest.until('Waiting for your friend:')]);
  return { first: host, second: guest };
}

export async function benchFriend() {
  execSync('npm run dist', { cwd: ROOT, stdio: 'ignore' });
  const folder = mkdtempSync(join(tmpdir(), 'gridgames-'));
  const { steps, states } = drawnGame();
  const times = [];
  for (let game = 0; game < 3; game++) {
    const sides = await seated(folder, [...AS_TERMINAL, ...BUILT]);
    for (const [index, step] of steps.entries()) {
      const { seat, piece } = states[index];
      await setTimeout(50);
      const before = performance.now();
      sides[seat].child.stdin.write(`${formatStep(step)}\r`);
      await sides[seat === 'first' ? 'second' : 'first'].until(piece ? `places ${piece}` : `gives you ${step}`);
      times.push(performance.now() - before);
    }
    for (const { child } of Object.values(sides)) child.stdin.end();
    await Promise.all(Object.values(sides).map(({ ended }) => ended));
  }
  report(`a friend's step shows: ${times.length} steps`, spread(times), '30 ms', Math.max(...times) < 30);
  const waiting = Object.values(await seated(folder, [...REPORTING_IDLE, ...AS_TERMINAL, ...BUILT]));
  const most = Math.max(...(await Promise.all(waiting.map(async ({ ended }) => Number((await ended).err)))));
  report(
    `waiting for a friend for ${IDLE_SECONDS} s: processor time`,
    ms(most),
    '1% of a core',
    most < 10 * IDLE_SECONDS,
  );
  rmSync(folder, { recursive: true });
}
