/** What each side of a live game tells the other, again and again: all that it knows. So a lost note costs nothing. */

import { isCount, isText, oneOf, optionally, parseFields, readFields } from '../../fields.ts';
import { otherSeat } from '../../play/game.ts';
import { fail, ok, type Result } from '../../result.ts';
import type { QuartoRound } from '../rules/game.ts';
import { ownSeat } from '../rules/seats.ts';
import { formatCode, parseCode, seatedAt } from './code.ts';

const PROTOCOL = 1;

const STATES = ['playing', 'rematch', 'left', 'full'] as const;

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
  const shape = {
    protocol: oneOf(PROTOCOL),
    state: oneOf(...STATES),
    code: optionally(isText),
    seat: optionally(oneOf('first', 'second')),
  };
  const note = readFields(fields.value, shape);
  if (!note.ok) return unreadable;
  const { state, code, seat } = note.value;
  if (code === undefined) return ok({ state, round: undefined });
  const round = parseCode(code);
  return round.ok && seat ? ok({ state, round: seatedAt(otherSeat(seat), round.value) }) : unreadable;
}
