/** The exact search that the rules are held to. */
import { type Grid, SHIFT_MOVES, type ShiftMove, shiftedByIndex } from '../grid.ts';
import { gapCount, type Way } from './ring.ts';

/** Only a history that walls off nearly every gain needs more, and nobody should wait for that. */
const MOST_GRIDS = 100_000;

/** Each way of at most `longest` moves that closes one more gap without a repeat, the shortest first. */
export function* closingWays(states: readonly Grid[], longest: number, mayBorrow: boolean = true): Generator<Way> {
  const start = states[states.length - 1];
  const goal = gapCount(start) - 1;
  const seen = new Set(states);
  const way: ShiftMove[] = [];
  let visited = 0;

  function collect(grid: Grid, movesLeft: number, found: Way[]): Way[] {
    visited++;
    for (let move = 0; move < SHIFT_MOVES.length && visited <= MOST_GRIDS; move++) {
      const next = shiftedByIndex(grid, move);
      const gapsLeft = gapCount(next) - goal;
      // A move closes one gap at most.
      if (gapsLeft >= movesLeft || seen.has(next) || (gapsLeft > 1 && !mayBorrow)) continue;
      seen.add(next);
      way.push(SHIFT_MOVES[move]);
      if (gapsLeft > 0) collect(next, movesLeft - 1, found);
      else if (movesLeft === 1) found.push([...way]);
      way.pop();
      seen.delete(next);
    }
    return found;
  }

  for (let length = 1; length <= longest; length++) yield* collect(start, length, []);
}
