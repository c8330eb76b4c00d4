/** A round that counts: it has a recovery copy while it lasts, a line in the history when it ends, and a way on. */

import { type Codec, copyDuty, outdatesCopies } from '../../core/play/record.ts';
import type { GameTypes, Round } from '../../core/play/round.ts';
import { beginsTry, hasBegun } from '../../core/play/update.ts';
import type { RoundEntry } from '../../core/progress/entry.ts';
import type { CopySlot, Ports } from '../ui/ports.ts';
import type { Answer } from '../ui/questions.ts';
import { offerCommand, say, today } from '../ui/talk.ts';
import { type Played, playRound } from './loop.ts';
import type { Action, Listener, Mode, Start } from './mode.ts';
import { Teller } from './teller.ts';
import { asTimed, judgeTime, noteLeaving } from './timing.ts';

export const NOTHING_TO_RECOVER = 'there is no interrupted game to recover';

/** After an ending, the player goes back into the round or on to something else. */
export type AfterEnding<G extends GameTypes, Next> = Resumption<G> | Answer<Next>;

export interface Resumption<G extends GameTypes> {
  readonly kind: 'resume';
  readonly round: Round<G>;
  readonly action: Action<G>;
}

export interface RecordedMode<G extends GameTypes, Board, Next> extends Mode<G, Board, Next> {
  readonly codec: Codec<G>;
  /** The path that a recovered round is to be saved to. */
  readonly file?: string;
  /** The arguments that bring the round back once it is interrupted. */
  wayBack(): readonly string[];
  /** Undefined if the history has the round already. */
  entryOf(round: Round<G>, now: string): RoundEntry | Promise<RoundEntry | undefined>;
  announceEnd(round: Round<G>): void;
  afterwards(round: Round<G>): Promise<AfterEnding<G, Next>>;
}

/** `round` is as it was left, and `entry` is its last line in the history. */
export interface Recorded<G extends GameTypes, Next> {
  readonly round: Round<G>;
  readonly entry: RoundEntry | undefined;
  readonly next: Answer<Next>;
}

type Kept<G extends GameTypes> = Pick<RecordedMode<G, never, never>, 'codec' | 'isTimed'>;

function removeEarlierCopies<G extends GameTypes>({ copies }: Ports, codec: Codec<G>, round: Round<G>): void {
  if (!codec.continues) return;
  for (const copy of copies.interrupted(codec)) {
    if (codec.continues(round, copy.round)) copies.remove(copy.id);
  }
}

/** Keeps the recovery copy up to date, and notes a try at a daily that begins, and a timed board that is left. */
function recorderOf<G extends GameTypes>(ports: Ports, mode: Kept<G>, slot: CopySlot<G>, start: Round<G>): Listener<G> {
  const { codec, isTimed } = mode;
  let isTryNoted = hasBegun(start);
  return (event, round) => {
    if (isTimed && event.kind === 'left') noteLeaving(ports, codec, round);
    const day = round.purpose.daily;
    if (day && !isTryNoted && beginsTry(event)) {
      isTryNoted = true;
      ports.history.add({ kind: 'daily-begun', game: codec.name === 'shift' ? 'shift' : 'quarto', day });
    }
    if (outdatesCopies(event)) removeEarlierCopies(ports, codec, round);
    const duty = copyDuty(event, round);
    const isDue = slot.isKept || (codec.isKeptFromAnyStep && round.steps.length > 0);
    if (duty === 'discard') slot.discard();
    else if (duty === 'keep' || (duty === 'refresh' && isDue)) slot.keep(round);
  };
}

async function finish<G extends GameTypes, Board>(
  ports: Ports<Board>,
  mode: RecordedMode<G, Board, unknown>,
  slot: CopySlot<G>,
  round: Round<G>,
): Promise<RoundEntry | undefined> {
  const made = await mode.entryOf(round, ports.clock.utc());
  const { entry, remarks } = made && mode.isTimed ? await judgeTime(ports, made) : { entry: made, remarks: [] };
  // The history comes before the copy, so that an ending is in one of the two at every moment.
  if (entry) ports.history.add(entry);
  removeEarlierCopies(ports, mode.codec, round);
  slot.discard();
  ports.front.show({ kind: 'board-again', board: new Teller(ports, mode).board(round) });
  mode.announceEnd(round);
  ports.front.show({ kind: 'remarks', lines: remarks });
  const { daily } = round.purpose;
  if (daily && daily !== today(ports)) say(ports, `This was the daily of ${daily}, so it counts for that day.`);
  return entry;
}

export async function playRecorded<G extends GameTypes, Board, Next>(
  ports: Ports<Board>,
  mode: RecordedMode<G, Board, Next>,
  start: Start<G>,
): Promise<Recorded<G, Next>> {
  const first = mode.isTimed ? await asTimed(ports, mode.codec, start) : start.round;
  const slot = ports.copies.open(mode.codec, mode.file ?? null, start.copy);
  const recorder = recorderOf(ports, mode, slot, first);
  const release = (): void => {
    slot.release();
    if (slot.isKept) offerCommand(ports, 'To come back to this game', mode.wayBack());
  };
  const callOff = ports.onAbruptEnd(release);
  try {
    let entry: RoundEntry | undefined;
    for (let resumed: Resumption<G> = { kind: 'resume', round: first, action: { kind: 'open' } }; ; ) {
      const { round, stop }: Played<G, Next> = await playRound(ports, mode, resumed.round, resumed.action, recorder);
      if (stop.kind !== 'ended') return { round, entry, next: stop };
      entry = await finish(ports, mode, slot, round);
      const after = await mode.afterwards(round);
      if (after.kind !== 'resume') return { round, entry, next: after };
      resumed = after;
    }
  } finally {
    callOff();
    release();
  }
}

/** The try at that day's daily that was interrupted, if there is one. */
export function resumeDaily<G extends GameTypes>(ports: Ports, codec: Codec<G>, day: string): Start<G> | undefined {
  const copy = ports.copies.interrupted(codec).find(({ round }) => round.purpose.daily === day);
  if (copy) say(ports, 'Your try goes on where you left it.');
  return copy && { round: copy.round, copy };
}
