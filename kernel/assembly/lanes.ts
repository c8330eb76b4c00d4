/**
 * A vector is 16 lanes of one byte. A byte is mostly a set of properties, as drawn in the engine's
 * bits.ts. A lane stands for a cell, a line or a block:
 *
 *         cells                   lines                          blocks
 *      0   1   2   3       -   diagonal  anti   -          -     -     -     -
 *      4   5   6   7         the rows, 0 to 3              -    0 0   0 1   0 2
 *      8   9  10  11        the columns, 0 to 3            -    1 0   1 1   1 2
 *     12  13  14  15       -      -       -     -          -    2 0   2 1   2 2
 *
 * A block has the lane of its bottom right cell. A lane marked `-` is always 0, so a table of lanes
 * can say "no line" by naming lane 0. A row of the drawing is one 32-bit word.
 */

const ROW_OF_CELL = memory.data<u8>([4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7], 16);
const DIAGONAL_OF_CELL = memory.data<u8>([1, 0, 0, 2, 0, 1, 2, 0, 0, 2, 1, 0, 2, 0, 0, 1], 16);

/** The vector at an index of a table. */
@inline
export function at(table: usize, index: i32): v128 {
  return v128.load(table + (index << 4));
}

@inline
export function or(one: v128, other: v128): v128 {
  return v128.or(one, other);
}

@inline
export function and(one: v128, other: v128): v128 {
  return v128.and(one, other);
}

/** 0xff in the lanes that are 0. */
@inline
export function isZero(lanes: v128): v128 {
  return i8x16.eq(lanes, i32x4.splat(0));
}

/** For each cell, the OR of the lines through it. */
@inline
export function linesToCells(lines: v128): v128 {
  const rows = i8x16.swizzle(lines, v128.load(ROW_OF_CELL));
  const columns = i32x4.shuffle(lines, lines, 2, 2, 2, 2);
  return or(or(rows, columns), i8x16.swizzle(lines, v128.load(DIAGONAL_OF_CELL)));
}

/** For each cell, the OR of the blocks through it. A block spreads to the left, and then upward. */
@inline
export function blocksToCells(blocks: v128): v128 {
  const wide = or(blocks, i32x4.shr_u(blocks, 8));
  return or(wide, i32x4.shuffle(wide, wide, 1, 2, 3, 0));
}

/** For each lane, the OR of the other three in its row. */
@inline
export function restOfRow(lanes: v128): v128 {
  const neighbour = i8x16.shuffle(lanes, lanes, 1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14);
  const half = or(lanes, neighbour);
  return or(neighbour, i16x8.shuffle(half, half, 1, 0, 3, 2, 5, 4, 7, 6));
}

/** For each lane, the OR of the other 15. */
@inline
export function allOthers(lanes: v128): v128 {
  const rest = restOfRow(lanes);
  const row = or(lanes, rest);
  const neighbour = i32x4.shuffle(row, row, 1, 0, 3, 2);
  const half = or(row, neighbour);
  return or(or(rest, neighbour), i32x4.shuffle(half, half, 2, 3, 0, 1));
}
