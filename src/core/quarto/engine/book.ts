/**
 * The opening book: the solution of every position with up to BOOK_DEPTH pieces down, one for each
 * class of symmetry. Positions that are over, or whose piece wins at once, need no entry.
 *
 * Its text lists the entries by rising key, in base-64 digits. An entry is the step from the last
 * key (five bits a digit, lowest first; the sixth bit says that more follow), then two digits for
 * `outcome << 8 | piece << 4 | cell`.
 */
import type { Position } from '../rules/board.ts';
import { DRAW, lossIn, type Solution, winIn } from '../rules/outcome.ts';
import { CELLS, PIECES } from '../rules/pieces.ts';
import { canonical, moveBefore } from './symmetry.ts';

export const BOOK_DEPTH = 4;

/** From a position's key to its packed solution. */
export interface Book {
  readonly size: number;
  get(key: number): number | undefined;
}

export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
export const MORE = 32;
export const OUTCOMES = [DRAW, ...[1, 2, 3, 4, 5, 6, 7, 8].map(winIn), ...[1, 2, 3, 4, 5, 6, 7].map(lossIn)];

export function unpackSolution(packed: number): Solution {
  return { ...OUTCOMES[packed >> 8], place: CELLS[packed & 15], give: PIECES[(packed >> 4) & 15] };
}

/** Two sorted arrays, because a Map of this size is slow to fill and large. */
export function parseBook(text: string): Book {
  const values = new Uint8Array(128);
  for (let digit = 0; digit < DIGITS.length; digit++) values[DIGITS.charCodeAt(digit)] = digit;
  const keys = new Float64Array(Math.ceil(text.length / 3));
  const solutions = new Uint16Array(keys.length);
  let size = 0;
  for (let at = 0, key = 0; at < text.length; at += 2) {
    for (let weight = 1, digit = MORE; digit >= MORE; weight *= MORE) {
      digit = values[text.charCodeAt(at++)];
      key += (digit % MORE) * weight;
    }
    keys[size] = key;
    solutions[size++] = (values[text.charCodeAt(at)] << 6) | values[text.charCodeAt(at + 1)];
  }
  const get = (key: number): number | undefined => {
    let low = 0;
    let high = size;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (keys[middle] < key) low = middle + 1;
      else high = middle;
    }
    return low < size && keys[low] === key ? solutions[low] : undefined;
  };
  return { size, get };
}

export function lookUp(book: Book, position: Position): Solution | undefined {
  const { key, symmetry } = canonical(position);
  const packed = book.get(key);
  if (packed === undefined) return undefined;
  const solution = unpackSolution(packed);
  return { ...solution, ...moveBefore(symmetry, solution) };
}
