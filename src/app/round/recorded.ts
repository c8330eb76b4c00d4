/** A round that counts: it has a recovery copy while it lasts, a line in the history when it ends, and a way on. */

import type { Codec } from '../../core/play/record.ts';
import type { GameTypes, Round } from '../../core/play/round.ts';
import { hasResult } from '../../core/progress/credit.ts';
import type { RoundEntry } from '../../core/progress/entry.ts';
import { type Answer, refused } from '../ui/answers.ts';
import type { Ports } from '../ui/ports.ts';
import { offerWayBack, say, today } from '../ui/talk.ts';
import type { LoopAction } from './actions.ts';
import { closeForCredit, type Opening, openForCredit } from './credit.ts';
import { type Played, playRound } from './loop.ts';
import type { Mode, Start } from './mode.ts';
import { Recorder } from './recorder.ts';
import { Teller } from './teller.ts';
import { describeTime } from './timing.ts';

const MOST_UNFINISHED = 10_000;
const NO_ROOM = 'you have 10,000 unfinished games, which is the most that are kept; finish or remove some first';
const COUNTED_ALREADY = 'A game counts once, so its first result stands.';

/** After an ending, the player goes back into the round or on to something else. */
export type AfterEnding<G extends GameTypes, Next> = Resumption<G> | Answer<Next>;

export interface Resumption<G extends GameTypes> {
  readonly kind: 'resume';
  readonly round: Round<G>;
  readonly action: LoopAction<G>;
}

export interface RecordedMode<G extends GameTypes, Board, Next> extends Mode<G, Board, Next> {
  readonly codec: Codec<G>;
  /** The path that a recovered round is to be saved to. */
  readonly file?: string;
  /** The arguments that bring the round back once it is interrupted. */
  wayBack(): readonly string[];
  entryOf(round: Round<G>, now: string): RoundEntry | Promise<RoundEntry>;
  announceEnd(round: Round<G>): void;
  afterwards(round: Round<G>): Promise<AfterEnding<G, Next>>;
}

/** `round` is as it was left, and `entry` is its line in the history. */
export interface Recorded<G extends GameTypes, Next> {
  readonly round: Round<G>;
  readonly entry: RoundEntry | undefined;
  readonly next: Answer<Next>;
}

async function finish<G extends GameTypes, Board>(
  ports: Ports<Board>,
  mode: RecordedMode<G, Board, unknown>,
  recorder: Recorder<G>,
  ended: Opening<G>,
): Promise<{ round: Round<G>; entry: RoundEntry | undefined }> {
  const before = await ports.history.read();
  const round = closeForCredit(before, mode, ended);
  const entry = hasResult(before, round.id) ? undefined : await mode.entryOf(round, ports.clock.utc());
  recorder.close(round, entry);
  ports.front.show({ kind: 'board-again', board: new Teller(ports, mode).board(round) });
  mode.announceEnd(round);
  const time = entry && ports.clock.isWatched ? describeTime(before, entry) : [];
  ports.front.show({ kind: 'remarks', lines: time });
  if (!entry) say(ports, COUNTED_ALREADY);
  const { daily, late } = round.purpose;
  if (daily && !late && daily !== today(ports))
    say(ports, `This was the daily of ${daily}, so it counts for that day.`);
  return { round, entry };
}

export async function playRecorded<G extends GameTypes, Board, Next>(
  ports: Ports<Board>,
  mode: RecordedMode<G, Board, Next>,
  start: Start<G>,
): Promise<Recorded<G, Next>> {
  if (!start.copy && ports.copies.count() >= MOST_UNFINISHED) {
    return { round: start.round, entry: undefined, next: refused(NO_ROOM) };
  }
  const opening = await openForCredit(ports, mode, start);
  const slot = ports.copies.open(mode.codec, mode.file ?? null, start.copy);
  const recorder = new Recorder(ports, mode, slot, start);
  const release = (): void => {
    slot.release();
    if (slot.isKept) offerWayBack(ports, mode.wayBack());
  };
  const callOff = ports.onAbruptEnd(release);
  try {
    let entry: RoundEntry | undefined;
    let resumed: Resumption<G> = { kind: 'resume', round: opening.round, action: { kind: 'open' } };
    for (;;) {
      const played: Played<G, Next> = await playRound(ports, mode, resumed.round, resumed.action, recorder.hear);
      if (played.stop.kind !== 'ended') return { round: played.round, entry, next: played.stop };
      const finished = await finish(ports, mode, recorder, { ...opening, round: played.round });
      entry = finished.entry ?? entry;
      const after = await mode.afterwards(finished.round);
      if (after.kind !== 'resume') return { round: finished.round, entry, next: after };
      // Playing on belongs to the round that has its result. A fresh start is another try.
      const id = after.action.kind === 'restart' ? ports.freshId() : finished.round.id;
      resumed = { ...after, round: { ...after.round, id } };
    }
  } finally {
    callOff();
    release();
  }
}
