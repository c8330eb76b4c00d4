/** What a friend says of a game, and how that is set against our own. Nothing of theirs counts but the steps of their own turn. */

import * as v from 'valibot';
import { isCount, parseFields } from '../../checks.ts';
import { current, otherSeat, roundAt } from '../../play/round.ts';
import { type RoundAction, update } from '../../play/update.ts';
import { fail, ok, type Result } from '../../result.ts';
import { readShape, TEXT } from '../../stored.ts';
import { stepsAsPlayed } from '../analysis/review.ts';
import { ownSeat, type Quarto, type QuartoRound, sideAt } from '../rules/game.ts';
import { formatCode, friendRound, parseCode, resignerOf, seatedAt } from './code.ts';

const PROTOCOL = 1;

const STATES = ['playing', 'rematch', 'left', 'full'] as const;

const NOTE = v.object({
  protocol: v.literal(PROTOCOL),
  state: v.picklist(STATES),
  code: v.optional(TEXT),
  seat: v.optional(v.picklist(['first', 'second'])),
});

/** What each side of a live game tells the other, again and again: all that it knows. So a lost note costs nothing. */
export interface Note {
  /** From the reader's seat. A guest has none until the host has told it. */
  readonly round: QuartoRound | undefined;
  /** `full` turns a second guest away. */
  readonly state: (typeof STATES)[number];
}

export function formatNote({ round, state }: Note): string {
  const game = round ? { code: formatCode(round), seat: ownSeat(round.settings.seats) } : {};
  return JSON.stringify({ protocol: PROTOCOL, state, ...game });
}

/** An error never quotes the note, because no text of the other side may reach the screen. */
export function parseNote(json: string): Result<Note> {
  const unreadable = fail('the other side sent something that is no part of a game');
  const fields = parseFields(json);
  if (!fields.ok) return unreadable;
  const { protocol } = fields.value;
  if (isCount(protocol) && protocol > PROTOCOL) {
    return fail('your friend has a newer gridgames, with a newer protocol; update yours, or play by message');
  }
  const note = readShape(NOTE, fields.value);
  if (!note.ok) return unreadable;
  const { state, code, seat } = note.value;
  if (code === undefined) return ok({ state, round: undefined });
  const round = parseCode(code);
  return round.ok && seat ? ok({ state, round: seatedAt(otherSeat(seat), round.value) }) : unreadable;
}

export type Mismatch = 'same' | 'older' | 'other game' | 'changed' | 'beyond their turn';

export type Following =
  | { readonly kind: 'news'; readonly action: RoundAction<Quarto> & { kind: 'play' | 'resign' } }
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
  if (steps.length > 0) return { kind: 'news', action: { kind: 'play', steps } };
  // A resignation may have crossed a step of ours on the way.
  if (resignerOf(theirs)) return { kind: 'news', action: { kind: 'resign', seat: otherSeat(seat) } };
  return { kind: theirs.steps.length < known ? 'older' : 'same' };
}

/** A rematch has the next number, and the other side picks first. */
export function friendRematch(last: QuartoRound): QuartoRound {
  const starter = sideAt(last.settings.seats, 'second');
  return friendRound(current(last).rules, Number(last.settings.seed) + 1, starter);
}

/**
 * The one rule for endings that have crossed on the way: a resignation stands where it was made, and later steps are
 * dropped. Of two, the one after fewer steps stands, or else that of the side that picked first.
 */
export function settled(own: QuartoRound, theirs: QuartoRound): QuartoRound {
  const seat = otherSeat(ownSeat(own.settings.seats));
  const count = theirs.steps.length;
  if (!own.ending || !isSameGame(own, theirs) || resignerOf(theirs) !== seat || stepsAsPlayed(theirs, own) < count) {
    return own;
  }
  const isTie = count === own.steps.length && resignerOf(own) !== undefined;
  if (isTie && seat === 'second') return own;
  return update({ ...roundAt(own, count), undone: [] }, { kind: 'resign', seat }).round;
}
