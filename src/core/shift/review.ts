/** Which moves of a round brought the ring no nearer. */

import { mapInPieces, type Work } from '../work.ts';
import type { ShiftRound } from './game.ts';
import type { Grid, ShiftMove } from './grid.ts';
import { MAX_PAR } from './limits.ts';
import { gridsByPar, shortestSolution } from './solver.ts';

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
  let par = 0;
  for (const layer of gridsByPar()) {
    yield { done: par, total: MAX_PAR };
    for (const grid of layer) if (distances.has(grid)) distances.set(grid, par);
    par++;
  }
  return grids.map((grid) => distances.get(grid) as number);
}

export function* wastedMoves({ states, steps }: ShiftRound): Work<WastedMove[]> {
  const distances = yield* distancesOf(states);
  return steps
    .map((move, index) => ({ number: index + 1, move, before: distances[index], after: distances[index + 1] }))
    .filter(({ before, after }) => after >= before);
}
