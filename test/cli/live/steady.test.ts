/** The screen keeps its layout, and asks for no more keys than it needs. */
import { describe, expect, test } from 'vitest';
import { Background } from '../../../src/cli/live/background.ts';
import { tempFolder } from '../../support/dialogue.ts';
import { continued, DOWN, ESC, LEFT, openLive, PAGE_DOWN, placeOf, SHIFTED } from '../../support/live.ts';

const MOVES = 'start-turn: computer\nmoves: BTSH 00 BSRS 01 BTRH 02';
const SHIFT = 'shift --board X.XXX/X...X/X...X/XX..X/XXXXX';

describe.each([{}, { rows: 23 }, { columns: 120, rows: 40 }])(
  'at %j, board, hand and tray keep their places',
  (size) => {
    const layoutOf = (text) => [
      placeOf(text, 'Still to give'),
      text.search(/ 0 {7,}1 {7,}2/) - text.indexOf('\n'),
      /[▁-▇]/.test(text),
    ];

    test.each([
      ['quarto train --lesson 2', '', 'Place'],
      ['quarto train --lesson 4', '', 'is won'],
      ['quarto train --lesson 6', '', 'spoils'],
      ['quarto review input.txt', '', 'Review:'],
      ['quarto puzzle --daily', '', 'column)'],
      ['quarto setup', '', 'Setup:'],
      ['quarto --continue', 'why\r', 'With best play'],
      ['quarto --continue', 'BSSS\r', 'The game turned'],
    ])('in %s after %j', async (args, keys, shown) => {
      const usual = layoutOf(await continued(MOVES, size).press('', 'Pick a piece'));
      const window = openLive(args, { folder: tempFolder({ 'input.txt': MOVES }), ...size });
      const text = await window.press(keys, size.rows === 23 && keys === 'BSSS\r' ? 'What next' : shown);
      expect([layoutOf(text), usual[2]]).toEqual([usual, true]);
    });
  },
);

test('a task is in sight until the first answer, even where the piece that is given takes its room', async () => {
  const window = openLive('quarto train');
  await window.press('WTRH\r\r', /Four pieces in a row.*then its column\./s);
  expect(await window.press('0 0\r', 'Not quite')).not.toContain('Four pieces in a row');
  await window.press(PAGE_DOWN, /Four pieces in a row.*then its column\./s);
});

test('a page of a review ends with a sentence', async () => {
  const window = openLive('quarto review game', { folder: tempFolder({ game: `${MOVES} BSSS 03` }) });
  expect(await window.press('', 'PgDn')).toMatch(/\.\s+Review:/);
});

test('a puzzle that is left from its small menu leaves no words on the main menu', async () => {
  const window = openLive('quarto puzzle --seed s');
  await window.press(ESC, 'What now?');
  expect(await window.press('main menu\r', 'What would you like')).not.toContain('gives you');
});

test("the solution of a sprint's last board comes before its report", async () => {
  let now = 0;
  const window = openLive('quarto sprint --win-in 1 --seed s', { ticks: () => now });
  for (const board of [1, 2, 3, 4, 5]) {
    await window.press('', `any key for board ${board}`);
    now += 1000;
    await window.press('xsolve\r', 'Best play, 1 of 1');
    window.stdin.write('\r');
  }
  await window.press('', 'Average of 5');
});

test('what is pointed at never cuts a sentence in two', async () => {
  const text = await continued(`${MOVES} WSSS\nplayers: 2`).press(`guide on\r${DOWN}`, 'At 0 3');
  expect(text.split('\n').slice(19, 22).join(' ').trim()).toMatch(/^([A-Z][^.]*\. *)+$/);
  expect(text).not.toMatch(/and the\n At/);
});

test('the main menu has a picture of what is pointed at', async () => {
  const window = openLive('');
  await window.press('1', /❯ 1. Shift.*→ E/s);
  expect(await window.press('\x7f2', /❯ 2. Piece/)).toMatch(/0 {7}1 {7}2 {7}3/);
});

test('the last cell is pointed at already', async () => {
  const full = 'BTSH BTSS BTRH WSRS/BSRS WTRS WTSH BSSH/WSSH BSRH WSSS BTRS/WTRH WSRH E WTSS BSSS';
  await continued(full).press('', 'column): 3 2');
});

describe('in the shift puzzle', () => {
  test('a slide straight back takes back that move, and is no help', async () => {
    const window = openLive('shift --par 1 --seed s');
    const text = await window.press(`${SHIFTED.right}${SHIFTED.left}moves\r`, 'No move has');
    expect(text).not.toMatch(/help is|helped/i);
    expect(await openLive(SHIFT).press(`${SHIFTED.right}${SHIFTED.left}w\r`, 'You win')).toMatch(
      /in 1 move, matching par 1!/,
    );
  });

  test('a hand cannot go on back through the move before, on another line', async () => {
    const there = `${SHIFTED.right}${SHIFTED.down}`;
    await openLive(SHIFT).press(`${there}${SHIFTED.up}${SHIFTED.left}`, /1 move.*would repeat/s);
  });

  test('a typed letter that goes straight back still loses', async () => {
    await openLive(SHIFT).press('C\rc\r', 'You lose');
  });

  test('a key within half a second of a solve does not start the next board of a sprint', async () => {
    let now = 0;
    const window = openLive('shift sprint --par 1 --seed s', { ticks: () => now });
    const { 1: move } = /Hint: (?:\w+ )?(\w)\b/.exec(await window.press('xhint\r', 'Hint:'));
    await window.press(`${move}\r`, 'any key for board 2');
    now = 499;
    window.stdin.write(`x${LEFT}`);
    expect(await window.settled()).toContain('any key for board 2');
    now = 500;
    await window.press('x', 'your move');
  });
});

test('what is prepared is worked out between keys, and only once', async () => {
  const background = new Background();
  const done = [];
  const finished = new Promise((resolve) => {
    background.prepare(
      'next',
      (function* () {
        yield;
        resolve(done.push('dealt'));
        return 7;
      })(),
    );
  });
  background.resume();
  await finished;
  expect([
    background.prepare(
      'next',
      (function* () {
        yield done.push('again');
      })(),
    )(),
    done,
  ]).toEqual([7, ['dealt']]);
});
