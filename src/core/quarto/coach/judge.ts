/** The true outcome of turns and steps, always for the side that acts. */
import { findWins, isOver } from '../board.ts';
import { Solver } from '../engine/solver.ts';
import { beforePlacing, DRAW, type Outcome, opposite, outcomeOf, winIn } from '../outcome.ts';
import { isPick, type Step, stepsOf, type Turn, turnAfter } from '../turn.ts';

export interface Advice {
  readonly step: Step;
  readonly outcome: Outcome;
}

/** A step that was taken, beside the best one. */
export interface Verdict {
  readonly turn: Turn;
  readonly played: Advice;
  readonly best: Advice;
}

export function bestStep({ board, piece }: Turn): Advice {
  if (piece) {
    const solution = new Solver().solve({ board, piece });
    return { step: solution.place, outcome: outcomeOf(solution) };
  }
  const solution = new Solver().solvePick(board);
  return { step: solution.give, outcome: outcomeOf(solution) };
}

function outcomeOfStep(turn: Turn, step: Step): Outcome {
  const next = turnAfter(turn, step);
  if (!next) throw new RangeError(`${step} is against the rules here`);
  if (isOver(next.board)) return findWins(next.board).length > 0 ? winIn(1) : DRAW;
  const { outcome } = bestStep(next);
  return isPick(step) ? opposite(outcome) : beforePlacing(outcome);
}

export function judge(turn: Turn, step: Step): Verdict {
  return { turn, played: { step, outcome: outcomeOfStep(turn, step) }, best: bestStep(turn) };
}

/** A slower win or a quicker loss is no mistake: the result stays the same. */
export function isMistake({ played, best }: Verdict): boolean {
  return played.outcome.value !== best.outcome.value;
}

/** The opponent's best answer to a mistaken pick: a placement, then a pick unless it ends the game. */
export function refutationOf({ turn, played: { step } }: Verdict): Step[] {
  return isPick(step) ? stepsOf(new Solver().solve({ board: turn.board, piece: step })) : [];
}
