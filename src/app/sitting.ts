/** One sitting at any game: the round, its record and its recovery copy, and what comes after it. */

import type { GameName } from '../core/names.ts';
import type { Parts } from '../core/play/game.ts';
import type { Codec } from '../core/play/record.ts';
import type { Round } from '../core/play/round.ts';
import { beginsTry, hasBegun } from '../core/play/update.ts';
import type { RoundEntry } from '../core/progress/entry.ts';
import { type Answer, answer } from './answers.ts';
import type { Onward, Source } from './dialogue/dialogue.ts';
import type { Interrupted, Ports } from './ports.ts';
import { keepingCopy } from './recovery.ts';
import { type Listener, type Play, type Played, playRound } from './round/loop.ts';
import { type Action, type WaysOut, wayOut } from './round/presenter.ts';
import { offerCommand, say, today } from './talk.ts';

/** A round to play, and the recovery copy that it comes from, if any. */
export interface Begun<P extends Parts> {
  readonly round: Round<P>;
  readonly copy?: Interrupted<P>;
  /** The player has made the board, and so knows it. */
  readonly isTyped?: boolean;
}

/** After an ending, the player goes back into the round or on to something else. */
export type AfterEnding<P extends Parts> =
  { readonly kind: 'resume'; readonly round: Round<P>; readonly action: Action<P> } | Answer<Onward>;

export const WAYS_OUT: Readonly<Record<Source['kind'], WaysOut>> = {
  boards: { new: wayOut(answer('next'), 'leave this board for another', 'New board') },
  puzzles: { new: wayOut(answer('next'), 'leave this puzzle for another', 'New puzzle') },
  daily: { new: wayOut(answer('new'), 'leave the daily for an ordinary puzzle', 'Another puzzle') },
  sprint: {},
  training: {
    new: wayOut(answer('next'), 'leave this task for the next', 'Next task'),
    lessons: wayOut(answer('lessons'), 'list the lessons, to repeat or choose one', 'All lessons'),
  },
};

export interface Sitting<P extends Parts> extends Play<P> {
  readonly game: GameName;
  readonly codec: Codec<P>;
  /** The path that a recovered round is to be saved to. */
  readonly file?: string;
  /** The arguments that bring the round back once it is interrupted. */
  wayBack(): readonly string[];
  /** Undefined if the history has the round already. */
  entryOf(round: Round<P>, now: string): RoundEntry | Promise<RoundEntry | undefined>;
  afterwards(round: Round<P>): Promise<AfterEnding<P>>;
}

/** The history gets each ending, and the beginning of a try at a daily, unless it is one that goes on. */
function recording<P extends Parts>({ history, clock }: Ports, sitting: Sitting<P>, start: Round<P>): Listener<P> {
  let isNoted = hasBegun(start);
  return async (event, round) => {
    const entry = event.kind === 'ended' && (await sitting.entryOf(round, clock.utc()));
    if (entry) history.add(entry);
    const day = round.purpose.daily;
    if (isNoted || !day || !beginsTry(event)) return;
    isNoted = true;
    history.add({ kind: 'daily-begun', game: sitting.game, day });
  };
}

function noteLateDaily<P extends Parts>(ports: Ports, { purpose: { daily } }: Round<P>): void {
  if (daily && daily !== today(ports)) say(ports, `This was the daily of ${daily}, so it counts for that day.`);
}

export async function sit<P extends Parts>(
  ports: Ports,
  sitting: Sitting<P>,
  { round, copy }: Begun<P>,
): Promise<Answer<Onward>> {
  const slot = ports.copies.open(sitting.codec, sitting.file ?? null, copy);
  const release = (): void => {
    slot.release();
    if (slot.isKept) offerCommand(ports, 'To come back to this game', sitting.wayBack());
  };
  // The history comes before the copy, so that an ending is in one of the two at every moment.
  const listeners = [
    ...(sitting.listeners ?? []),
    recording(ports, sitting, round),
    keepingCopy(ports, sitting.codec, slot),
  ];
  const callOff = ports.onAbruptEnd(release);
  try {
    let after: AfterEnding<P> = { kind: 'resume', round, action: { kind: 'open' } };
    while (after.kind === 'resume') {
      const played: Played<P> = await playRound(ports, { ...sitting, listeners }, after.round, after.action);
      if (played.stop.kind !== 'ended') return played.stop;
      noteLateDaily(ports, played.round);
      after = await sitting.afterwards(played.round);
    }
    return after;
  } finally {
    callOff();
    release();
  }
}
