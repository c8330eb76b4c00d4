/** Quick moves, the key bar and the mouse say what they do. */

import { expect, test } from 'vitest';
import { converse, tempFolder } from '../../support/dialogue.ts';
import { AS_TEXT, click, ESC, gridOn, hover, openLive, placeOf } from '../../support/live.ts';
import { ALMOST_WON } from '../../support/positions.ts';

const BY_B = 'XXXXX/XX.../X...X/X...X/XXXXX';

async function quickly(board) {
  const window = openLive(`shift --board ${board}`, AS_TEXT);
  await window.press('quick on\r', 'Quick moves are on');
  return window;
}

test('a letter that wins is played at once, though it may start a word', async () => {
  await (await quickly(BY_B)).press('b', 'You win in 1 move');
});

test('an Enter by habit after such a letter leaves the result in sight', async () => {
  const window = openLive(`shift --board ${BY_B}`, { ticks: () => 0 });
  expect(await window.press('quick on\rb\rrev', 'next? rev')).toContain('You win');
});

test('the words agree with a move that is held', async () => {
  const window = await quickly(BY_B);
  const text = await window.press('c', 'or the next move makes it');
  expect([gridOn(text).split('/')[2], /(\d+) of 16/.exec(text)[1]]).toEqual(['...**', '14']);
});

test('the key bar promises no next move for one that would lose', async () => {
  const window = await quickly('X.XXX/X...X/X...X/XX..X/XXXXX');
  await window.press('x', '1 move');
  expect(await window.press('X', 'would lose')).toMatch(/Enter makes it.*Esc cancels/);
});

test.each(['away for lunch', 'ab', ' x'])('a paste of %j is text, and no quick move', async (text) => {
  const window = await quickly('X.XXX/X...X/X...X/XX..X/XXXXX');
  await window.press(`\x1b[200~${text}\x1b[201~`, `move: ${text}`);
  expect(await window.press('y', `move: ${text}y`)).toContain('0 moves');
});

test('Esc leaves a review whose words have a second page', async () => {
  const window = openLive('quarto review game', {
    folder: tempFolder({ game: 'moves: BTSH 00 BSRS 01 BTRH 02 BSSS 03' }),
    columns: 40,
    rows: 16,
  });
  await window.press('', /PgDn.*Esc leaves/);
  window.stdin.write(ESC);
  expect(await window.ended).toBe(0);
});

test("the daily's page keeps the mouse with a result, until Ctrl-Y asks for selecting", async () => {
  const folder = tempFolder();
  await converse('daily', ['resign'], { folder });
  const window = openLive('daily', { folder });
  const page = await window.press('', 'gridgames daily');
  expect(window.terminal.modes.mouseTrackingMode).toBe('any');
  await window.press('\x19', 'select it with the mouse');
  expect(window.terminal.modes.mouseTrackingMode).toBe('none');
  await window.press(click(placeOf(page, ' 14 ')), 'Thursday 14 January');
});

test('a hover that ends in a small m points too', async () => {
  const window = openLive('');
  const text = await window.press('', 'New here');
  await window.press(hover(placeOf(text, 'Your progress')).replace('M', 'm'), '❯ 7. Your progress');
});

test.each(
  ['shift --par 3', 'quarto --new', 'quarto train --lesson 2', 'stats', 'daily', ''].flatMap((args) => [
    [args, ''],
    [args, 'words on\r'],
  ]),
)('a window of 1x1 survives %j with %j', async (args, keys) => {
  const folder = tempFolder({ 'input.txt': ALMOST_WON });
  await converse('quarto --continue', ['3 0'], { folder });
  const window = openLive(args, { folder, columns: 1, rows: 1 });
  window.stdin.end(keys);
  expect(await window.ended).toBe(0);
});
