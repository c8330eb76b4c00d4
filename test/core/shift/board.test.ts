import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.ts';
import { unwrap } from '../../../src/core/result.ts';
import { Board, formatGrid, parseGrid } from '../../../src/index.ts';

const RING = '*****/*...*/*...*/*...*/*****';
const START = '**.*./*.***/.**.*/***../*..**';
/** Every row and column of START looks different after a shift either way. */
const AFTER = {
  a: '*.*.*/*.***/.**.*/***../*..**',
  b: '**.*./.****/.**.*/***../*..**',
  c: '**.*./*.***/**.*./***../*..**',
  d: '**.*./*.***/.**.*/**..*/*..**',
  e: '**.*./*.***/.**.*/***../..***',
  A: '.**.*/*.***/.**.*/***../*..**',
  B: '**.*./**.**/.**.*/***../*..**',
  C: '**.*./*.***/*.**./***../*..**',
  D: '**.*./*.***/.**.*/.***./*..**',
  E: '**.*./*.***/.**.*/***../**..*',
  v: '**.*./*.***/***.*/.**../*..**',
  w: '*..*./*****/..*.*/***../**.**',
  x: '**.*./*..**/.**.*/***../*.***',
  y: '**.*./*.***/.****/***../*...*',
  z: '**.**/*.**./.**.*/***.*/*..*.',
  V: '**.*./..***/***.*/***../*..**',
  W: '*..*./*****/.**.*/*.*../**.**',
  X: '****./*.***/.**.*/**.../*..**',
  Y: '**.*./*.*.*/.**.*/****./*..**',
  Z: '**.**/*.***/.**../***.*/*..*.',
};

function after(grid, letters) {
  const board = unwrap(parseGrid(grid));
  for (const letter of letters) board.move(letter);
  return formatGrid(board);
}

const cellsOf = (grid) => grid.split('/').map((row) => [...row].map((cell) => cell === '*'));

describe.each(Object.entries(AFTER))('the move %s', (letter, expected) => {
  const opposite = letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();
  test('gives the grid written out', () => expect(after(START, letter)).toBe(expected));
  test('is undone by its opposite', () => expect(after(START, letter + opposite)).toBe(START));
  test('changes nothing five times over', () => expect(after(START, letter.repeat(5))).toBe(START));
});

test('moves from the solved board', () => {
  expect(after(RING, 'b')).toBe('*****/...**/*...*/*...*/*****');
  expect(after(RING, 'B')).toBe('*****/**.../*...*/*...*/*****');
  expect(after(RING, 'w')).toBe('*****/**..*/*...*/*...*/*.***');
  expect(after(RING, 'W')).toBe('*.***/*...*/*...*/**..*/*****');
  for (const letter of 'aeAEvzVZ') expect(after(RING, letter)).toBe(RING);
});

test('a number makes that many moves with the given generator', () => {
  expect(new Board(0).isSolved()).toBe(true);
  expect(formatGrid(new Board(2, () => 1 / 20))).toBe(after(RING, 'bb'));
  expect(formatGrid(new Board(9, seededRandom('x')))).toBe(formatGrid(new Board(9, seededRandom('x'))));
});

test('the constructor copies its array', () => {
  const cells = cellsOf(RING);
  const board = new Board(cells);
  cells[0][0] = false;
  expect(board.isFilled(0, 0)).toBe(true);
  board.move('b');
  expect(cells[1]).toEqual([true, false, false, false, true]);
});

test('bad arguments throw, and name the cause', () => {
  expect(() => new Board(cellsOf('*****/*...*/*...*/*****'))).toThrow('4 rows');
  expect(() => new Board(cellsOf('*****/*..*/*...*/*...*/*****'))).toThrow('row 1 has 4 cells');
  expect(() => new Board(cellsOf('*****/*...*/*.*.*/*...*/*****'))).toThrow('17 filled cells');
  for (const source of [-1, 1.5, Number.NaN, 'abc', null, [[1]]]) expect(() => new Board(source)).toThrow();
  for (const letter of ['f', '', 'ab', undefined]) expect(() => new Board(0).move(letter)).toThrow('a-e');
  for (const index of [-1, 5, 0.5]) {
    expect(() => new Board(0).isFilled(index, 0)).toThrow('0 to 4');
    expect(() => new Board(0).isFilled(0, index)).toThrow('0 to 4');
  }
});
