/** What is said once, late, or not at all. */

import { expect, test } from 'vitest';
import { current } from '../../src/core/play/round.ts';
import { dailyShift } from '../../src/core/shift/deal.ts';
import { oppositeMove } from '../../src/core/shift/grid.ts';
import { shortestSolution } from '../../src/core/shift/solver.ts';
import { atKeyboard, converse, count, tempFolder } from '../support/dialogue.ts';
import { continued, openLive } from '../support/live.ts';

test('the guide writes a count only into a cell that changes it', async () => {
  const text = await continued('BTSH BSRS E E/EEEE/EEEE/EEEE BTRH').press('guide on\r', 'The guide is on');
  expect(text.match(/\d+ safe\b/g)).toEqual(['8 safe', '8 safe']);
});

test('leaving says that the game is kept only if it is', async () => {
  expect((await converse('quarto --new', ['BTSH', 'quit'])).out).toContain(
    'The game is kept. Save it to input.txt too?',
  );
  expect((await converse('quarto --new', ['quit'])).out).toMatch(/\nSave it to input.txt\?/);
});

test('input.txt is explained where it is missed, and recover works without a row', async () => {
  const folder = tempFolder();
  await converse('quarto --new', ['BTSH'], { folder });
  const { out, err } = await converse('quarto', ['continue', 'recover'], { folder });
  expect(out).toMatch(
    /1\. New game.*2\. Continue from input.txt.*Unfinished games \(1\)[^\n]*\nNew game, or.*Moves: 1/s,
  );
  expect([out.includes('four rows'), err]).toEqual([
    false,
    expect.stringMatching(/no such file; to make it, type save/),
  ]);
});

test.each([
  ['shift --par 2 --seed a', ['resign']],
  ['shift --par 2 --seed a', []],
  ['quarto puzzle --seed a', ['solve']],
])('in %s with %j, the way to replay comes once, after the puzzle', async (args, lines) => {
  const { out } = await converse(args, lines);
  expect([count(out, 'Replay:'), out.lastIndexOf('+-') < out.indexOf('Replay:')]).toEqual([1, true]);
});

test('a plain review says its mistake once, and a lesson says nothing on slide after slide', async () => {
  const folder = tempFolder({ game: 'moves: BTSH 00 BSRS 01 BTRH 02 BSSS 03' });
  const { out } = await converse('quarto review game', [], { folder });
  expect([count(out, 'turned a draw into a loss'), count(out, '\nReview:\n')]).toEqual([1, 0]);
  expect(count((await converse('quarto train --lesson 4')).out, 'the shape of')).toBe(1);
});

test("the daily's result has a time only if it counts, and a mark for the move that lost", async () => {
  const way = shortestSolution(current(dailyShift('2027-01-31')));
  const resultAfter = async (lines) => {
    const folder = tempFolder();
    let ms = 0;
    const window = openLive('shift --daily', { folder, ticks: () => ms });
    await window.press('', 'Enter a letter');
    ms += 9000;
    await window.press(lines, /You (win|lose)/);
    return /Shift: .*\n.*/.exec((await atKeyboard('daily', [], { folder })).out)[0];
  };
  expect(await resultAfter(`${way.join(' ')}\r`)).toBe('Shift: solved at par in 0:09\n+ + + + + + +');
  expect(await resultAfter(`hint\r${way.join(' ')}\r`)).toMatch(/^Shift: solved at par, with help\n/);
  expect(await resultAfter(`${way[0]} ${oppositeMove(way[0])}\r`)).toBe('Shift: missed\n+ x');
});

test('a person is not asked to save a game that its file holds already', async () => {
  const folder = tempFolder();
  await converse('quarto --new --level easy --seed a', ['BTSH', 'save'], { folder });
  const quitting = async (lines) => (await atKeyboard('quarto --continue', [...lines, 'quit'], { folder })).out;
  expect(await quitting([])).not.toContain('Save it to');
  expect(await quitting(['0 3'])).toContain('The game is kept. Save it to input.txt too?');
});

test('a plain review says its name only in its prompt', async () => {
  const folder = tempFolder({ 'input.txt': 'moves: BTSH 00 BSRS 01 BTRH 02 BSSS 03' });
  expect((await converse('quarto review input.txt', [], { folder })).out.match(/Review:/g)).toHaveLength(1);
});

test('the date of a sprint has room in the list, beside the picture', async () => {
  const folder = tempFolder();
  await converse('quarto sprint --win-in 1 --seed s', ['solve'], { folder });
  await converse('quarto --new', ['BTSH'], { folder });
  const window = openLive('quarto', { folder });
  expect(await window.press('unfinished\r', 'Which game?')).toMatch(/a sprint +board 2 +today \d\d:\d\d/);
});

test('words that begin with Q1 are no damaged code', async () => {
  expect((await converse('', ['Q1 results are in', 'see q1-summary-2026.pdf'])).out).not.toContain('damaged');
});
