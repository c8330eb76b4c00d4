/** Hints, reviews and corrections in words. The facts come from the core's coach. */

import { afterGiving, type Layout, piecesLeft, type Threat, threatsOf } from '../../core/quarto/board.ts';
import { type Advice, isMistake, type Verdict } from '../../core/quarto/coach/judge.ts';
import { type Reason, reasonFor } from '../../core/quarto/coach/reasons.ts';
import type { Settings } from '../../core/quarto/game.ts';
import { formatCell } from '../../core/quarto/notation.ts';
import { formatOutcome, type Outcome, rank } from '../../core/quarto/outcome.ts';
import { propertiesOf } from '../../core/quarto/piece.ts';
import { isPick, moveNumber, type Step } from '../../core/quarto/state.ts';
import { listed, sentence } from '../../core/text.ts';
import { seatName } from './words.ts';

export function nameOf(step: Step): string {
  return isPick(step) ? step : formatCell(step);
}

export function doing({ piece }: Layout, step: Step): string {
  return isPick(step) ? `giving ${step}` : `placing ${piece} at ${formatCell(step)}`;
}

function prospect(outcome: Outcome): string {
  if (outcome.value === 'draw') return 'you can hold a draw';
  if (outcome.value === 'win') return `you can force a win in ${outcome.placements}`;
  return `it is a loss in ${outcome.placements} against best play, and no move lasts longer`;
}

function danger({ shared, name }: Threat): string {
  return `any ${listed(shared, 'or')} piece completes ${name}`;
}

function explain(reason: Reason): string {
  switch (reason.kind) {
    case 'completes':
      return `It completes ${reason.threat.name}, all ${listed(reason.threat.shared)}.`;
    case 'blocks':
      return `It closes ${reason.line.name}, where three pieces share a property.`;
    case 'corners':
      return 'This way your opponent runs out of safe pieces to give you.';
    case 'dangers':
      return `${reason.safeLeft === 0 ? 'No piece is safe' : 'Take care'}: ${reason.threats.map(danger).join('; ')}.`;
  }
}

export function describeHint(state: Layout, advice: Advice): string[] {
  const { step, outcome } = advice;
  const reason = reasonFor(state, advice);
  const hint = `Hint: ${isPick(step) ? 'give' : 'place at'} ${nameOf(step)} - ${prospect(outcome)}.`;
  return reason ? [hint, explain(reason)] : [hint];
}

export function describePieces(state: Layout): string[] {
  const pieces = piecesLeft(state).map((piece) => {
    const lines = threatsOf(afterGiving(state, piece)).map(({ name }) => name);
    const words = propertiesOf(piece).join(', ');
    return `${piece}  ${words}${lines.length > 0 ? ` - wins at once for whoever gets it: ${listed(lines)}` : ''}`;
  });
  return pieces.length > 0 ? pieces : ['No other piece is left.'];
}

function change({ state, played, best }: Verdict): string {
  return `${doing(state, played.step)} turned a ${formatOutcome(best.outcome)} into a ${formatOutcome(played.outcome)}`;
}

function better({ best }: Verdict): string {
  return `${nameOf(best.step)} ${best.outcome.value === 'win' ? 'kept the win' : 'held the draw'}`;
}

function describeMistake(mistake: Verdict, settings: Settings): string {
  const { state } = mistake;
  return `Move ${moveNumber(state)}: ${change(mistake)}; ${better(mistake)}. (Played by ${seatName(state.seat, settings)}.)`;
}

/** The same with who made it first, because it stands under the other side's result as often as not. */
export function describeMoment(mistake: Verdict, settings: Settings): string {
  const { state } = mistake;
  return sentence(
    `${seatName(state.seat, settings)} slipped at move ${moveNumber(state)}: ${change(mistake)}; ${better(mistake)}`,
  );
}

export function listMistakes(verdicts: readonly Verdict[], settings: Settings): string[] {
  const mistakes = verdicts.filter(isMistake).map((mistake) => describeMistake(mistake, settings));
  return [mistakes.length > 0 ? 'Review:' : 'Review: no move changed the outcome.', ...mistakes];
}

export function summarizeMistakes(verdicts: readonly Verdict[]): string[] {
  const moves = new Set(verdicts.filter(isMistake).map(({ state }) => String(moveNumber(state))));
  return [
    moves.size > 0
      ? `The outcome changed at move ${listed([...moves])}; goto N jumps.`
      : 'No move changed the outcome.',
  ];
}

export function describeVerdict(verdict: Verdict, settings: Settings): string {
  if (isMistake(verdict)) return describeMistake(verdict, settings);
  const { state, played, best } = verdict;
  const quicker =
    rank(best.outcome) > rank(played.outcome) ? `; ${nameOf(best.step)} was a ${formatOutcome(best.outcome)}` : '';
  const outcome = `a ${formatOutcome(played.outcome)} for ${seatName(state.seat, settings)}`;
  return `Move ${moveNumber(state)}: ${doing(state, played.step)} is ${outcome}${quicker}.`;
}

/** The step that a review has not reached yet, without giving away a better one. */
export function describeComing(verdict: Verdict, settings: Settings): string {
  const { state, played } = verdict;
  return `Next: ${seatName(state.seat, settings)}, ${doing(state, played.step)}${isMistake(verdict) ? ', a mistake' : ''}.`;
}

/** Why a try at a puzzle fails, without giving the answer away. */
export function describeWrongTry({ state, played, best }: Verdict, defence: readonly Step[]): string[] {
  const { step, outcome } = played;
  const result = outcome.value === 'draw' ? 'only draws' : `leads to a ${formatOutcome(outcome)}`;
  const [place, give] = isPick(step) ? defence.slice(1).map(nameOf) : [];
  const [threat] = isPick(step) ? threatsOf(afterGiving(state, step)) : [];
  const reply = place
    ? `The computer would put it at ${place}${give ? ` and hand you ${give}` : ''}.`
    : `No pick after that ${best.outcome.value === 'win' ? 'forces a win' : 'holds the draw'}.`;
  return [
    `Not quite: ${doing(state, step)} ${result}.`,
    `${threat ? `Take care: ${danger(threat)}.` : reply} Try again.`,
  ];
}

export function describeSlowerWin({ played, best }: Verdict): string {
  const [slow, quick] = [played, best].map(({ outcome }) => formatOutcome(outcome));
  return `That is a ${slow}, so it stands. To look for the ${quick}, type undo.`;
}
