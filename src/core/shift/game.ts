/** The shift puzzle as a game for the loop, and as a record in a file. */

import * as v from 'valibot';
import type { Codec } from '../play/record.ts';
import { current, type Ending, type Game, newRound, type Round } from '../play/round.ts';
import type { Purpose } from '../play/shapes.ts';
import { ok } from '../result.ts';
import { readShape, TEXT } from '../stored.ts';
import { type Grid, type ShiftMove, SOLVED, shifted } from './grid.ts';
import { formatGrid, parseGrid, parseShiftMove } from './notation.ts';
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

const START = v.object({ start: TEXT });

export const SHIFT_CODEC: Codec<Shift> = {
  name: 'shift',
  writeStart: ({ states }) => ({ start: formatGrid(states[0]) }),
  readStart(fields) {
    const record = readShape(START, fields);
    if (!record.ok) return record;
    const grid = parseGrid(record.value.start);
    return grid.ok ? ok(newShiftRound(grid.value)) : grid;
  },
  formatStep: (move) => move,
  parseStep: parseShiftMove,
  migrate(state) {
    const [start, ...words] = state.split(' ');
    const helped = words.at(-1) === 'helped';
    const moves = helped ? words.slice(0, -1) : words;
    return { start, moves: moves.join(' '), helped };
  },
};
