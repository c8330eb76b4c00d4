/**
 * The defender's last move, where it leaves three or four cells empty. Most nodes are of this kind.
 *
 * The attacker then places, and the defender replies. Every way to choose those two cells fits one
 * vector, so a trap is found without a loop. With the empty cells called w, x, y and z:
 *
 *                        the reply goes to
 *                         w    x    y    z
 *     the attacker   w    -    1    2    3
 *     places on      x    4    -    6    7
 *                    y    8    9    -   11
 *                    z   12   13   14    -
 *
 * The lanes marked `-` have no reply, and hold the danger just after the attacker's placement instead.
 * With three cells empty, z is NO_CELL, which lies on no line.
 */
import { BLOCKS_THROUGH, Board, grown, hasBlocks, LINES_THROUGH, narrowed, ofSize } from './board';
import { and, at, blocksToCells, isZero, linesToCells, or, restOfRow } from './lanes';
import { moveOf, NO_MOVE } from './moves';
import { propertiesOf, safeCells } from './pieces';

export const MOST_CELLS_LEFT = 4;
const NO_CELL = 16;

const SAME_CELL = memory.data<i8>([-1, 0, 0, 0, 0, -1, 0, 0, 0, 0, -1, 0, 0, 0, 0, -1], 16);
const TRANSPOSED = memory.data<u8>([0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15], 16);

/** At `16 * one + other`, the lane of the line through both cells, or 0. Two cells can share two blocks. */
const SHARED_LINE = memory.data(17 * 16, 16);
const SHARED_BLOCK = memory.data(17 * 16, 16);
const SECOND_SHARED_BLOCK = memory.data(17 * 16, 16);

for (let one = 0; one < 16; one++) {
  for (let other = 0; other < 16; other++) {
    if (one == other) continue;
    const lines = i8x16.bitmask(and(at(LINES_THROUGH, one), at(LINES_THROUGH, other)));
    const blocks = i8x16.bitmask(and(at(BLOCKS_THROUGH, one), at(BLOCKS_THROUGH, other)));
    store<u8>(SHARED_LINE + 16 * one + other, lowestOrZero(lines));
    store<u8>(SHARED_BLOCK + 16 * one + other, lowestOrZero(blocks));
    store<u8>(SECOND_SHARED_BLOCK + 16 * one + other, lowestOrZero(blocks & (blocks - 1)));
  }
}

function lowestOrZero(set: i32): i32 {
  return set == 0 ? 0 : ctz(set);
}

/** A table's entry for each lane of the drawing. `replyCells` is w, x, y, z in every row. */
@inline
function entriesOf(table: usize, w: i32, x: i32, y: i32, z: i32, replyCells: v128): v128 {
  const rowW = i8x16.swizzle(at(table, w), replyCells);
  const rowX = i8x16.swizzle(at(table, x), replyCells);
  const rowY = i8x16.swizzle(at(table, y), replyCells);
  const rowZ = i8x16.swizzle(at(table, z), replyCells);
  return i64x2.shuffle(i32x4.shuffle(rowW, rowX, 0, 4, 1, 5), i32x4.shuffle(rowY, rowZ, 0, 4, 1, 5), 0, 2);
}

/** The rows in which the attacker can safely give `given`, and no reply leaves `one` or `other` safe. */
@inline
function trappingRows(ownDanger: v128, triples: v128, pairs: v128, given: v128, one: v128, other: v128): v128 {
  const danger = or(triples, and(pairs, given));
  const safeReplies = isZero(i8x16.min_u(and(danger, one), and(danger, other)));
  return i32x4.eq(or(safeReplies, and(ownDanger, given)), i32x4.splat(0));
}

