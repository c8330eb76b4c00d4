import { CELLS, type Cell, INDEXES } from './cell.ts';

/** Four cells that win when their pieces share a property. */
export interface Line {
  /** Such as `row 1`, `column 2`, `the diagonal` or `the anti-diagonal`. */
  readonly name: string;
  readonly cells: readonly Cell[];
}

/** Which lines win. Every position carries its rules, so that no caller can forget them. */
export interface Rules {
  readonly name: 'standard';
  readonly lines: readonly Line[];
}

function lineOf(name: string, contains: (cell: Cell) => boolean): Line {
  return { name, cells: CELLS.filter(contains) };
}

export const STANDARD: Rules = {
  name: 'standard',
  lines: [
    ...INDEXES.map((index) => lineOf(`row ${index}`, ([row]) => row === index)),
    ...INDEXES.map((index) => lineOf(`column ${index}`, ([, col]) => col === index)),
    lineOf('the diagonal', ([row, col]) => row === col),
    lineOf('the anti-diagonal', ([row, col]) => row + col === 3),
  ],
};
