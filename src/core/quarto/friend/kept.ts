/** A game that you have with a friend: its file, and what a later sight of the game may change in it. */

import { isCount, isText, oneOf, optionally, parseFields, readFields } from '../../fields.ts';
import { roundOf } from '../../play/record.ts';
import { current, isOwnTurn, otherSeat } from '../../play/round.ts';
import { update } from '../../play/update.ts';
import { isTime } from '../../progress/days.ts';
import type { Entry, RivalEntry, RoundEntry } from '../../progress/entry.ts';
import { ok, type Result } from '../../result.ts';
import { visible } from '../../text.ts';
import { stepsAsPlayed } from '../analysis/review.ts';
import { FRIEND_CODEC } from '../rules/codec.ts';
import { ownSeat, type QuartoRound } from '../rules/game.ts';
import { formatCode, parseCode, resignerOf, seatedAt } from './code.ts';
import { follow, isSameGame, type Mismatch, settled } from './protocol.ts';

const FORMAT = 1;

export interface KeptGame {
  /** From your own seat. */
  readonly round: QuartoRound;
  readonly name?: string;
  /** How many of its steps the friend is known to have. Those cannot be taken back. */
  readonly shared: number;
  /** When its last step was made. */
  readonly changed: string;
  /** It has ended live, and the friend has yet to confirm how. */
  readonly isUnrecorded?: true;
}

export function gameId(round: QuartoRound): string {
  return `${current(round).rules.name}-${round.settings.seed}`;
}

export function formatKept({ round, ...rest }: KeptGame): string {
  const seat = ownSeat(round.settings.seats);
  return `${JSON.stringify({ format: FORMAT, code: formatCode(round), seat, ...rest }, null, 2)}\n`;
}

/** `newer` stands for a file that a later version wrote. */
export function parseKept(json: string): Result<KeptGame | 'newer'> {
  const stored = parseFields(json);
  if (!stored.ok) return stored;
  if (isCount(stored.value.format) && stored.value.format > FORMAT) return ok('newer');
  const shape = {
    format: oneOf(FORMAT),
    code: isText,
    seat: oneOf('first', 'second'),
    name: optionally(isText),
    shared: isCount,
    changed: isTime,
    isUnrecorded: optionally(oneOf(true)),
  };
  const fields = readFields(stored.value, shape);
  if (!fields.ok) return fields;
  const { code, seat, name, shared, changed, isUnrecorded } = fields.value;
  const round = parseCode(code);
  if (!round.ok) return round;
  return ok({ round: seatedAt(seat, round.value), name: name && visible(name), shared, changed, isUnrecorded });
}

/** Numbers come again after a while, so once a game has ended, its first pick has to agree too. */
export function belongsTo(kept: QuartoRound, round: QuartoRound): boolean {
  const [one, other] = [kept.steps.at(0), round.steps.at(0)];
  return isSameGame(kept, round) && (!kept.ending || !one || !other || one === other);
}

/** A record holds no resignation, but its result shows one. */
export function roundOfRecord(entry: RoundEntry): QuartoRound | undefined {
  const round = roundOf(FRIEND_CODEC, { ...entry });
  if (!round.ok) return undefined;
  const own = ownSeat(round.value.settings.seats);
  return update(round.value, { kind: 'resign', seat: entry.result === 'win' ? otherSeat(own) : own }).round;
}

/** The game as the history has it, if it has ended. The seat and the later steps need not agree. */
export function recordedGame(entries: readonly Entry[], round: QuartoRound): QuartoRound | undefined {
  const records = entries.filter(
    (entry): entry is RivalEntry => entry.kind === 'friend' && entry.seed === round.settings.seed,
  );
  return records.flatMap((entry) => roundOfRecord(entry) ?? []).find((recorded) => belongsTo(recorded, round));
}

/** How many steps there are up to the friend's last. */
export function stepsThroughTheirs({ states, settings }: QuartoRound): number {
  return states.slice(0, -1).findLastIndex(({ seat }) => seat !== ownSeat(settings.seats)) + 1;
}

/** Whether a round says more of a game than is kept. A turn that the friend has not answered may be played anew. */
export function supersedes(round: QuartoRound, kept: KeptGame, isJustPlayed: boolean): boolean {
  if (kept.round.ending) return false;
  const common = stepsAsPlayed(round, kept.round);
  if (isJustPlayed) return common >= kept.shared || round.ending !== undefined;
  return round.ending !== undefined || (common === kept.round.steps.length && round.steps.length > common);
}

export type Receipt = Mismatch | 'news' | 'own' | 'ended';

/** What a code is to the game that it belongs to, and the game as it then stands. The seat never changes. */
export function receive(own: QuartoRound, theirs: QuartoRound): { round: QuartoRound; receipt: Receipt } {
  const found = follow(own, theirs);
  const isForFriend = ownSeat(theirs.settings.seats) !== ownSeat(own.settings.seats);
  const isKnown = stepsAsPlayed(theirs, own) === theirs.steps.length;
  if (isForFriend && isKnown) return { round: own, receipt: 'own' };
  if (own.ending) return { round: own, receipt: 'ended' };
  // The friend's latest code is still their latest while you are in the middle of your turn.
  if (found.kind === 'older' && isOwnTurn(own) && theirs.steps.length >= stepsThroughTheirs(own))
    return { round: own, receipt: 'same' };
  if (found.kind !== 'news') return { round: own, receipt: found.kind };
  const played = update(own, found.intent).round;
  const resigner = resignerOf(theirs);
  const round = resigner ? settled(update(played, { kind: 'resign', seat: resigner }).round, theirs) : played;
  return { round, receipt: 'news' };
}
