/** Which puzzles are against the clock, and what is said of their times. */

import type { GameName } from '../core/names.ts';
import type { Parts } from '../core/play/game.ts';
import type { Codec } from '../core/play/record.ts';
import type { Round } from '../core/play/round.ts';
import { type Entry, gameOf, type RoundEntry } from '../core/progress/entry.ts';
import { attemptOf, attemptsBySize, bestOfAttempts, lastMeeting, sizeOf } from '../core/progress/times.ts';
import { toTenths } from '../core/text.ts';
import { type Answer, answer } from './answers.ts';
import type { Onward, Source } from './dialogue/dialogue.ts';
import type { Ports } from './ports.ts';
import type { Listener } from './round/loop.ts';
import type { Tellers } from './round/presenter.ts';
import { switchCommand } from './settings.ts';
import { type Begun, type Sitting, sit } from './sitting.ts';
import type { Captions } from './views.ts';

/** Marks a round whose time counts. Whoever comes back to a practice board still has the help that they had on it. */
async function againstClock<P extends Parts>(
  ports: Ports,
  codec: Codec<P>,
  begun: Begun<P>,
  source: Source,
): Promise<Begun<P>> {
  const { round, copy, isTyped } = begun;
  const met = lastMeeting(await ports.history.read(), codec.writeStart(round).start);
  const isFirst = copy ? round.purpose.timed && (!met || met === 'left') : !met && !isTyped && !round.purpose.exercise;
  const timed = (ports.clock.isWatched && isFirst) || undefined;
  const helped = round.helped || (source.kind === 'training' && met === 'left with help');
  return { ...begun, round: { ...round, helped, purpose: { ...round.purpose, timed } } };
}

/** A running clock can be hidden, for those whom it hurries. */
export function clockOn<P extends Parts>({ habits }: Ports, { shownMs, ending }: Round<P>): Captions['clock'] {
  return ending || habits.switches.clock ? { ms: shownMs, isRunning: !ending } : undefined;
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
  return [
    best === null || time < best
      ? `${taken} That is your best yet ${at}.`
      : `${taken} Your best ${at} is ${toTenths(best)}.`,
  ];
}

/** Plays a puzzle against the clock, and says its time. In a sprint, the ending leads straight on. */
export async function sitTimed<P extends Parts>(
  ports: Ports,
  sitting: Sitting<P>,
  begun: Begun<P>,
  source: Source,
): Promise<Answer<Onward>> {
  const { codec, presenter } = sitting;
  let remarks: readonly string[] = [];
  const entryOf = async (round: Round<P>, now: string): Promise<RoundEntry | undefined> => {
    const own = await sitting.entryOf(round, now);
    const before = await ports.history.read();
    // Playing on after the end makes a second record, which is no second attempt.
    const entry = own && lastMeeting(before, own.start) === 'finished' ? { ...own, timed: undefined } : own;
    remarks = entry && ports.clock.isWatched ? describeTime(before, entry) : [];
    if (entry && source.kind === 'sprint') source.hear(entry);
    return entry;
  };
  const ended: Tellers<P>['ended'] = async (event, round) => {
    await presenter.tell.ended?.(event, round);
    ports.front.show({ kind: 'remarks', lines: remarks });
  };
  const noteLeaving: Listener<P> = (event, round) => {
    const helped = round.helped || round.wrongTries > 0;
    if (event.kind !== 'left' || !(helped || round.purpose.timed)) return;
    ports.history.add({ kind: 'board-left', start: String(codec.writeStart(round).start), helped });
  };
  const commands = { ...presenter.commands, clock: switchCommand<P>(ports, 'clock', presenter.show) };
  const timed: Sitting<P> = {
    ...sitting,
    presenter: { ...presenter, commands, hasClock: true, tell: { ...presenter.tell, ended } },
    listeners: [noteLeaving],
    entryOf,
    afterwards: async (round) => (source.kind === 'sprint' ? answer('next') : sitting.afterwards(round)),
  };
  return sit(ports, timed, await againstClock(ports, codec, begun, source));
}
