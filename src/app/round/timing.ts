/** Whose time counts, and what is said of it. */

import type { GameName } from '../../core/names.ts';
import type { Codec } from '../../core/play/record.ts';
import type { GameTypes, Round } from '../../core/play/round.ts';
import { type Entry, gameOf, type RoundEntry } from '../../core/progress/entry.ts';
import type { Meeting } from '../../core/progress/times.ts';
import { attemptOf, attemptsBySize, bestOfAttempts, lastMeeting, sizeOf } from '../../core/progress/times.ts';
import { toTenths } from '../../core/text.ts';
import type { Ports } from '../ui/ports.ts';
import type { Start } from './mode.ts';

/** A time counts only at the first meeting with a board that was dealt. */
function isFirstMeeting<G extends GameTypes>({ round, copy, isTyped }: Start<G>, met: Meeting | undefined): boolean {
  if (copy) {
    // Its own interruption was noted as leaving the board, and is no earlier meeting.
    const wasOnlyInterrupted = met === undefined || met === 'left';
    return round.purpose.timed === true && wasOnlyInterrupted;
  }
  const isKnownToPlayer = isTyped || round.purpose.exercise !== undefined;
  return met === undefined && !isKnownToPlayer;
}

/** Marks a round whose time counts. Whoever comes back to a practice board still has the help that they had on it. */
export async function asTimed<G extends GameTypes>(ports: Ports, codec: Codec<G>, start: Start<G>): Promise<Round<G>> {
  const { round } = start;
  const met = lastMeeting(await ports.history.read(), codec.writeStart(round).start);
  const timed = (ports.clock.isWatched && isFirstMeeting(start, met)) || undefined;
  const isPractice = !start.copy && Boolean(round.purpose.ladder || round.purpose.exercise);
  const helped = round.helped || (isPractice && met === 'left with help');
  return { ...round, helped, purpose: { ...round.purpose, timed } };
}

export function noteLeaving<G extends GameTypes>({ history }: Ports, codec: Codec<G>, round: Round<G>): void {
  const helped = round.helped || round.wrongTries > 0;
  if (helped || round.purpose.timed)
    history.add({ kind: 'board-left', start: String(codec.writeStart(round).start), helped });
}

export function describeSize(game: GameName, size: number): string {
  return game === 'shift' ? `par ${size}` : `a win in ${size}`;
}

export function bestTime(entries: readonly Entry[], game: GameName, size: number): number | null {
  return bestOfAttempts(attemptsBySize(entries, game).get(size) ?? []);
}

/** `before` is the history without this round. */
function describeTime(before: readonly Entry[], entry: RoundEntry): string[] {
  const [time, game, size] = [attemptOf(entry), gameOf(entry), sizeOf(entry)];
  if (time === null || size === null) return [];
  const taken = `Your time was ${toTenths(time)}.`;
  if (!entry.timed) return [`${taken} It sets no best, because the board was not new.`];
  const best = bestTime(before, game, size);
  const at = `at ${describeSize(game, size)}`;
  if (best === null || time < best) return [`${taken} That is your best yet ${at}.`];
  return [`${taken} Your best ${at} is ${toTenths(best)}.`];
}

/** Playing on after the end makes a second record, which is no second attempt. */
export async function judgeTime(ports: Ports, made: RoundEntry): Promise<{ entry: RoundEntry; remarks: string[] }> {
  const before = await ports.history.read();
  const entry = lastMeeting(before, made.start) === 'finished' ? { ...made, timed: undefined } : made;
  return { entry, remarks: ports.clock.isWatched ? describeTime(before, entry) : [] };
}
