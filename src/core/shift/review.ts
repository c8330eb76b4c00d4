/** Which moves of a round brought the ring no nearer, which rule they broke, and the history's line that says so. */

import type { ShiftEntry, Slip } from '../progress/entry.ts';
import { finishedFields } from '../progress/history.ts';
import { mapInPieces, type Work } from '../work.ts';
import { parOf, SHIFT_CODEC, type ShiftRound } from './game.ts';
import { type Grid, type ShiftMove, shifted } from './grid.ts';
import { MAX_PAR } from './limits.ts';
import type { ShiftLesson } from './method/lessons.ts';
import { gainOf } from './method/ring.ts';
import { isFresh, shortestPlans } from './method/rules.ts';
import { formatGrid } from './notation.ts';
import { gridsOfPar, shortestSolution } from './solver.ts';

export interface WastedMove {
  /** From 1. */
  readonly number: number;
  readonly move: ShiftMove;
  /** The length of a shortest solution, before and after the move. */
  readonly before: number;
  readonly after: number;
}

/** How many moves longer it made the shortest way to finish: 1 for standing still, and 2 for a step back. */
export function costOf({ before, after }: WastedMove): number {
  return after - before + 1;
}

/** For more grids than this, one search from the ring costs less than one for each. */
const MOST_SEARCHES = 100;

function* distancesOf(grids: readonly Grid[]): Work<number[]> {
  if (grids.length <= MOST_SEARCHES) return yield* mapInPieces(grids, (grid) => shortestSolution(grid).length);
  const distances = new Map(grids.map((grid) => [grid, 0]));
  for (let par = 0; par <= MAX_PAR; par++) {
    for (const grid of yield* gridsOfPar(par)) if (distances.has(grid)) distances.set(grid, par);
  }
  return grids.map((grid) => distances.get(grid) as number);
}

export function* wastedMoves({ states, steps }: ShiftRound): Work<WastedMove[]> {
  const distances = yield* distancesOf(states);
  return steps
    .map((move, index) => ({ number: index + 1, move, before: distances[index], after: distances[index + 1] }))
    .filter(({ before, after }) => after >= before);
}

/** What the method says of a move. Only one that breaks a `rule` is a slip. */
export interface MoveByMethod {
  readonly deed: 'repeats' | 'closes a gap' | 'follows the method' | 'does as well' | 'opens a gap' | 'is slower';
  readonly rule?: ShiftLesson;
  /** In how many moves the method would have closed a gap. */
  readonly gapIn?: number;
}

/** For a move from the last of these grids. */
export function judgeByMethod(states: readonly Grid[], move: ShiftMove): MoveByMethod {
  if (!isFresh(states, [move])) return { deed: 'repeats', rule: 'fresh' };
  const grid = states[states.length - 1];
  const gain = gainOf(grid, [move]);
  if (gain > 0) return { deed: 'closes a gap' };
  const plans = shortestPlans(states);
  if (plans.length === 0) return { deed: 'does as well' };
  if (plans.some(({ moves }) => moves[0] === move)) return { deed: 'follows the method' };
  const slip = { rule: plans[0].rule, gapIn: plans[0].moves.length };
  if (gain < 0) return { deed: 'opens a gap', ...slip };
  // A move that no lesson teaches may still do as well as theirs.
  const [next] = shortestPlans([...states, shifted(grid, move)]);
  return next && next.moves.length < slip.gapIn ? { deed: 'does as well' } : { deed: 'is slower', ...slip };
}

/** The board before the first wasted move that a rule explains, or else before the first of all. */
function slipAmong({ states }: ShiftRound, wasted: readonly WastedMove[]): Slip {
  for (const { number, move } of wasted) {
    const { rule } = judgeByMethod(states.slice(0, number), move);
    if (rule) return { slip: formatGrid(states[number - 1]), rule };
  }
  return wasted.length > 0 ? { slip: formatGrid(states[wasted[0].number - 1]) } : {};
}

/** The history's line for a round that has ended. */
export function* shiftEntry(round: ShiftRound, now: string): Work<ShiftEntry> {
  const wasted = yield* wastedMoves(round);
  const finished = finishedFields(SHIFT_CODEC, round, 'first', now);
  const slip = finished.result === 'loss' ? slipAmong(round, wasted) : {};
  const { length } = round.steps;
  return { kind: 'shift', ...finished, par: parOf(round), length, mistakes: wasted.length, ...slip };
}
