import type { Ending, Game } from '../play/game.ts';
import type { Purpose } from '../play/purpose.ts';
import { current, newRound, type Round } from '../play/round.ts';
import { ok } from '../result.ts';
import { type Grid, type ShiftMove, SOLVED, shifted } from './grid.ts';
import { shortestAvoiding, shortestSolution } from './solver.ts';

export interface Shift {
  readonly state: Grid;
  readonly step: ShiftMove;
  /** `solution` is a shortest one from the start, so its length is par. */
  readonly settings: { readonly solution: readonly ShiftMove[] };
}

export type ShiftRound = Round<Shift>;

function ending(grids: readonly Grid[]): Ending | undefined {
  const seen = new Set<Grid>();
  for (const [after, grid] of grids.entries()) {
    if (grid === SOLVED) return { winner: 'first', after };
    if (seen.has(grid)) return { winner: 'second', after };
    seen.add(grid);
  }
  return undefined;
}

const SHIFT_GAME: Game<Shift> = { apply: (grid, move) => ok(shifted(grid, move)), toAct: () => 'first', ending };

export function newShiftRound(start: Grid, purpose: Purpose = {}): ShiftRound {
  return { ...newRound(SHIFT_GAME, start, { solution: shortestSolution(start) }), purpose };
}

export function parOf({ settings }: ShiftRound): number {
  return settings.solution.length;
}

export function overPar(round: ShiftRound): number {
  return round.steps.length - parOf(round);
}

/** How many moves first led to the present grid; 0 is the start. */
export function firstVisit(round: ShiftRound): number {
  return round.states.indexOf(current(round));
}

/** A shortest way to win that repeats no grid of this round, if one is left. */
export function wayToWin(round: ShiftRound): ShiftMove[] | undefined {
  return shortestAvoiding(current(round), round.states);
}
