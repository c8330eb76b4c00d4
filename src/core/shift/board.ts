import type { Random } from '../random.ts';
import { quote } from '../text.ts';
import { type Grid, isFilled, isShiftMove, SIZE, SOLVED, scrambled, shifted } from './grid.ts';
import { gridOfRows } from './notation.ts';

/** The shift puzzle's 5x5 board. */
export class Board {
  #grid: Grid;

  /** A solved board after that many random moves. */
  constructor(moves: number, random?: Random);
  /** A board with a copy of these cells: five rows of five, exactly 16 of them true. */
  constructor(cells: readonly (readonly boolean[])[]);
  constructor(source: number | readonly (readonly boolean[])[], random: Random = Math.random) {
    if (typeof source === 'number') {
      if (!Number.isInteger(source) || source < 0) {
        throw new RangeError(`the number of moves must be a whole number from 0 up, not ${source}`);
      }
      this.#grid = scrambled(source, () => checkedRandom(random));
      return;
    }
    if (!isBooleanRows(source)) throw new TypeError('a board needs a number of moves, or a 5x5 array of booleans');
    const grid = gridOfRows(source);
    if (!grid.ok) throw new RangeError(grid.error);
    this.#grid = grid.value;
  }

  /** `a`-`e` slide a row left and `A`-`E` right; `v`-`z` slide a column down and `V`-`Z` up. */
  move(letter: string): void {
    if (!isShiftMove(letter)) throw new RangeError(`${quote(String(letter))} is not one of a-e, A-E, v-z and V-Z`);
    this.#grid = shifted(this.#grid, letter);
  }

  /** True when the filled cells are the outer ring. */
  isSolved(): boolean {
    return this.#grid === SOLVED;
  }

  /** Row 0 is the top and column 0 the left. */
  isFilled(row: number, col: number): boolean {
    if (![row, col].every((index) => Number.isInteger(index) && index >= 0 && index < SIZE)) {
      throw new RangeError(`row and column must be whole numbers from 0 to 4, not ${row} and ${col}`);
    }
    return isFilled(this.#grid, row, col);
  }
}

function checkedRandom(random: Random): number {
  if (typeof random !== 'function') throw new TypeError('random must be a function such as Math.random');
  const number = random();
  if (typeof number === 'number' && number >= 0 && number < 1) return number;
  throw new RangeError(`random must give numbers from 0 up to, but not including, 1, not ${quote(String(number))}`);
}

function isBooleanRows(value: unknown): boolean {
  const isRow = (row: unknown): boolean => Array.isArray(row) && [...row].every((cell) => typeof cell === 'boolean');
  return Array.isArray(value) && [...value].every(isRow);
}
