import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { current } from '../../../../src/core/play/round.ts';
import { parseSave } from '../../../../src/core/quarto/file/parse.ts';
import { formatRows } from '../../../../src/core/quarto/rules/notation.ts';
import { unwrap } from '../../../../src/core/result.ts';
import { fixturePath } from '../../../support/positions.ts';

const ROWS = ['BTSH E E E', 'E WSSH E E', 'E E E E', 'E E E E'];
const PLAIN = ROWS.map((row, index) => `${index} | ${row.replaceAll(' ', ' | ')} |\n  +----+\n`).join('');
const LIVE = ` Piece game       you against medium · squares rule · move 3
       0          1         2        3        Unused
  │ █▀▀█     │          │        │        │  BTSS BTRH BTRS BSSH
0 │*█  █ BTSH│!   E    !│[▒▒ E  ]│   E    │ ┌──────────┐
1 │    E     │>▒▄▒ WSSH<│   E    │   E    │ │ Resign   │
2 │    E     │    E     │   E    │   E    │ Save, quit │
3 │    E     │    E     │   E    │   E    │  In hand: WSRS
`;

function shown(text) {
  const { round, warnings } = unwrap(parseSave(text, ''));
  const { board, piece, rules } = current(round);
  expect(formatRows(board)).toEqual(ROWS);
  expect(warnings.length).toBeLessThan(2);
  return { piece, rules: rules.name };
}

test.each([
  ['In hand: WSRS. Last: WSSH at 1 1.', 'WSRS'],
  ['Place WSRS (row column): 2 1', 'WSRS'],
  ['Player 1, pick a piece to give: Player 2, place WSRS (row column):', 'WSRS'],
  ['The computer gives you WSRS (white, short, round, solid).', 'WSRS'],
  ['The computer gives you WSSH (white, short, square, hollow).', null],
  ['Place WSSH (row column): 1 1', null],
  ['Place WSRS (row column): undo\nPick a piece for the computer:', null],
  ['In hand: WSRS.\nPlayer 2, pick a piece to give:', null],
  ['Place WSRS (row column):\npiece: BTRS', 'BTRS'],
  ['Place WSRS (row column):\npiece: none', null],
])('a board above %j has %s in hand', (below, piece) => expect(shown(PLAIN + below).piece).toBe(piece));

test('a prompt above the board belongs to an earlier moment', () => {
  expect(shown(`Place WSRS (row column): undo\n${PLAIN}`).piece).toBeNull();
  expect(shown(`In hand: WSRS\n${PLAIN}`).piece).toBe('WSRS');
});

test.each(['│', '|'])('pictures, marks and a side panel are passed over, between bars like %s', (bar) => {
  expect(shown(LIVE.replaceAll('│', bar))).toEqual({ piece: 'WSRS', rules: 'squares' });
});

test('only a heading names the rules', () => {
  expect(shown(`Level: easy. Moves: 2. Rules: squares.\n${PLAIN}`).rules).toBe('squares');
  expect(shown(`${PLAIN}Try the squares rule next.`).rules).toBe('standard');
});

test.each(['wide', 'compact', 'ascii'])('the %s screen of version 1.0 brings its piece', (name) => {
  const screen = readFileSync(fixturePath(`screens/screen-${name}.txt`), 'utf8');
  const placing = screen.replace('Pick a piece for the computer', 'Place BTRS (row column)');
  expect(current(unwrap(parseSave(placing, '')).round).piece).toBe('BTRS');
});
