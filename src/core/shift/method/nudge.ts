/** The next gap to close, and the exact search that the rules are held to. */

import { type Grid, SHIFT_MOVES, type ShiftMove, shiftedByIndex } from '../grid.ts';
import { shortestAvoiding } from '../solver.ts';
import { gapAndStar, gapCount, gridsAlong, type Place, type Way } from './ring.ts';
import { type ShiftRule, shortestPlans } from './rules.ts';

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

export interface ShiftNudge {
  /** `calculation` where no rule is as short as the search. */
  readonly rule: ShiftRule | 'calculation';
  readonly grid: Grid;
  readonly moves: Way;
  /** The gap, then the stray star. */
  readonly cells: readonly Place[];
}

/** Each costs a whole search, and only a history that walls grids in has dead ends at all. */
const MOST_DEAD_ENDS = 20;

function firstWinnable(states: readonly Grid[], ways: Iterable<Way>): Way | undefined {
  let deadEnds = 0;
  for (const way of ways) {
    const grids = [...states, ...gridsAlong(states[states.length - 1], way)];
    if (shortestAvoiding(grids[grids.length - 1], grids)) return way;
    deadEnds++;
    if (deadEnds === MOST_DEAD_ENDS) break;
  }
  return undefined;
}

/** The fewest moves that close one more gap and leave a way to win, if there is a way to win. */
export function shiftNudge(states: readonly Grid[]): ShiftNudge | undefined {
  const grid = states[states.length - 1];
  const win = shortestAvoiding(grid, states);
  if (!win?.length) return undefined;
  const firstGain = gridsAlong(grid, win).findIndex((next) => gapCount(next) < gapCount(grid));
  const towardWin = win.slice(0, firstGain + 1);
  const fewest = firstWinnable(states, closingWays(states, towardWin.length - 1)) ?? towardWin;

  const plans = shortestPlans(states).filter((plan) => plan.moves.length <= fewest.length);
  const taught = plans.map((plan) => plan.moves);
  const moves = taught.find((way) => way.join() === fewest.join()) ?? firstWinnable(states, taught) ?? fewest;
  const rule = plans.find((plan) => plan.moves === moves)?.rule ?? 'calculation';
  return { rule, grid, moves, cells: gapAndStar(grid, moves) };
}
