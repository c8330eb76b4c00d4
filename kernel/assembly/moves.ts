/** A move is `replies << 8 | piece << 4 | cell`, so the smallest comes first. A list holds each in 16 bits. */

export const NO_MOVE = -1;
export const MOVE_BYTES = 2;
/** Room for 16 * 15 moves, and for the vector that closes them. */
export const LIST_BYTES = 512;

@inline
export function moveOf(cell: i32, piece: i32): i32 {
  return (piece << 4) | cell;
}

/** Lists are read eight moves at a time, so what lies just past the end must be larger than any move. */
@inline
export function closeList(end: usize): void {
  v128.store(end, i16x8.splat(-1));
}

/** The smallest move of a closed list from `floor` up. Subtracting `floor` wraps the smaller ones around to the top. */
@inline
export function smallestFrom(floor: i32, start: usize, end: usize): i32 {
  const floors = i16x8.splat(<i16>floor);
  let least = i16x8.sub(v128.load(start), floors);
  for (let eight = start + 16; eight < end; eight += 16) {
    least = i16x8.min_u(least, i16x8.sub(v128.load(eight), floors));
  }
  least = i16x8.min_u(least, i32x4.shuffle(least, least, 2, 3, 0, 1));
  least = i16x8.min_u(least, i32x4.shuffle(least, least, 1, 0, 3, 2));
  least = i16x8.min_u(least, i32x4.shr_u(least, 16));
  return floor + <i32>i16x8.extract_lane_u(least, 0);
}
