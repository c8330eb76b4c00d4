/** A game that you have with a friend: its file, and the one rule for what may replace it. */

import * as v from 'valibot';
import { isCount, parseFields } from '../../checks.ts';
import { current, isOwnTurn, otherSeat, type Seat } from '../../play/round.ts';
import { fail, ok, type Result } from '../../result.ts';
import { COUNT, MARK, readShape, type Shaped, TEXT, TIME } from '../../stored.ts';
import { visible } from '../../text.ts';
import { stepsAsPlayed } from '../analysis/review.ts';
import { ownSeat, type QuartoRound } from '../rules/game.ts';
import { formatCode, parseCode, resignerOf, seatedAt } from './code.ts';
import { isSameGame, settled } from './protocol.ts';

const FORMAT = 1;

const FILE = v.object({
  format: v.literal(FORMAT),
  code: TEXT,
  seat: v.picklist(['first', 'second']),
  name: v.optional(TEXT),
  /** How many of its steps the friend is known to have. Those cannot be taken back. */
  shared: COUNT,
  /** When its last step was made. */
  changed: TIME,
  /** The last code of the game whose rematch it is. */
  after: v.optional(TEXT),
  /** It is hosted, and nobody has joined yet. */
  isInvitation: MARK,
});

export interface KeptGame extends Omit<Shaped<typeof FILE>, 'format' | 'code' | 'seat'> {
  /** From your own seat. */
  readonly round: QuartoRound;
}

/** The rules and the number, which start the name of the game's file. Two games can have the same. */
export function numberedName(round: QuartoRound): string {
  return `${current(round).rules.name}-${round.settings.seed}`;
}

export function seatIn({ settings }: QuartoRound): Seat {
  return ownSeat(settings.seats);
}

export function formatKept({ round, name, shared, changed, after, isInvitation }: KeptGame): string {
  const fields = { code: formatCode(round), seat: seatIn(round), name, shared, changed, after, isInvitation };
  return `${JSON.stringify({ format: FORMAT, ...fields }, null, 2)}\n`;
}

export function parseKept(json: string): Result<KeptGame> {
  const stored = parseFields(json);
  if (!stored.ok) return stored;
  if (isCount(stored.value.format) && stored.value.format > FORMAT) return fail('it has a newer format');
  const file = readShape(FILE, stored.value);
  if (!file.ok) return file;
  const { code, seat, name, shared, changed, after, isInvitation } = file.value;
  const round = parseCode(code);
  if (!round.ok) return round;
  return ok({ round: seatedAt(seat, round.value), name: name && visible(name), shared, changed, after, isInvitation });
}

/** How many steps there are up to the friend's last. */
export function stepsThroughTheirs(round: QuartoRound): number {
  return round.states.slice(0, -1).findLastIndex(({ seat }) => seat !== seatIn(round)) + 1;
}

/** How many steps have left this machine. Only a placement whose turn goes on has not. */
export function stepsSent({ round, shared }: Pick<KeptGame, 'round' | 'shared'>): number {
  return isOwnTurn(round) && !round.ending ? Math.max(shared, stepsThroughTheirs(round)) : round.steps.length;
}

/** Nobody plays on from a point at which they have resigned. */
function outlastsResignation(round: QuartoRound, resigned: QuartoRound): boolean {
  return round.states.slice(resigned.steps.length, -1).some(({ seat }) => seat === resignerOf(resigned));
}

/** Whether the two can be one game, of which one has all the steps of the other. */
export function isOneLine(one: QuartoRound, other: QuartoRound): boolean {
  if (!isSameGame(one, other) || outlastsResignation(one, other) || outlastsResignation(other, one)) return false;
  return stepsAsPlayed(one, other) === Math.min(one.steps.length, other.steps.length);
}

/**
 * A kept game has one seat, and only grows. Steps leave it in two ways: an `undo` of a placement that was never
 * sent, and a friend's resignation that has crossed the player's last turn on the way.
 */
export function mayReplace(kept: KeptGame, round: QuartoRound, isUndo: boolean): boolean {
  const own = kept.round;
  if (seatIn(round) !== seatIn(own) || !isOneLine(own, round)) return false;
  if (own.ending) return formatCode(settled(own, round)) === formatCode(round);
  if (round.steps.length >= own.steps.length) return true;
  if (resignerOf(round) === otherSeat(seatIn(own))) return round.steps.length >= stepsThroughTheirs(own);
  return isUndo && round.steps.length >= stepsSent(kept);
}
