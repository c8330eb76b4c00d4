/** Sets the game as a friend has it against our own. Nothing of theirs counts but the steps of their own turn. */

import { otherSeat } from '../../play/game.ts';
import { current } from '../../play/round.ts';
import type { Intent } from '../../play/update.ts';
import type { Entry } from '../../progress/entry.ts';
import { stepsAsPlayed } from '../analysis/review.ts';
import type { Quarto, QuartoRound } from '../rules/game.ts';
import { formatStep } from '../rules/notation.ts';
import { ownSeat, sideAt } from '../rules/seats.ts';
import { friendRound, resignerOf } from './code.ts';

export type Mismatch = 'same' | 'older' | 'other game' | 'changed' | 'beyond their turn';

export type Following =
  | { readonly kind: 'news'; readonly intent: Intent<Quarto> & { kind: 'play' | 'resign' } }
  | { readonly kind: Mismatch };

export function isSameGame(own: QuartoRound, theirs: QuartoRound): boolean {
  return own.settings.seed === theirs.settings.seed && current(own).rules === current(theirs).rules;
}

/** Gives the next thing that the friend has done. Their steps come before their resignation. */
export function follow(own: QuartoRound, theirs: QuartoRound): Following {
  if (!isSameGame(own, theirs)) return { kind: 'other game' };
  const known = own.steps.length;
  if (stepsAsPlayed(own, theirs) < Math.min(known, theirs.steps.length)) return { kind: 'changed' };
  const seat = ownSeat(own.settings.seats);
  const steps = theirs.steps.slice(known);
  const actors = [...steps.map((_, index) => theirs.states[known + index].seat), resignerOf(theirs)];
  if (actors.includes(seat)) return { kind: 'beyond their turn' };
  if (steps.length > 0) return { kind: 'news', intent: { kind: 'play', steps } };
  // A resignation may have crossed a step of ours on the way.
  if (resignerOf(theirs)) return { kind: 'news', intent: { kind: 'resign', seat: otherSeat(seat) } };
  return { kind: theirs.steps.length < known ? 'older' : 'same' };
}

/** A rematch has the next number, and the other side picks first. */
export function friendRematch(last: QuartoRound): QuartoRound {
  const starter = sideAt(last.settings.seats, 'second');
  return friendRound(current(last).rules, Number(last.settings.seed) + 1, starter);
}

/** Numbers come again after a while, so the first pick has to agree too. The seat and the later steps need not. */
export function isRecordOf(round: QuartoRound, entry: Entry): boolean {
  if (entry.kind !== 'friend' || entry.seed !== round.settings.seed || entry.rules !== current(round).rules.name)
    return false;
  return !entry.moves || round.steps.length === 0 || entry.moves.startsWith(formatStep(round.steps[0]));
}
