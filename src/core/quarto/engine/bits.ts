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
 * The lines fill five words, `a` to `e`. A line that the rules lack is 0 from the start, so the
 * same tables serve both rules.
 *
 *     byte      3           2           1              0
 *     a       row 3       row 2       row 1          row 0
 *     b      column 3    column 2    column 1       column 0
 *     c      block 0 1   block 0 0   anti-diagonal  diagonal
 *     d      block 1 2   block 1 1   block 1 0      block 0 2
 *     e         -        block 2 2   block 2 1      block 2 0
 */
import type { Position } from '../rules/board.ts';
import { CELLS, cellIndex, PIECES, type Piece, SQUARES } from '../rules/pieces.ts';

/** `unused` are the pieces neither on the board nor in hand. */
export type Packed = [
  a: number,
  b: number,
  c: number,
  d: number,
  e: number,
  empty: number,
  unused: number,
  hand: number,
];

export const SETS = 1 << 16;
const WORDS = 5;
/** For each line, the set of its cells. */
export const LINE_CELLS = SQUARES.lines.map(({ cells }) =>
  cells.reduce((set, cell) => set | (1 << cellIndex(cell)), 0),
);

export const PIECE_INDEX = Object.fromEntries(PIECES.map((piece, index) => [piece, index])) as Record<Piece, number>;

export const SET_SIZE = new Uint8Array(SETS);
for (let set = 1; set < SETS; set++) SET_SIZE[set] = SET_SIZE[set >> 1] + (set & 1);

/** A piece's byte, repeated in all four bytes of a word. */
export const PROPERTIES = Int32Array.from(PIECES, (_, piece) => (piece | ((piece ^ 15) << 4)) * 0x01010101);

/** For a byte of properties, the set of pieces that have none of them. */
export const PIECES_WITHOUT = Int32Array.from({ length: 256 }, (_, byte) =>
  PROPERTIES.reduce((set, properties, piece) => (properties & byte ? set : set | (1 << piece)), 0),
);

/** At `8 * cell + word`: 0xff in the bytes of the lines that pass through the cell. */
export const THROUGH = new Int32Array(8 * CELLS.length);

LINE_CELLS.forEach((cells, line) => {
  const word = line >> 2;
  const shift = 8 * (line & 3);
  for (let cell = 0; cell < CELLS.length; cell++) {
    if (cells & (1 << cell)) THROUGH[8 * cell + word] |= 0xff << shift;
  }
});

export function pack({ board, rules, piece }: Position): Packed {
  const hand = PIECE_INDEX[piece];
  const words = [0, 0, 0, 0, 0];
  // The lines of any rules are the first so many of those of SQUARES.
  for (let line = 0; line < rules.lines.length; line++) words[line >> 2] |= 0xff << (8 * (line & 3));
  let empty = 0xffff;
  let unused = 0xffff ^ (1 << hand);
  for (let cell = 0; cell < 16; cell++) {
    const code = board[cell >> 2][cell & 3];
    if (code === null) continue;
    const placed = PIECE_INDEX[code];
    for (let word = 0; word < WORDS; word++) words[word] &= PROPERTIES[placed] | ~THROUGH[8 * cell + word];
    empty ^= 1 << cell;
    unused ^= 1 << placed;
  }
  return [words[0], words[1], words[2], words[3], words[4], empty, unused, hand];
}

export function winsAtOnce(position: Position): boolean {
  const packed = pack(position);
  const [, , , , , empty, , hand] = packed;
  return LINE_CELLS.some((cells, line) => {
    const shared = (packed[line >> 2] >> (8 * (line & 3))) & 0xff;
    return SET_SIZE[cells & empty] === 1 && (shared & PROPERTIES[hand]) !== 0;
  });
}

/** Inside a searcher a move is `replies << 8 | piece << 4 | cell`, so the smallest comes first. */
export const NO_MOVE = -1;

/** What minimax.ts and the kernel both provide, with the same moves and the same counts. */
export interface Searcher {
  /** A move that reaches the mover's goal, or NO_MOVE. The attacker moves when `plies` to the horizon is even. */
  goodMove(position: Packed, plies: number): number;
  /** In no order, and only valid until the next call. */
  safeMoves(position: Packed): Uint16Array | Int32Array;
  /** How many positions were visited since the last call. */
  takeVisited(): number;
}
