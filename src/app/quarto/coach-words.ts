/** Hints, reviews and corrections in words. The facts come from the core's coach. */

import { afterGiving, type Layout, piecesLeft, type Step, threatsOf } from '../../core/quarto/board.ts';
import { type Advice, isMistake, type Verdict } from '../../core/quarto/coach/judge.ts';
import { type Reason, reasonFor } from '../../core/quarto/coach/reasons.ts';
import type { Settings } from '../../core/quarto/game.ts';
import { formatCell } from '../../core/quarto/notation.ts';
import { formatOutcome, type Outcome, rank } from '../../core/quarto/outcome.ts';
import { propertiesOf } from '../../core/quarto/piece.ts';
import { isPick, moveNumber } from '../../core/quarto/state.ts';
import { listed } from '../../core/text.ts';
import { seatName } from './holders.ts';
import { describeThreat } from './preview-words.ts';
import { nameOf } from './words.ts';

export function doing({ piece }: Layout, step: Step): string {
  return isPick(step) ? `giving ${step}` : `placing ${piece} at ${formatCell(step)}`;
}

function prospect(outcome: Outcome): string {
  if (outcome.value === 'draw') return 'you can hold a draw';
  if (outcome.value === 'win') return `you can force a win in ${outcome.placements}`;
  return `it is a loss in ${outcome.placements} against best play, and no move lasts longer`;
}

function describeReason(reason: Reason): string {
  switch (reason.kind) {
    case 'completes':
      return `It completes ${reason.threat.name}, where all four pieces are ${listed(reason.threat.shared)}.`;
    case 'blocks':
      return `It blocks ${reason.line.name}, where one more piece could have won.`;
    case 'corners':
      return 'After that, you win with any piece that your opponent gives you.';
    case 'dangers': {
      const threats = reason.threats.map(describeThreat).join(' ');
      return reason.safeLeft === 0 ? `No piece is safe to give. ${threats}` : threats;
    }
  }
}

export function describeHint(state: Layout, advice: Advice): string[] {
  const { step, outcome } = advice;
  const reason = reasonFor(state, advice);
  const hint = `Hint: ${isPick(step) ? 'give' : 'place at'} ${nameOf(step)} - ${prospect(outcome)}.`;
  return reason ? [hint, describeReason(reason)] : [hint];
}

export function describePieces(state: Layout): string[] {
  const pieces = piecesLeft(state).map((piece) => {
    const lines = threatsOf(afterGiving(state, piece)).map(({ name }) => name);
    const danger = lines.length > 0 ? ` - whoever gets it wins in ${listed(lines, 'or')}` : '';
    return `${piece}  ${propertiesOf(piece).join(', ')}${danger}`;
  });
  return pieces.length > 0 ? pieces : ['No other piece is left.'];
}

function describeChange({ state, played, best }: Verdict): string {
  const change = `turned a ${formatOutcome(best.outcome)} into a ${formatOutcome(played.outcome)}`;
  const better = `${nameOf(best.step)} ${best.outcome.value === 'win' ? 'kept the win' : 'held the draw'}`;
  return `${doing(state, played.step)} ${change}; ${better}`;
}

function describeMistake(mistake: Verdict, settings: Settings): string {
  const { state } = mistake;
  return `Move ${moveNumber(state)}: ${describeChange(mistake)}. (Played by ${seatName(state.seat, settings)}.)`;
}

/** The mistake that decided a game, without the lengths that a review gives. */
export function describeTurningPoint({ state, played, best }: Verdict, settings: Settings): string {
  const name = seatName(state.seat, settings);
  const missed = best.outcome.value === 'win' ? 'won' : 'drawn';
  const instead = `${doing(state, best.step)} instead of ${nameOf(played.step)}`;
  return `The game turned at move ${moveNumber(state)}, when ${name} could have ${missed} by ${instead}.`;
}

export function listMistakes(verdicts: readonly Verdict[], settings: Settings): string[] {
  return verdicts.filter(isMistake).map((mistake) => describeMistake(mistake, settings));
}

export function describeVerdict(verdict: Verdict, settings: Settings): string {
  if (isMistake(verdict)) return describeMistake(verdict, settings);
  const { state, played, best } = verdict;
  const couldBeBetter = rank(best.outcome) > rank(played.outcome);
  const better = couldBeBetter ? `; ${nameOf(best.step)} was a ${formatOutcome(best.outcome)}` : '';
  const outcome = `a ${formatOutcome(played.outcome)} for ${seatName(state.seat, settings)}`;
  return `Move ${moveNumber(state)}: ${doing(state, played.step)} is ${outcome}${better}.`;
}

/** The step that a review has not reached yet, without giving away a better one. */
export function describeComing(verdict: Verdict, settings: Settings): string {
  const { state, played } = verdict;
  const deed = isPick(played.step) ? `gave ${played.step}` : `put ${state.piece} at ${nameOf(played.step)}`;
  return `Next, ${seatName(state.seat, settings)} ${deed}${isMistake(verdict) ? ', which was a mistake' : ''}.`;
}

/** Why a try at a puzzle fails, in one line that does not give the answer away. */
export function describeWrongTry({ state, played, best }: Verdict, defence: readonly Step[]): string {
  const { step, outcome } = played;
  if (!isPick(step)) {
    if (best.outcome.placements === 1) return `Not quite: your piece completes no line at ${nameOf(step)}.`;
    const goal = best.outcome.value === 'win' ? 'forces a win' : 'holds the draw';
    return `Not quite: after placing it at ${nameOf(step)}, no piece that you can give ${goal}.`;
  }
  const [threat] = threatsOf(afterGiving(state, step));
  if (threat) return `Not quite: ${step} is ${listed(threat.shared)}, so it would complete ${threat.name}.`;
  const [place, give] = defence.slice(1).map(nameOf);
  const reply = give ? `puts ${step} at ${place} and hands you ${give}` : `puts ${step} at ${place}`;
  return `Not quite: your opponent ${reply}, and ${outcome.value === 'draw' ? 'draws' : 'goes on to win'}.`;
}

export function describeSlowerWin({ played, best }: Verdict): string {
  const slow = `That move still wins, but it is a ${formatOutcome(played.outcome)}.`;
  return `${slow} To look for the ${formatOutcome(best.outcome)}, type undo.`;
}
