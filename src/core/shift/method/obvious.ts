import { type Grid, SHIFT_MOVES, type ShiftMove, shifted } from '../grid.ts';
import { eachOf, gapsOf, type Place, placeOf, straysOf } from './ring.ts';

const distance = (one: Place, other: Place): number => Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);

/** What a beginner tries: the moves that push a stray star nearest to a gap. */
export function obviousMoves(grid: Grid): ShiftMove[] {
  const gaps = eachOf(gapsOf(grid)).map(placeOf);
  const pushes = eachOf(straysOf(grid)).flatMap((star) => {
    const moves = SHIFT_MOVES.filter((move) => shifted(star, move) !== star);
    return moves.flatMap((move) => gaps.map((gap) => ({ move, left: distance(placeOf(shifted(star, move)), gap) })));
  });
  const least = Math.min(...pushes.map(({ left }) => left));
  return pushes.filter(({ left }) => left === least).map(({ move }) => move);
}
