import { stripVTControlCharacters as unpainted } from 'node:util';
import { expect, test } from 'vitest';
import { converse, interact } from '../support/dialogue.ts';
import { ANY_GAME } from '../support/process.ts';

const UTF8 = { LANG: 'en_US.UTF-8' };
const EASY = 'quarto --new --level easy --seed s';

test.each([
  ['--plain --seed s', {}],
  ['--seed s', { TERM: 'dumb' }],
])('with %s and %j, a terminal gets the words that a pipe gets, wrapped between them', async (args, env) => {
  const lines = ['1', '3', 'help', 'menu', '4', '2', 'help'];
  const game = interact(args, { columns: 50, env: { ...UTF8, ...env } });
  game.stdin.end(`${lines.join('\n')}\n`);
  const { out } = await game.ended;
  expect(out.split(/\s+/)).toEqual((await converse('--seed s', lines)).out.split(/\s+/));
  // The terminal itself echoes the Enter that ends each answer, and a command is never broken.
  const rows = out.replace(/(play|move|\)|puzzle)([:?]) /g, '$1$2\n').split('\n');
  expect(rows.filter((row) => row.length > 50 && !row.includes('gridgames'))).toEqual([]);
  expect(game.stdin.isRaw).toBe(false);
});

test('piped input is plain play, even on a terminal', async () => {
  expect(await converse(EASY, ['BTSH'], { columns: 400, env: UTF8 })).toEqual(await converse(EASY, ['BTSH']));
});

test('a pipe gets plain ASCII', async () => {
  expect((await converse(EASY, ANY_GAME, { env: UTF8 })).out).toMatch(/^[ -~\n]*$/);
});

test('forced colour leaves the shift drawing as it is, and marks the line that slid', async () => {
  const args = 'shift --par 4 --seed s';
  const painted = (await converse(args, ['b x'], { env: { FORCE_COLOR: '1' } })).out;
  expect(unpainted(painted)).toBe((await converse(args, ['b x'])).out);
  expect(painted).toMatch(/mb\|.*\|B.\[/);
});
