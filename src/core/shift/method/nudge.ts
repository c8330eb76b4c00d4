/** The next gap to close. */
import type { Grid } from '../grid.ts';
import { shortestAvoiding } from '../solver.ts';
import { gapAndStar, gapCount, gridsAlong, type Place, type Way } from './ring.ts';
import { type ShiftRule, shortestPlans } from './rules.ts';
import { closingWays } from './search.ts';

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
