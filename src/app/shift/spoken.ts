/** The shift puzzle's board in sentences: all of it, one line of it, or what has changed. */

import { type Grid, isFilled, rowsOf, type ShiftMove, SIZE, slideOf } from '../../core/shift/grid.ts';
import { sentence } from '../../core/text.ts';
import type { ShiftBoard } from './board.ts';
import { describeLine } from './words.ts';

/** Each line by the small letter that slides it. */
export const ROWS: readonly ShiftMove[] = ['a', 'b', 'c', 'd', 'e'];
export const COLUMNS: readonly ShiftMove[] = ['v', 'w', 'x', 'y', 'z'];

function starsOf(grid: Grid, move: ShiftMove): boolean[] {
  const { line, index } = slideOf(move);
  return line === 'row' ? rowsOf(grid)[index] : rowsOf(grid).map((cells) => cells[index]);
}

function describeStars(grid: Grid, move: ShiftMove): string {
  return sentence(
    `${describeLine(move)}: ${starsOf(grid, move)
      .map((isStar) => (isStar ? 'star' : 'empty'))
      .join(', ')}`,
  );
}

/** For `board words`. */
export function spellGrid(grid: Grid): string[] {
  return [
    'Each row goes from column v on the left to column z on the right.',
    ...ROWS.map((row) => describeStars(grid, row)),
  ];
}

export function describeGrid({ grid, progress }: ShiftBoard): string[] {
  return [...ROWS.map((row) => describeStars(grid, row)), progress.line];
}

/** The lines that have slid on the way through these `boards`, if they tell all, and else the rows that have changed. */
export function describeGridChange(known: Grid, boards: readonly ShiftBoard[]): string[] {
  const { grid, progress } = boards[boards.length - 1];
  const slid = [...new Set(boards.flatMap(({ slid: move }) => (move?.toLowerCase() as ShiftMove | undefined) ?? []))];
  const isTold = (row: ShiftMove, y: number): boolean =>
    slid.includes(row) ||
    COLUMNS.every((column, x) => slid.includes(column) || isFilled(known, y, x) === isFilled(grid, y, x));
  const changed = ROWS.filter((row) => describeStars(known, row) !== describeStars(grid, row));
  const lines = slid.length <= SIZE && ROWS.every(isTold) ? slid : changed;
  return lines.length > 0 ? [...lines.map((line) => describeStars(grid, line)), progress.line] : [];
}

/** `name` is such as `row c`. */
export function describeShiftLine({ grid }: ShiftBoard, name: string): string | undefined {
  const line = [...ROWS, ...COLUMNS].find((move) => describeLine(move) === name);
  return line && describeStars(grid, line);
}
