/**
 * A position as a few integers, and the tables that make moves on it cheap.
 *
 * A set of cells or of pieces is 16 bits, one for each index in CELLS or PIECES.
 *
 * A line is one byte: the properties that all its pieces still share. An empty line is 0xff,
 * a line that can no longer win is 0, and placing a piece is an AND with the piece's own byte.
 *
 *     bit      7      6      5       4       3      2      1      0
 *            black  tall  square  hollow   white  short  round  solid
 *
 * The ten lines fill three words:
 *
 *     byte         3          2            1             0
 *     rows       row 3      row 2        row 1         row 0
 *     columns   column 3   column 2     column 1      column 0
 *     diagonals    -          -      anti-diagonal    diagonal
 */
import type { Position } from '../board.ts';
import { CELLS, cellIndex } from '../cell.ts';
import { PIECES, type Piece } from '../piece.ts';
import { STANDARD } from '../rules.ts';

export interface Packed {
  readonly rows: number;
  readonly columns: number;
  readonly diagonals: number;
  readonly empty: number;
  /** The pieces neither on the board nor in hand. */
  readonly unused: number;
  readonly hand: number;
}

const SETS = 1 << 16;
const LINE_CELLS = STANDARD.lines.map(({ cells }) => cells.reduce((set, cell) => set | (1 << cellIndex(cell)), 0));

export const PIECE_INDEX = Object.fromEntries(PIECES.map((piece, index) => [piece, index])) as Record<Piece, number>;

export const SET_SIZE = new Uint8Array(SETS);
for (let set = 1; set < SETS; set++) SET_SIZE[set] = SET_SIZE[set >> 1] + (set & 1);

/** A piece's byte, repeated in all four bytes of a word. */
export const PROPERTIES = Int32Array.from(PIECES, (_, piece) => (piece | ((piece ^ 15) << 4)) * 0x01010101);

/** For a byte of properties, the set of pieces that have none of them. */
export const PIECES_WITHOUT = Int32Array.from({ length: 256 }, (_, byte) =>
  PROPERTIES.reduce((set, properties, piece) => (properties & byte ? set : set | (1 << piece)), 0),
);

/** At `4 * cell + word`: 0xff in the bytes of the lines that pass through the cell. */
export const THROUGH = new Int32Array(4 * CELLS.length);

/**
 * For a set of empty cells, the lines that are close to full. In a line's byte, bit `word` says
 * that it has one gap and bit `3 + word` that it has two; so one lookup serves all three words.
 */
export const GAPS = new Int32Array(SETS);

LINE_CELLS.forEach((cells, line) => {
  const word = line >> 2;
  const shift = 8 * (line & 3);
  for (let cell = 0; cell < CELLS.length; cell++) {
    if (cells & (1 << cell)) THROUGH[4 * cell + word] |= 0xff << shift;
  }
  for (let empty = 0; empty < SETS; empty++) {
    const gaps = SET_SIZE[empty & cells];
    if (gaps === 1 || gaps === 2) GAPS[empty] |= 1 << (shift + word + 3 * (gaps - 1));
  }
});

export function pack({ board, piece }: Position): Packed {
  const hand = PIECE_INDEX[piece];
  let rows = -1;
  let columns = -1;
  let diagonals = 0xffff;
  let empty = 0xffff;
  let unused = 0xffff ^ (1 << hand);
  for (let cell = 0; cell < 16; cell++) {
    const code = board[cell >> 2][cell & 3];
    if (code === null) continue;
    const placed = PIECE_INDEX[code];
    rows &= PROPERTIES[placed] | ~THROUGH[4 * cell];
    columns &= PROPERTIES[placed] | ~THROUGH[4 * cell + 1];
    diagonals &= PROPERTIES[placed] | ~THROUGH[4 * cell + 2];
    empty ^= 1 << cell;
    unused ^= 1 << placed;
  }
  return { rows, columns, diagonals, empty, unused, hand };
}

/** The OR of a word's four bytes. */
export function fold(lines: number): number {
  const half = lines | (lines >> 16);
  return (half | (half >> 8)) & 0xff;
}

/** Keeps the lines of a word that have the given bit of GAPS. */
export function select(lines: number, gaps: number, bit: number): number {
  return lines & Math.imul((gaps >> bit) & 0x01010101, 0xff);
}

/** The properties that would complete a line. */
export function threatened(rows: number, columns: number, diagonals: number, empty: number): number {
  const gaps = GAPS[empty];
  return fold(select(rows, gaps, 0) | select(columns, gaps, 1) | select(diagonals, gaps, 2));
}

export function winsAtOnce(position: Position): boolean {
  const { rows, columns, diagonals, empty, hand } = pack(position);
  return (threatened(rows, columns, diagonals, empty) & PROPERTIES[hand]) !== 0;
}
