/** What a person sees on a grid. A set of cells has the bits of a grid, so it slides like one. */
import { type Grid, type ShiftMove, SIZE, SOLVED, shifted } from '../grid.ts';

type Cells = number;
export type Place = readonly [row: number, col: number];
export type Way = readonly ShiftMove[];

const EACH_CELL = Array.from({ length: SIZE * SIZE }, (_, index) => 1 << index);

export const RING: Cells = SOLVED;
export const INSIDE: Cells = 0b00000_01110_01110_01110_00000;
export const CENTRE: Cells = 0b00000_00000_00100_00000_00000;

export const gapsOf = (grid: Grid): Cells => RING & ~grid;
export const straysOf = (grid: Grid): Cells => INSIDE & grid;
export const eachOf = (cells: Cells): Cells[] => EACH_CELL.filter((cell) => cell & cells);
export const after = (grid: Grid, way: Way): Grid => way.reduce(shifted, grid);

export function gapCount(grid: Grid): number {
  let count = 0;
  for (let strays = straysOf(grid); strays !== 0; strays &= strays - 1) count++;
  return count;
}

/** How many more stars are on the ring after these moves. */
export const gainOf = (grid: Grid, way: Way): number => gapCount(grid) - gapCount(after(grid, way));

/** The grid after each of the moves. */
export const gridsAlong = (grid: Grid, way: Way): Grid[] => way.map((_, index) => after(grid, way.slice(0, index + 1)));

/** Whether the move slides one of the ring's four sides, and so leaves the inside alone. */
export const isSideSlide = (move: ShiftMove): boolean => shifted(RING, move) === RING;

export function placeOf(cell: Cells): Place {
  const index = EACH_CELL.indexOf(cell);
  return [Math.floor(index / SIZE), index % SIZE];
}

/** A gap that the way pulls inside, then a stray star that it brings to the ring. Every way that gains has both. */
export function gapAndStar(grid: Grid, way: Way): Place[] {
  const [gap] = eachOf(gapsOf(grid)).filter((cell) => after(cell, way) & INSIDE);
  const [star] = eachOf(straysOf(grid)).filter((cell) => after(cell, way) & RING);
  return [placeOf(gap), placeOf(star)];
}
