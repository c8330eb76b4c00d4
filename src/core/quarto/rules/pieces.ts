/** What the game is made of: its pieces, its cells, and the lines of them that win. */

import { type Check, oneOf } from '../../checks.ts';
import type { RulesName } from '../../names.ts';

/** Black or White, Tall or Short, Square or Round, Hollow or Solid. */
export type Piece = `${'B' | 'W'}${'T' | 'S'}${'S' | 'R'}${'H' | 'S'}`;

/** For each place in a piece's code, its two letters and what they stand for. */
export const TRAITS = [
  { letters: 'BW', properties: ['black', 'white'] },
  { letters: 'TS', properties: ['tall', 'short'] },
  { letters: 'SR', properties: ['square', 'round'] },
  { letters: 'HS', properties: ['hollow', 'solid'] },
] as const;

export type Property = (typeof TRAITS)[number]['properties'][number];

type PropertyAt<Place extends number> = (typeof TRAITS)[Place]['properties'][number];
type Properties = readonly [PropertyAt<0>, PropertyAt<1>, PropertyAt<2>, PropertyAt<3>];

/** All pieces. The four bits of a piece's index, highest first, choose its four letters. */
export const PIECES: readonly Piece[] = Array.from(
  { length: 16 },
  (_, index) => TRAITS.map(({ letters }, place) => letters[(index >> (3 - place)) & 1]).join('') as Piece,
);

export const isPiece: Check<Piece> = oneOf(...PIECES);

const PROPERTIES = Object.fromEntries(
  PIECES.map((piece) => [piece, TRAITS.map(({ letters, properties }, at) => properties[letters.indexOf(piece[at])])]),
);

export function propertiesOf(piece: Piece): Properties {
  return PROPERTIES[piece] as unknown as Properties;
}

const ALL_PROPERTIES: readonly Property[] = TRAITS.flatMap(({ properties }) => properties);

/** A bit for each of a piece's properties. Dealing a task looks at so many boards that lists of words would be too slow. */
export const PROPERTY_BITS = Object.fromEntries(PIECES.map((piece) => [piece, bitsOf(piece)])) as Record<Piece, number>;

function bitsOf(piece: Piece): number {
  return propertiesOf(piece).reduce((bits, one) => bits | (1 << ALL_PROPERTIES.indexOf(one)), 0);
}

export function propertiesIn(bits: number): Property[] {
  return ALL_PROPERTIES.filter((_, index) => bits & (1 << index));
}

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

export function passesThrough({ cells }: Line, cell: Cell): boolean {
  return cells.some((one) => sameCell(one, cell));
}

export function linesThrough({ lines }: Rules, cell: Cell): Line[] {
  return lines.filter((line) => passesThrough(line, cell));
}
