/** The daily's page, its earlier days, and the result to share. */

import { describe, expect, test } from 'vitest';
import { dailyShift } from '../../src/core/shift/deal.ts';
import { shortestSolution } from '../../src/core/shift/solver.ts';
import { atKeyboard, converse, tempFolder } from '../support/dialogue.ts';
import { LEFT, openLive, RIGHT } from '../support/live.ts';

import { ANY_GAME } from '../support/process.ts';

const TODAY = '2027-01-31';
const CTRL_Y = '\x19';
const solutionOf = (day) => shortestSolution(dailyShift(day).states[0]);
const streakIn = async (folder) => JSON.parse((await converse('stats --json', [], { folder })).out).dailyStreak;

describe('the page', () => {
  test('has both puzzles, the streak and the month, and begins no try', async () => {
    const folder = tempFolder();
    await converse('shift --daily', solutionOf('2027-01-30'), { folder, now: new Date('2027-01-30T10:00Z') });
    const before = folder.historyLines();
    const window = openLive('daily', { folder });
    expect(await window.press('', 'Sunday 31 January')).toMatch(
      /1 day in a row.*January 2027.*❯ 1\. Shift puzzle, par 7.*2\. Piece puzzle, win in 3.* 30\+ +31\b/s,
    );
    expect([folder.historyLines(), folder.copies()]).toEqual([before, []]);
  });

  test('goes to earlier days, and to none that has not come', async () => {
    const window = openLive('daily');
    await window.press(RIGHT + LEFT.repeat(31), /December 2026.*/s);
    expect(window.text).toContain('Thursday 31 December');
    await window.press('2027-02-01\r', 'That day has not come yet');
    await window.press('\x152026-02-30\r', 'is not a day of the calendar');
  });

  test('has the streak and the whole month at 40 columns too', async () => {
    expect(await openLive('daily', { columns: 40 }).press('', 'January 2027')).toMatch(/0 days in a row.* 31\b/s);
  });

  test('is passed by in a pipe', async () => {
    expect((await converse('daily', ['hint'])).out).toMatch(/^This is the daily shift puzzle.*Hint: /s);
  });
});

test('an earlier day keeps no streak, and is told apart', async () => {
  const folder = tempFolder();
  const lines = ['earlier', 'shift', solutionOf('2027-01-30').join(' '), 'next'];
  const { out } = await atKeyboard('daily', lines, { folder });
  expect(out.slice(out.indexOf('You win'))).toMatch(/30~.*Shift: solved at par, on a later day/s);
  expect(await streakIn(folder)).toBe(0);
});

test('an earlier day that is lost and then played on keeps no streak either', async () => {
  const folder = tempFolder();
  const lines = ['earlier', 'shift', 'b B', 'undo', 'undo', solutionOf('2027-01-30').join(' ')];
  expect((await atKeyboard('daily', lines, { folder })).out).toContain('You win');
  expect(await streakIn(folder)).toBe(0);
});

describe('the result', () => {
  /** Five slides of one row come round again, so four of them are one slide the other way. */
  async function solvedWithDetour() {
    const folder = tempFolder();
    const [first, ...rest] = solutionOf(TODAY);
    const opposite = first === first.toLowerCase() ? first.toUpperCase() : first.toLowerCase();
    await converse('shift --daily', [...Array(4).fill(opposite), ...rest], { folder });
    return folder;
  }

  test('has a mark for each move, by whether it brought the ring nearer, and names no move', async () => {
    const { out } = await converse('daily', ['resign'], { folder: await solvedWithDetour() });
    expect(out.slice(out.indexOf('gridgames daily'))).toMatch(
      /^gridgames daily 2027-01-31\nShift: solved 3 over par\n- - -( \+){7}\nPiece: missed\n-\nStreak: 1 day\n/,
    );
  });

  test('has a mark for each try at the piece puzzle', async () => {
    const { out } = await converse('daily', ['resign', ...ANY_GAME]);
    const wrong = Number(/solved after (\d+) wrong/.exec(out)[1]);
    expect(/wrong\n(.*)/.exec(out)[1]).toBe(`${'x '.repeat(wrong)}+`);
  });

  test('is copied with marks that a chat draws, and that differ in shape', async () => {
    const window = openLive('daily', { folder: await solvedWithDetour() });
    const copied = [];
    window.terminal.parser.registerOscHandler(52, (data) =>
      copied.push(Buffer.from(data.slice(2), 'base64').toString()),
    );
    await window.press('', /□.*■ ■ ■ ■ ■ ■/);
    await window.press(CTRL_Y, 'asked to copy');
    expect(copied).toEqual([
      expect.stringMatching(/^gridgames daily 2027-01-31\n.*\n[🟩🔶]{4}🟩{6}\nPiece: not played\n/u),
    ]);
  });
});
