import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';
import { OutsideBot } from '../../src/app/quarto/bots/outside-bot.ts';
import { emptyLayout } from '../../src/core/quarto/rules/board.ts';
import { STANDARD } from '../../src/core/quarto/rules/pieces.ts';
import { fail, ok } from '../../src/core/result.ts';
import { posixTest } from '../support/platform.ts';

vi.mock('node:child_process', async (real) => ({ ...(await real()), spawnSync: vi.fn() }));

test.each([
  [[], true],
  [[ok('{}')], false],
])('after the answers %j, a late bot is told that it has never answered: %s', async (answers, isTold) => {
  const replies = [...answers, fail('late')];
  const bot = new OutsideBot(
    () => ({ wasLate: true, ask: async () => replies.shift(), lastErrors: async () => '' }),
    1,
  );
  while (replies.length > 0) await bot.answer({ ...emptyLayout(STANDARD), piece: 'BTSH' });
  expect((await bot.cluesToForfeit()).join().includes('never answered')).toBe(isTold);
});

posixTest('on Windows, taskkill is run on a bot that is running, and never on one that has gone', async () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  const { BotProcess } = await import('../../src/cli/bot-process.ts');
  platform.mockRestore();
  const host = { env: process.env, cleanUps: new Set() };
  onTestFinished(() => vi.clearAllMocks());
  await new BotProcess('exit 3', host).ask('', 10);
  expect(spawnSync).not.toHaveBeenCalled();
  // It ends by itself when its input is closed.
  await new BotProcess('cat >/dev/null', host).ask('', 0.05);
  expect(spawnSync).toHaveBeenCalledExactlyOnceWith('taskkill', expect.arrayContaining(['/t']));
});
