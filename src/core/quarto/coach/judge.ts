/** The true outcome of turns and steps, always for the side that acts. */
import { type History, replay } from '../../history.ts';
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

/** The best step of a turn, or undefined once the game is over. This is all the searching that judging needs. */
export function adviceAt(turn: Turn): Advice | undefined {
  return isOver(turn.board) ? undefined : bestStep(turn);
}

function outcomeOfStep(step: Step, next: Turn, bestNext: Advice | undefined): Outcome {
  if (!bestNext) return findWins(next.board).length > 0 ? winIn(1) : DRAW;
  return isPick(step) ? opposite(bestNext.outcome) : beforePlacing(bestNext.outcome);
}

/** A verdict on each step, from `adviceAt` of each state. A state is solved once, and serves two steps. */
export function verdictsOf({ states, steps }: History<Turn, Step>, advice: readonly (Advice | undefined)[]): Verdict[] {
  return steps.map((step, index) => ({
    turn: states[index],
    played: { step, outcome: outcomeOfStep(step, states[index + 1], advice[index + 1]) },
    best: advice[index] as Advice,
  }));
}

export function judge(turn: Turn, step: Step): Verdict {
  const history = replay(turn, [step], turnAfter);
  if (!history) throw new RangeError(`${step} is against the rules here`);
  return verdictsOf(history, history.states.map(adviceAt))[0];
}

/** A slower win or a quicker loss is no mistake: the result stays the same. */
export function isMistake({ played, best }: Verdict): boolean {
  return played.outcome.value !== best.outcome.value;
}

/** The opponent's best answer to a mistaken pick: a placement, then a pick unless it ends the game. */
export function refutationOf({ turn, played: { step } }: Verdict): Step[] {
  return isPick(step) ? stepsOf(new Solver().solve({ board: turn.board, piece: step })) : [];
}
