import type { Side } from '../../names.ts';
import type { Move, Step } from './board.ts';
import type { Cell, Piece } from './pieces.ts';

/** How a game ends with best play. `placements` counts the winner's own, the winning one included. */
export type Outcome =
  | { readonly value: 'draw'; readonly placements?: undefined }
  | { readonly value: 'win' | 'loss'; readonly placements: number };

/** The outcome for the side that must place, and a move that attains it. */
export type Solution = Outcome & Move;

export const DRAW: Outcome = { value: 'draw' };

export function winIn(placements: number): Outcome {
  return { value: 'win', placements };
}

export function lossIn(placements: number): Outcome {
  return { value: 'loss', placements };
}

/** The outcome alone, without the move or piece that came with it. */
export function outcomeOf(outcome: Outcome): Outcome {
  return outcome.value === 'draw' ? DRAW : { value: outcome.value, placements: outcome.placements };
}

/** The same outcome, as the other side sees it. */
export function opposite(outcome: Outcome): Outcome {
  if (outcome.value === 'draw') return DRAW;
  return outcome.value === 'win' ? lossIn(outcome.placements) : winIn(outcome.placements);
}

/** A picker's outcome, counted from before the placement that the same side has just made. */
export function beforePlacing(outcome: Outcome): Outcome {
  return outcome.value === 'win' ? winIn(outcome.placements + 1) : outcome;
}

/** Higher is better: a quick win, a slow win, a draw, a slow loss, a quick loss. */
export function rank(outcome: Outcome): number {
  if (outcome.value === 'draw') return 0;
  return outcome.value === 'win' ? 10 - outcome.placements : outcome.placements - 10;
}

/** The first of the best. */
export function bestOf<T extends Outcome>(outcomes: readonly T[]): T {
  return outcomes.reduce((best, next) => (rank(next) > rank(best) ? next : best));
}

export function formatOutcome(outcome: Outcome): string {
  return outcome.value === 'draw' ? 'draw' : `${outcome.value} in ${outcome.placements}`;
}

/** For a cell of the board, which has no room for the "in". */
export function shortOutcome(outcome: Outcome): string {
  return outcome.value === 'draw' ? 'draw' : `${outcome.value} ${outcome.placements}`;
}

/** The best outcome of placing on a cell, and every piece to give that attains it. */
export type CellAnalysis = Outcome & { readonly place: Cell; readonly give: readonly Piece[] };

/** One step of a reviewed game, for programs. Outcomes are for the side that acts. */
export interface ReviewedStep {
  readonly move: number;
  readonly side: Side;
  readonly step: Step;
  readonly outcome: Outcome;
  readonly best: Step;
  readonly bestOutcome: Outcome;
  readonly mistake: boolean;
  /** Where the step turns a draw or a win into a loss: best play from just after it. */
  readonly line?: readonly Step[];
}
