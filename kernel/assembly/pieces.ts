/** Which pieces are safe to give. A danger is a set of properties that would win, and has one lane for each cell. */
import { and, at, isZero } from './lanes';

/** For each piece, its properties in every lane. */
const PROPERTIES = memory.data(16 * 16, 16);
/** For each byte of properties, the 16-bit set of the pieces that have none of them. */
const PIECES_WITHOUT = memory.data(256 * 2, 16);
/** The same for half a byte and eight pieces, which fits a vector. Pieces 0 to 7 come first, and 8 to 15 second. */
const WITHOUT_LOW = memory.data(2 * 16, 16);
const WITHOUT_HIGH = memory.data(2 * 16, 16);

for (let piece = 0; piece < 16; piece++) {
  const properties = piece | ((piece ^ 15) << 4);
  memory.fill(PROPERTIES + 16 * piece, <u8>properties, 16);
  for (let byte = 0; byte < 256; byte++) {
    if ((byte & properties) == 0) store<u16>(PIECES_WITHOUT + 2 * byte, piecesWithout(byte) | (1 << piece));
  }
}
for (let index = 0; index < 2 * 16; index++) {
  const half = index & 15;
  const firstPiece = 8 * (index >> 4);
  store<u8>(WITHOUT_LOW + index, piecesWithout(half) >> firstPiece);
  store<u8>(WITHOUT_HIGH + index, piecesWithout(half << 4) >> firstPiece);
}

@inline
export function propertiesOf(piece: i32): v128 {
  return at(PROPERTIES, piece);
}

@inline
export function propertyByte(piece: i32): i32 {
  return load<u8>(PROPERTIES + (piece << 4));
}

@inline
export function piecesWithout(properties: i32): i32 {
  return load<u16>(PIECES_WITHOUT + (properties << 1));
}

/** The set of the cells where one of the pieces is safe. */
@inline
export function safeCells(danger: v128, pieces: i32): i32 {
  let least = danger;
  for (let rest = pieces; rest != 0; rest &= rest - 1) {
    least = i8x16.min_u(least, and(danger, propertiesOf(ctz(rest))));
  }
  return i8x16.bitmask(isZero(least));
}

/** Counts among eight of the pieces. Each cell's lane becomes the set of those that are safe there. */
@inline
function countAmongEight(low: v128, high: v128, pieces: i32, eight: i32): i32 {
  const without = and(i8x16.swizzle(at(WITHOUT_LOW, eight), low), i8x16.swizzle(at(WITHOUT_HIGH, eight), high));
  const safe = and(without, i8x16.splat(<i8>(pieces >> (8 * eight))));
  return <i32>(popcnt(i64x2.extract_lane(safe, 0)) + popcnt(i64x2.extract_lane(safe, 1)));
}

/** How many pairs of a cell and one of the pieces are safe. */
@inline
export function countSafeMoves(danger: v128, pieces: i32): i32 {
  const low = and(danger, i8x16.splat(15));
  const high = and(i16x8.shr_u(danger, 4), i8x16.splat(15));
  return countAmongEight(low, high, pieces, 0) + countAmongEight(low, high, pieces, 1);
}
