/** Row, then column, each 0-3 from the top left. */
export type Cell = readonly [row: number, col: number];

export const INDEXES: readonly number[] = [0, 1, 2, 3];

/** In reading order, so that a cell's index is `4 * row + col`. */
export const CELLS: readonly Cell[] = INDEXES.flatMap((row) => INDEXES.map((col): Cell => [row, col]));

export function cellIndex([row, col]: Cell): number {
  return 4 * row + col;
}

export function sameCell(one: Cell, other: Cell): boolean {
  return cellIndex(one) === cellIndex(other);
}

export function isCell(value: unknown): value is Cell {
  return Array.isArray(value) && value.length === 2 && [...value].every((index) => INDEXES.includes(index));
}
