/** What the screen's dialogue offers. */

import { expect, test } from 'vitest';
import { converse, tempFolder } from '../../support/dialogue.ts';
import { continued, openLive } from '../../support/live.ts';
import { ALMOST_WON } from '../../support/positions.ts';

const ANTI = 'E E E BTSH/E E BSRH E/E BTRS E E/E E E E';
const LAST_TWO = 'WSSH WTSH BTRH BSRS/BSSS BTSH WTRH BSSH/WTRS WSRH WTSS BTRS/BTSS WSSS E E';
const itemsOn = (text) => text.match(/(?<=[❯ ] \d\d?\. )\S+( \S+)*/g);

test.each([
  ['a loss', `${ANTI}\nlevel: hard`, 'BSSS', 'An easier level: medium'],
  ['a loss to easy', `${ANTI}\nlevel: easy`, 'BSSS', 'Review'],
  ['a win', `${ANTI} BSSS\nlevel: hard`, '3 0', 'Next level: perfect'],
  ['a draw', `${LAST_TWO}\nlevel: easy`, 'WSRS', 'Next level: medium'],
])('the fitting level is offered after %s', async (_, file, move, second) => {
  const lines = file.includes(LAST_TWO) ? `${move}\r3 2\r3 3\r` : `${move}\r`;
  const text = await continued(file, { rows: 40 }).press(lines, 'What next?');
  expect(itemsOn(text).slice(0, 2)).toEqual(['Play again', second]);
});

test('the next level comes first after three wins without help, also for a new game', async () => {
  const folder = tempFolder({ 'input.txt': ALMOST_WON });
  const firstOffers = [];
  for (let wins = 1; wins <= 3; wins++) {
    firstOffers.push(itemsOn(await openLive('quarto --continue', { folder }).press('3 0\r', 'What next?'))[0]);
  }
  expect(firstOffers).toEqual(['Play again', 'Play again', 'Next level: medium']);
  await openLive('quarto', { folder }).press('new\r', /Is it time for medium\?.*❯ 2. Medium/s);
});

test('items keep their numbers after a review, and the lesson that it adds is named', async () => {
  const window = openLive('shift --board X.XXX/X...X/X...X/XX..X/XXXXX', { columns: 120, rows: 40 });
  const before = itemsOn(await window.press('W W W W\r', 'What next?'));
  const after = itemsOn(await window.press('review\r\r\r\r', 'Lesson: '));
  expect(after).toEqual([...before, 'Lesson: Close one gap at a time']);
});

test('continuing is the second item, which says who plays, or else that there is no file', async () => {
  const first = (files) => openLive('quarto', { folder: tempFolder(files) }).press('', '2. Continue from input.txt');
  expect(await first({})).toMatch(/no such file here yet/);
  expect(await first({ 'input.txt': ALMOST_WON })).toContain('You play against easy.');
});

test('the list of lessons says where the player stands, and starts at the first that is open', async () => {
  const folder = tempFolder();
  await converse('shift train', ['C', 'skip'], { folder });
  await openLive('shift train', { folder }).press('lessons\r', /1. .*\(done\).*2. .*\(skipped\).*❯ +3\. /s);
});
