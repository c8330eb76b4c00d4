/** A game as it was played, beside the one line that is being tried. */

import { isOwnTurn, roundAt } from '../../play/round.ts';
import { fail, ok, type Result } from '../../result.ts';
import { mapInPieces, type Work } from '../../work.ts';
import { winsAtOnce } from '../engine/bits.ts';
import type { Layout } from '../rules/board.ts';
import { hasPiece, piecesDown, piecesLeft } from '../rules/board.ts';
import { against, ownSeat, PIECE_GAME, type QuartoRound, sideAt } from '../rules/game.ts';
import { formatLayout } from '../rules/notation.ts';
import { type Outcome, opposite, type ReviewedStep } from '../rules/outcome.ts';
import { legalSteps, moveNumber, sameStep, stateAfter } from '../rules/state.ts';
import { bestStep, isMistake, type Verdict, verdictsOf } from './judge.ts';
import { bestLine, keeps } from './proof.ts';

export function* reviewedSteps(round: QuartoRound): Work<ReviewedStep[]> {
  const reviewed: ReviewedStep[] = [];
  for (const verdict of yield* verdictsOf(round)) {
    const { state, played, best } = verdict;
    const loses = isMistake(verdict) && played.outcome.value === 'loss';
    reviewed.push({
      move: moveNumber(state),
      side: sideAt(round.settings.seats, state.seat),
      ...played,
      best: best.step,
      bestOutcome: best.outcome,
      mistake: isMistake(verdict),
      ...(loses && { line: yield* bestLine(stateAfter(state, played.step)) }),
    });
  }
  return reviewed;
}

/** The last mistake, after which the outcome stayed as it was. */
export function decidingMoment(verdicts: readonly Verdict[]): Verdict | undefined {
  return verdicts.findLast(isMistake);
}

/** The game with so many steps in force, and the player in both seats. */
export function forStudy(played: QuartoRound, count: number): QuartoRound {
  return roundAt({ ...played, game: { ...PIECE_GAME, isAtKeyboard: undefined }, undone: [] }, count);
}

/** From a position of a review, against the computer.   */
export function forPlayingOn(studied: QuartoRound): QuartoRound {
  return { ...against('computer', studied), game: PIECE_GAME, undone: [], purpose: {} };
}

/** How many of the steps in force are those that were played. */
export function stepsAsPlayed({ steps }: QuartoRound, played: QuartoRound): number {
  const turnOff = steps.findIndex((step, index) => !sameStep(step, played.steps[index]));
  return turnOff < 0 ? steps.length : turnOff;
}

export function isTrying(studied: QuartoRound, played: QuartoRound): boolean {
  return stepsAsPlayed(studied, played) < studied.steps.length;
}

/** How many steps lead to just after a move, and so include the pick that follows its placement. */
export function stepsThroughMove({ states, steps }: QuartoRound, move: number): Result<number> {
  const [first, last] = [states[0], states[steps.length]].map(({ board }) => piecesDown(board));
  if (move < first || move > last) return fail(`this game has moves ${first} to ${last}`);
  return ok(states.slice(0, -1).filter((state) => moveNumber(state) <= move).length);
}

export type MoveOutcome = { readonly move: number | undefined; readonly value: Outcome['value'] };

/** How the game stood for `you` with best play: at its start, which has no number, and after each move. */
export function outcomesByMove({ settings }: QuartoRound, verdicts: readonly Verdict[]): MoveOutcome[] {
  const values = new Map<number | undefined, Outcome['value']>();
  for (const { state, played, best } of verdicts) {
    const forYou = (outcome: Outcome): Outcome =>
      state.seat === ownSeat(settings.seats) ? outcome : opposite(outcome);
    if (values.size === 0) values.set(undefined, forYou(best.outcome).value);
    values.set(moveNumber(state), forYou(played.outcome).value);
  }
  return [...values].map(([move, value]) => ({ move, value }));
}

/** The decision at which the smallest share of steps kept the outcome. `count` steps lead to it. */
export interface HardestMoment {
  readonly count: number;
  readonly held: number;
  readonly all: number;
}

/** Undefined if no step of the player's could have gone wrong. */
export function* hardestMoment(played: QuartoRound, verdicts: readonly Verdict[]): Work<HardestMoment | undefined> {
  let hardest: HardestMoment | undefined;
  for (const [count, { state, best }] of verdicts.entries()) {
    const isObvious = hasPiece(state) && (winsAtOnce(state) || piecesLeft(state).length === 0);
    if (!isOwnTurn(played, state) || best.outcome.value === 'loss' || isObvious) continue;
    const holding = yield* mapInPieces(legalSteps(state), (step) => keeps(state, step, best.outcome.value));
    const held = holding.filter(Boolean).length;
    const all = holding.length;
    if (held / all < (hardest ? hardest.held / hardest.all : 1)) hardest = { count, held, all };
  }
  return hardest;
}

/** Where the win of a mistake is to be found: before it if it gave a win away, and else once its move has been made. */
export function winnersPosition({ states }: QuartoRound, { state, played, best }: Verdict): Layout {
  if (best.outcome.value === 'win') return state;
  const after = stateAfter(state, played.step);
  if (after.piece) return after;
  const index = states.indexOf(state);
  const goesOn = index >= 0 && formatLayout(states[index + 1] ?? state) === formatLayout(after);
  return (goesOn && states[index + 2]) || stateAfter(after, bestStep(after).step);
}
