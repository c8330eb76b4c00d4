import { type Grid, type ShiftMove, shifted } from '../grid.ts';
import type { ShiftLesson } from './course.ts';
import { gainOf } from './ring.ts';
import { isFresh, shortestPlans } from './rules.ts';

/** The lesson whose rule a move from the last of these grids broke, if there is one. */
export function brokenShiftRule(states: readonly Grid[], move: ShiftMove): ShiftLesson | undefined {
  if (!isFresh(states, [move])) return 'fresh';
  const grid = states[states.length - 1];
  const gain = gainOf(grid, [move]);
  if (gain > 0) return undefined;
  const plans = shortestPlans(states);
  if (plans.length === 0 || plans.some(({ moves }) => moves[0] === move)) return undefined;
  if (gain < 0) return plans[0].rule;
  // A move that no lesson teaches may still do as well as theirs.
  const [next] = shortestPlans([...states, shifted(grid, move)]);
  return next && next.moves.length < plans[0].moves.length ? undefined : plans[0].rule;
}
