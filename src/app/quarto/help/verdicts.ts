/** The solver's verdicts in words: for reviews, and for wrong tries at a puzzle. */

import type { OpponentName } from '../../../core/names.ts';
import { isLevel, type Level } from '../../../core/names.ts';
import { isOwnTurn } from '../../../core/play/round.ts';
import { opponentOf } from '../../../core/progress/standing.ts';
import { isMistake, ownMistakes, type Verdict, verdictsOf } from '../../../core/quarto/analysis/judge.ts';
import { decidingMoment } from '../../../core/quarto/analysis/review.ts';
import { StepFacts } from '../../../core/quarto/method/facts.ts';
import type { Layout, Step } from '../../../core/quarto/rules/board.ts';
import { ownSeat, type QuartoRound, rivalIn, type Settings } from '../../../core/quarto/rules/game.ts';
import { formatCell, formatLayout } from '../../../core/quarto/rules/notation.ts';
import { formatOutcome, rank } from '../../../core/quarto/rules/outcome.ts';
import { isPick, moveNumber } from '../../../core/quarto/rules/state.ts';
import { listed } from '../../../core/text.ts';
import { finish } from '../../../core/work.ts';
import { levelIn, nameOf, seatName } from '../view/words.ts';

export function doing({ piece }: Layout, step: Step): string {
  return isPick(step) ? `giving ${step}` : `placing ${piece} at ${formatCell(step)}`;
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

/** The mistake that decided a game, in one row of a screen. */
function describeTurningPoint({ state, best }: Verdict, settings: Settings): string {
  const missed = best.outcome.value === 'win' ? 'won' : 'drawn';
  const how = isPick(best.step) ? `by giving ${best.step}` : `at ${nameOf(best.step)}`;
  return `The game turned at move ${moveNumber(state)}: ${seatName(state.seat, settings)} could have ${missed} ${how}.`;
}

function countsAgainst({ states, settings }: QuartoRound): OpponentName {
  return opponentOf({ ...settings, start: formatLayout(states[0]) });
}

const GOOD_DRAWS: Partial<Record<Level, string>> = {
  hard: 'A draw against hard is a success',
  perfect: 'A draw is the best that anyone can do against perfect',
};

/** What a game that has ended was good for, if anything. Whoever resigns has left the rest unplayed. */
export function describePraise(round: QuartoRound): string[] {
  const { settings, ending, states } = round;
  const hasResigned = ending?.gaveUp && ending.winner !== ownSeat(settings.seats);
  if (hasResigned || !states.slice(0, -1).some((state) => isOwnTurn(round, state))) return [];
  const isFlawless = ownMistakes(round, finish(verdictsOf(round))).length === 0;
  const opponent = levelIn(settings) && countsAgainst(round);
  const success = ending?.winner || !isLevel(opponent) ? undefined : GOOD_DRAWS[opponent];
  if (success) return [`${success}${isFlawless ? ', and you made no mistake' : ''}.`];
  if (!isFlawless) return [];
  return [rivalIn(settings.seats) === 'player 2' ? 'Neither side made a mistake.' : 'You made no mistake.'];
}

/** What a game against the computer counts for, where that is not the level at which it ended. */
export function describeCounting(round: QuartoRound): string[] {
  const level = levelIn(round.settings);
  const opponent = countsAgainst(round);
  if (!level || opponent === level) return [];
  if (opponent === 'person') return ['This game began from a position or from typed moves, so it counts for no level.'];
  if (opponent === 'unknown')
    return ['The save of an older version does not say who played, so this game counts for no level.'];
  if (opponent === 'bot') return ['Your bot played in this game, so it counts for no level.'];
  return [`This game counts for ${opponent}, the weakest level that played in it.`];
}

/** What stays under the last board: what the player did well, or else the mistake that decided the game. */
export function remarksOnGame(round: QuartoRound, verdicts: readonly Verdict[]): string[] {
  const moment = decidingMoment(verdicts);
  const praise = describePraise(round);
  return moment && praise.length === 0 ? [describeTurningPoint(moment, round.settings)] : praise;
}

export function listMistakes(verdicts: readonly Verdict[], settings: Settings): string[] {
  const mistakes = verdicts.filter(isMistake).map((mistake) => describeMistake(mistake, settings));
  return mistakes.length > 0 ? ['Review:', ...mistakes] : ['Review: no move changed the outcome.'];
}

/** For a review, which opens at the one that was `deciding`. */
export function describeOtherMistakes(
  verdicts: readonly Verdict[],
  deciding: Verdict | undefined,
  settings: Settings,
): string[] {
  const mistakes = verdicts.filter(isMistake);
  if (mistakes.length === 0) return ['No move changed the outcome.'];
  return mistakes.filter((mistake) => mistake !== deciding).map((mistake) => describeMistake(mistake, settings));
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
  const [threat] = new StepFacts(state, step).completes;
  if (threat) return `Not quite: ${step} is ${listed(threat.shared)}, so it would complete ${threat.name}.`;
  const [place, give] = defence.slice(1).map(nameOf);
  const reply = give ? `puts ${step} at ${place} and hands you ${give}` : `puts ${step} at ${place}`;
  return `Not quite: your opponent ${reply}, and ${outcome.value === 'draw' ? 'draws' : 'goes on to win'}.`;
}

export function describeSlowerWin({ played, best }: Verdict): string {
  const slow = `That move still wins, but it is a ${formatOutcome(played.outcome)}.`;
  return `${slow} To look for the ${formatOutcome(best.outcome)}, type undo.`;
}