/** Whether the attacker has a trap with one of the two or three unused pieces. */
@inline
function hasTrap(ownDanger: v128, triples: v128, pairs: v128, unused: i32, hasThree: bool): bool {
  const others = unused & (unused - 1);
  const first = propertiesOf(ctz(unused));
  const second = propertiesOf(ctz(others));
  if (!hasThree) {
    const byFirst = trappingRows(ownDanger, triples, pairs, first, second, second);
    return v128.any_true(or(byFirst, trappingRows(ownDanger, triples, pairs, second, first, first)));
  }
  const third = propertiesOf(ctz(others & (others - 1)));
  const byFirst = trappingRows(ownDanger, triples, pairs, first, second, third);
  const bySecond = trappingRows(ownDanger, triples, pairs, second, first, third);
  return v128.any_true(or(or(byFirst, bySecond), trappingRows(ownDanger, triples, pairs, third, first, second)));
}

/** The first safe move after which the attacker has no trap. */
@inline
export function lastDefence(board: Board, unused: i32, hand: i32): i32 {
  const properties = propertiesOf(hand);
  const empty = (i8x16.bitmask(board.filled) ^ 0xffff) | (1 << NO_CELL);
  for (let cells = safeCells(board.danger(hand), unused); cells != 0; cells &= cells - 1) {
    const cell = ctz(cells);
    let left = empty ^ (1 << cell);
    const w = ctz(left);
    left &= left - 1;
    const x = ctz(left);
    left &= left - 1;
    const y = ctz(left);
    left &= left - 1;
    const z = ctz(left);
    const replyCells = i32x4.splat(w | (x << 8) | (y << 16) | (z << 24));

    // The triples by their gap, and the lines of two pieces and of one that pass through both cells of a lane.
    const lines = narrowed(board.lines, at(LINES_THROUGH, cell), properties);
    const lineSizes = grown(board.lineSizes, at(LINES_THROUGH, cell));
    const line = entriesOf(SHARED_LINE, w, x, y, z, replyCells);
    let triples = linesToCells(ofSize(lines, lineSizes, 3));
    let pairs = i8x16.swizzle(ofSize(lines, lineSizes, 2), line);
    let singles = i8x16.swizzle(ofSize(lines, lineSizes, 1), line);
    if (hasBlocks) {
      const blocks = narrowed(board.blocks, at(BLOCKS_THROUGH, cell), properties);
      const blockSizes = grown(board.blockSizes, at(BLOCKS_THROUGH, cell));
      const block = entriesOf(SHARED_BLOCK, w, x, y, z, replyCells);
      const secondBlock = entriesOf(SECOND_SHARED_BLOCK, w, x, y, z, replyCells);
      const blockPairs = ofSize(blocks, blockSizes, 2);
      const blockSingles = ofSize(blocks, blockSizes, 1);
      triples = or(triples, blocksToCells(ofSize(blocks, blockSizes, 3)));
      pairs = or(pairs, or(i8x16.swizzle(blockPairs, block), i8x16.swizzle(blockPairs, secondBlock)));
      singles = or(singles, or(i8x16.swizzle(blockSingles, block), i8x16.swizzle(blockSingles, secondBlock)));
    }

    // A triple that is open after both placements took neither piece, one of them, or both: those are the singles.
    const sameCell = v128.load(SAME_CELL);
    const tookNeither = restOfRow(v128.andnot(i8x16.swizzle(triples, replyCells), sameCell));
    const tookAttackers = restOfRow(pairs);
    const tookReply = i8x16.swizzle(tookAttackers, v128.load(TRANSPOSED));
    const noReply = z == NO_CELL ? or(sameCell, i32x4.splat(0xff000000)) : sameCell;
    const noPlacement = z == NO_CELL ? i32x4(0, 0, 0, -1) : i32x4.splat(0);

    for (let safe = board.safePieces(cell, hand, unused); safe != 0; safe &= safe - 1) {
      const piece = ctz(safe);
      const triplesThen = or(tookNeither, and(tookAttackers, propertiesOf(piece)));
      const pairsThen = or(tookReply, and(singles, propertiesOf(piece)));
      const ownDanger = or(and(triplesThen, sameCell), noPlacement);
      const others = unused ^ (1 << piece);
      if (!hasTrap(ownDanger, or(triplesThen, noReply), pairsThen, others, z != NO_CELL)) return moveOf(cell, piece);
    }
  }
  return NO_MOVE;
}
