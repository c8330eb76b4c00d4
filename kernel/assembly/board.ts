/** A board as vectors, and what placing a piece does to it. */
import { allOthers, and, at, blocksToCells, linesToCells, or } from './lanes';
import { piecesWithout, propertiesOf, propertyByte } from './pieces';

/** For each cell, 0xff in its own lane, in those of the lines through it, and in those of its blocks. */
const ONLY_CELL = memory.data(16 * 16, 16);
export const LINES_THROUGH = memory.data(16 * 16, 16);
export const BLOCKS_THROUGH = memory.data(16 * 16, 16);

for (let cell = 0; cell < 16; cell++) {
  const row = cell >> 2;
  const column = cell & 3;
  store<u8>(ONLY_CELL + 16 * cell + cell, 0xff);
  store<u8>(LINES_THROUGH + 16 * cell + 4 + row, 0xff);
  store<u8>(LINES_THROUGH + 16 * cell + 8 + column, 0xff);
  if (row == column) store<u8>(LINES_THROUGH + 16 * cell + 1, 0xff);
  if (row + column == 3) store<u8>(LINES_THROUGH + 16 * cell + 2, 0xff);
  for (let bottom = max(row, 1); bottom <= min(row + 1, 3); bottom++) {
    for (let right = max(column, 1); right <= min(column + 1, 3); right++) {
      store<u8>(BLOCKS_THROUGH + 16 * cell + 4 * bottom + right, 0xff);
    }
  }
}

/** Where each lane of the lines and of the blocks is in the engine's packed words. An index above 15 gives 0. */
const PACKED_LINES = memory.data<u8>([16, 8, 9, 16, 0, 1, 2, 3, 4, 5, 6, 7, 16, 16, 16, 16], 16);
const PACKED_BLOCKS = memory.data<u8>([16, 16, 16, 16, 16, 2, 3, 4, 16, 5, 6, 7, 16, 8, 9, 10], 16);

/** Whether a block could still win when the search began. If not, the blocks are skipped. */
export let hasBlocks = false;

/** What the lines share once a piece stands on those of `through`. */
@inline
export function narrowed(lines: v128, through: v128, properties: v128): v128 {
  return v128.andnot(lines, v128.andnot(through, properties));
}

/** The sizes of the lines then. As a number, 0xff is -1. */
@inline
export function grown(sizes: v128, through: v128): v128 {
  return i8x16.sub(sizes, through);
}

/** Keeps the lines that hold so many pieces. */
@inline
export function ofSize(lines: v128, sizes: v128, size: i8): v128 {
  return and(lines, i8x16.eq(sizes, i8x16.splat(size)));
}

@unmanaged
export class Board {
  /** For each line and each block, the properties that its pieces share, and how many pieces it holds. */
  lines: v128;
  lineSizes: v128;
  blocks: v128;
  blockSizes: v128;
  /** 0xff in the cells that hold a piece. */
  filled: v128;
  /** For each cell, the triples that filling it leaves open. 0xff if it is filled already, so that nothing is safe. */
  triplesElsewhere: v128;
  /** For each cell, the pairs that filling it turns into triples. */
  pairsThrough: v128;

  /** Takes the words `a` to `e` of the engine's bits.ts. */
  unpack(a: i32, b: i32, c: i32, d: i32, e: i32, empty: i32): void {
    memory.fill(changetype<usize>(this), 0, offsetof<Board>());
    this.lines = i8x16.swizzle(i32x4(a, b, c, 0), v128.load(PACKED_LINES));
    this.blocks = i8x16.swizzle(i32x4(c, d, e, 0), v128.load(PACKED_BLOCKS));
    hasBlocks = v128.any_true(this.blocks);
    // A piece with every property leaves the lines as they are, and brings the rest up to date.
    for (let cells = empty ^ 0xffff; cells != 0; cells &= cells - 1) this.place(ctz(cells), i8x16.splat(-1), this);
  }

  /** Writes to `next` the board with one more piece. */
  @inline
  place(cell: i32, properties: v128, next: Board): void {
    const lines = narrowed(this.lines, at(LINES_THROUGH, cell), properties);
    const lineSizes = grown(this.lineSizes, at(LINES_THROUGH, cell));
    const filled = or(this.filled, at(ONLY_CELL, cell));
    let triples = linesToCells(ofSize(lines, lineSizes, 3));
    let pairs = linesToCells(ofSize(lines, lineSizes, 2));
    if (hasBlocks) {
      const blocks = narrowed(this.blocks, at(BLOCKS_THROUGH, cell), properties);
      const blockSizes = grown(this.blockSizes, at(BLOCKS_THROUGH, cell));
      triples = or(triples, blocksToCells(ofSize(blocks, blockSizes, 3)));
      pairs = or(pairs, blocksToCells(ofSize(blocks, blockSizes, 2)));
      next.blocks = blocks;
      next.blockSizes = blockSizes;
    }
    next.lines = lines;
    next.lineSizes = lineSizes;
    next.filled = filled;
    next.triplesElsewhere = or(filled, allOthers(v128.andnot(triples, filled)));
    next.pairsThrough = pairs;
  }

  /** For each cell, the properties that would win once the piece in hand stands there. */
  @inline
  danger(hand: i32): v128 {
    return or(this.triplesElsewhere, and(this.pairsThrough, propertiesOf(hand)));
  }

  /** The unused pieces that are safe once the piece in hand stands on the cell. It reads one lane of the danger. */
  @inline
  safePieces(cell: i32, hand: i32, unused: i32): i32 {
    const lane = changetype<usize>(this) + cell;
    const triples = <i32>load<u8>(lane, offsetof<Board>('triplesElsewhere'));
    const pairs = <i32>load<u8>(lane, offsetof<Board>('pairsThrough'));
    return piecesWithout(triples | (pairs & propertyByte(hand))) & unused;
  }
}
