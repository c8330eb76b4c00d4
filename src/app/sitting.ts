/** One sitting at any game: the round, its record and its recovery copy, and what comes after it. */
import type { GameName } from '../core/names.ts';
import type { Parts } from '../core/play/game.ts';
import type { Codec } from '../core/play/record.ts';
import type { Round } from '../core/play/round.ts';
import { beginsTry, hasBegun } from '../core/play/update.ts';
import type { RoundEntry } from '../core/progress/entry.ts';
import type { Choice } from '../core/typing/question.ts';
import type { Answer } from './answers.ts';
import type { Interrupted, Ports } from './ports.ts';
import { keepingCopy } from './recovery.ts';
import { type Listener, type Play, type Played, playRound } from './round/loop.ts';
import type { WaysOut, Wish } from './round/presenter.ts';
import { offerCommand, say, today } from './talk.ts';

/** A round to play, and the recovery copy that it comes from, if any. */
export interface Begun<P extends Parts> {
  readonly round: Round<P>;
  readonly copy?: Interrupted<P>;
}

/** What the caller of a sitting offers: beside the round, and after it. */
export interface Series<Next> {
  readonly waysOut: WaysOut<Next>;
  readonly onward: readonly Choice<Next>[];
  /** What a transcript does once the round has ended. */
  readonly unasked: Answer<Next>;
}

/** After an ending, the player goes back into the round or on to something else. */
export type Sequel<P extends Parts, Next> =
  { readonly kind: 'resume'; readonly round: Round<P>; readonly wish: Wish<P> } | Answer<Next>;

export interface Sitting<P extends Parts, Next> extends Play<P, Next> {
  readonly game: GameName;
  readonly codec: Codec<P>;
  /** The path that a recovered round is to be saved to. */
  readonly file?: string;
  /** The arguments that bring the round back once it is interrupted. */
  wayBack(): readonly string[];
  entryOf(round: Round<P>, now: string): RoundEntry | Promise<RoundEntry>;
  afterwards(round: Round<P>): Promise<Sequel<P, Next>>;
}

/** Notes that a try at a daily has begun, unless it is one that goes on. */
function noticingDaily<P extends Parts>({ history }: Ports, game: GameName, start: Round<P>): Listener<P> {
  let isNoted = hasBegun(start);
  return (event, { purpose }) => {
    if (isNoted || !purpose.daily || !beginsTry(event)) return;
    isNoted = true;
    history.add({ kind: 'daily-begun', game, day: purpose.daily });
  };
}

function recording<P extends Parts, Next>({ history, clock }: Ports, sitting: Sitting<P, Next>): Listener<P> {
  return async (event, round) => {
    if (event.kind === 'ended') history.add(await sitting.entryOf(round, clock.utc()));
  };
}

function noteLateDaily<P extends Parts>(ports: Ports, { purpose: { daily } }: Round<P>): void {
  if (daily && daily !== today(ports)) say(ports, `This was the daily of ${daily}, so it counts for that day.`);
}

async function playWithSequels<P extends Parts, Next>(
  ports: Ports,
  sitting: Sitting<P, Next>,
  play: Play<P, Next>,
  start: Round<P>,
): Promise<Answer<Next>> {
  let sequel: Sequel<P, Next> = { kind: 'resume', round: start, wish: { kind: 'open' } };
  while (sequel.kind === 'resume') {
    const played: Played<P, Next> = await playRound(ports, play, sequel.round, sequel.wish);
    if (played.stop.kind !== 'ended') return played.stop;
    noteLateDaily(ports, played.round);
    sequel = await sitting.afterwards(played.round);
  }
  return sequel;
}

export async function sit<P extends Parts, Next>(
  ports: Ports,
  sitting: Sitting<P, Next>,
  { round, copy }: Begun<P>,
): Promise<Answer<Next>> {
  const slot = ports.copies.open(sitting.codec, sitting.file ?? null, copy);
  const release = (): void => {
    slot.release();
    if (slot.isKept) offerCommand(ports, 'To come back to this game', sitting.wayBack());
  };
  // The history comes before the copy, so that an ending is in one of the two at every moment.
  const listeners = [
    ...(sitting.listeners ?? []),
    noticingDaily(ports, sitting.game, round),
    recording(ports, sitting),
    keepingCopy(ports, sitting.codec, slot),
  ];
  const callOff = ports.onAbruptEnd(release);
  try {
    return await playWithSequels(ports, sitting, { ...sitting, listeners }, round);
  } finally {
    callOff();
    release();
  }
}
