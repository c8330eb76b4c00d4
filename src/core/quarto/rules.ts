import type { RulesName } from '../names.ts';
import { CELLS, type Cell, INDEXES } from './cell.ts';

/** Four cells that win when their pieces share a property. */
export interface Line {
  /** Such as `row 1`, `column 2`, `the diagonal` or `the block at 1 2`, which is named by its top left cell. */
  readonly name: string;
  readonly cells: readonly Cell[];
}

/** Which lines win. Every position carries its rules, so that no caller can forget them. */
export interface Rules {
  readonly name: RulesName;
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

const BLOCKS = CELLS.filter((corner) => Math.max(...corner) < 3).map(([top, left]) =>
  lineOf(`the block at ${top} ${left}`, ([row, col]) => [row - top, col - left].every((by) => by === 0 || by === 1)),
);

/** The advanced variant, in which a 2x2 block wins too. */
export const SQUARES: Rules = { name: 'squares', lines: [...STANDARD.lines, ...BLOCKS] };

export const RULES: Readonly<Record<RulesName, Rules>> = { standard: STANDARD, squares: SQUARES };

export function otherRules(own: Rules, typed: Rules): string {
  return `the game has the ${own.name} rules, so it cannot go on with the ${typed.name} rules`;
}
