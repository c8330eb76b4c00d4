import { type Check, oneOf } from '../checks.ts';
import { pickOne, type Random } from '../random.ts';

/** The 25 cells as bits: bit `5 * row + col` is set where the cell is filled. */
export type Grid = number;

export const SIZE = 5;
export const FILLED_CELLS = 16;
export const SOLVED: Grid = 0b11111_10001_10001_10001_11111;

/** Five letters for each direction: left, right, down, up. */
// biome-ignore format: one direction a line
export const SHIFT_MOVES = [
  'a', 'b', 'c', 'd', 'e',
  'A', 'B', 'C', 'D', 'E',
  'v', 'w', 'x', 'y', 'z',
  'V', 'W', 'X', 'Y', 'Z',
] as const;

export type ShiftMove = (typeof SHIFT_MOVES)[number];

export interface Slide {
  readonly line: 'row' | 'column';
  readonly index: number;
  readonly direction: 'left' | 'right' | 'down' | 'up';
}

const DIRECTIONS = ['left', 'right', 'down', 'up'] as const;
const TOP_ROW = 0b11111;
const LEFT_COLUMN = 0b00001_00001_00001_00001_00001;

export const isShiftMove: Check<ShiftMove> = oneOf(...SHIFT_MOVES);

export function slideOf(move: ShiftMove): Slide {
  const number = SHIFT_MOVES.indexOf(move);
  const direction = DIRECTIONS[Math.floor(number / SIZE)];
  return { line: number < 2 * SIZE ? 'row' : 'column', index: number % SIZE, direction };
}

export function moveOf(direction: Slide['direction'], index: number): ShiftMove {
  return SHIFT_MOVES[SIZE * DIRECTIONS.indexOf(direction) + index];
}

export function oppositeMove(move: ShiftMove): ShiftMove {
  return (move === move.toLowerCase() ? move.toUpperCase() : move.toLowerCase()) as ShiftMove;
}

/** Each move as a rotation of the bits of a mask: some go up by its raise, the rest down by its lower. */
const MASKS = new Int32Array(SHIFT_MOVES.length);
const RAISES = new Int32Array(SHIFT_MOVES.length);
const LOWERS = new Int32Array(SHIFT_MOVES.length);

SHIFT_MOVES.map(slideOf).forEach(({ line, index, direction }, move) => {
  const step = line === 'row' ? 1 : SIZE;
  const wrap = (SIZE - 1) * step;
  MASKS[move] = line === 'row' ? TOP_ROW << (SIZE * index) : LEFT_COLUMN << index;
  [RAISES[move], LOWERS[move]] = direction === 'right' || direction === 'down' ? [step, wrap] : [wrap, step];
});

/** `shifted` for searches, which name a move by its index in SHIFT_MOVES. */
export function shiftedByIndex(grid: Grid, move: number): Grid {
  const line = grid & MASKS[move];
  return (grid ^ line) | (((line << RAISES[move]) | (line >> LOWERS[move])) & MASKS[move]);
}

export function shifted(grid: Grid, move: ShiftMove): Grid {
  return shiftedByIndex(grid, SHIFT_MOVES.indexOf(move));
}

export function isFilled(grid: Grid, row: number, col: number): boolean {
  return ((grid >> (SIZE * row + col)) & 1) === 1;
}

export function rowsOf(grid: Grid): boolean[][] {
  return Array.from({ length: SIZE }, (_, row) => Array.from({ length: SIZE }, (__, col) => isFilled(grid, row, col)));
}

/** The solved grid after so many random moves. They may cancel out. */
export function scrambled(moves: number, random: Random): Grid {
  let grid = SOLVED;
  for (let made = 0; made < moves; made++) grid = shifted(grid, pickOne(SHIFT_MOVES, random));
  return grid;
}
