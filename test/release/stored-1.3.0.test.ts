/** The kinds and fields that version 1.3.0 added to the history and to recovery copies. */
import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { converse, tempFolder } from '../support/dialogue.ts';
import { fixturePath } from '../support/positions.ts';

function stored() {
  const folder = tempFolder();
  cpSync(fixturePath('stored-1.3.0'), folder.state, { recursive: true });
  return (args, lines = []) => converse(args, lines, { folder });
}

test('its history opens whole', async () => {
  const run = stored();
  const { out, err } = await run('history');
  expect([out, err]).toEqual([expect.stringMatching(/with a friend.*your bot.*par 3.*win in 1.*medium/s), '']);
  expect(JSON.parse((await run('stats --json')).out).times).toMatchObject([{ par: 3, best: 1700 }]);
  expect((await run('quarto review --game 1', ['next'])).out).toContain('your friend');
});

test('its copies of a game with a friend, a game with a bot and a timed puzzle open', async () => {
  const run = stored();
  const games = [(await run('quarto', ['recover'])).out];
  games.push((await stored()('quarto', ['recover 2'])).out);
  expect(games.join()).toMatch(/With a friend. Moves: 1/);
  expect(games.join()).toMatch(/takes over from your bot/);
  expect((await run('shift --recover')).out).toContain('Par 4. Moves: 1.');
});
