/** A round that counts: it has a recovery copy while it lasts, a line in the history when it ends, and a way on. */

import type { Codec } from '../../core/play/record.ts';
import type { GameTypes, Round } from '../../core/play/round.ts';
import { newRound } from '../../core/play/round.ts';
import type { Entry, RoundEntry } from '../../core/progress/entry.ts';
import type { Standing } from '../../core/progress/standing.ts';
import { standingOf, withStanding } from '../../core/progress/standing.ts';
import type { LoopAction } from '../round/actions.ts';
import { type Played, playRound } from '../round/loop.ts';
import type { Mode } from '../round/mode.ts';
import { Narrator } from '../round/narrator.ts';
import { type Answer, refused } from '../ui/answers.ts';
import type { Ports } from '../ui/ports.ts';
import { offerCommand, offerWayBack, say, today, warn } from '../ui/talk.ts';
import { describeDay, describeHelp, noteOpening, type Start, standingIn } from './facts.ts';
import { Recorder } from './recorder.ts';
import { describeTime } from './timing.ts';

const MOST_UNFINISHED = 10_000;
const NO_ROOM = 'you have 10,000 unfinished games, which is the most that are kept; finish or remove some first';
const HAS_RESULT = 'This game has its result already, so it will not count again.';
const COUNTED_ALREADY = 'A game counts once, so its first result stands.';

/** After an ending, the player goes back into the round or on to something else. */
export type AfterEnding<G extends GameTypes, Next> = Resumption<G> | Answer<Next>;

/** With `restart`, it is another round on the same board. */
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
  /** The round has the help that it counts with. */
  announceEnd(round: Round<G>): void;
  afterwards(round: Round<G>): Promise<AfterEnding<G, Next>>;
}

/** `round` is as it was left, and `entry` is its line in the history. */
export interface Recorded<G extends GameTypes, Next> {
  readonly round: Round<G>;
  readonly entry: RoundEntry | undefined;
  readonly next: Answer<Next>;
}

/** Says what the round will count for, if the player could not know. Gives the round with its id, and that standing. */
async function open<G extends GameTypes>(
  ports: Ports,
  { codec, hasClock }: Pick<RecordedMode<G, never, never>, 'codec' | 'hasClock'>,
  start: Start<G>,
): Promise<{ round: Round<G>; told: Standing }> {
  const { copy, asked, round: given } = start;
  const wasDealt = copy ? given.purpose.timed : asked !== 'typed' && given.purpose.exercise === undefined;
  const timed = (hasClock && ports.clock.isWatched && wasDealt) || undefined;
  const round = { ...noteOpening(ports, codec, start), purpose: { ...given.purpose, timed } };
  const nextMove: Entry = { kind: 'played-on', id: round.id ?? '', from: round.steps.length };
  const told = standingIn(ports, [...(await ports.history.read()), nextMove], codec, round);
  if (ports.history.refusal) warn(ports, ports.history.refusal);
  say(ports, ...(told.hasResult ? [HAS_RESULT] : describeHelp(told)));
  return { round, told };
}

async function finish<G extends GameTypes, Board>(
  ports: Ports<Board>,
  mode: RecordedMode<G, Board, unknown>,
  recorder: Recorder<G>,
  ended: Round<G>,
  told: Standing,
): Promise<{ round: Round<G>; entry: RoundEntry | undefined }> {
  const facts = await mode.entryOf(ended, ports.clock.utc());
  const before = await ports.history.read();
  const standing = standingOf(before, facts);
  recorder.close(ended, standing.hasResult ? undefined : facts);

  const round = { ...ended, helped: standing.help !== undefined };
  const entry = standing.hasResult ? undefined : withStanding(facts, standing);
  ports.front.show({ kind: 'board-again', board: new Narrator(ports, mode).board(round) });
  mode.announceEnd(round);
  ports.front.show({ kind: 'remarks', lines: entry && ports.clock.isWatched ? describeTime(before, entry) : [] });
  if (!entry) say(ports, COUNTED_ALREADY);
  if (entry?.result === 'win' && !told.help) say(ports, ...describeHelp(standing));
  if (facts.result === 'win') say(ports, ...describeDay(round.purpose, standing, today(ports)));
  return { round, entry };
}

/** Playing on after the end belongs to the round that has its result. A fresh start is another round. */
export async function playRecorded<G extends GameTypes, Board, Next>(
  ports: Ports<Board>,
  mode: RecordedMode<G, Board, Next>,
  start: Start<G>,
): Promise<Recorded<G, Next>> {
  if (!start.copy && ports.copies.count() >= MOST_UNFINISHED) {
    return { round: start.round, entry: undefined, next: refused(NO_ROOM) };
  }
  const opened = await open(ports, mode, start);
  const slot = ports.copies.open(mode.codec, mode.file ?? null, start.copy && { ...start.copy, round: opened.round });
  const recorder = new Recorder(ports, mode.codec, slot, opened.round, start.round.id !== undefined);
  const release = (): void => {
    slot.release();
    if (slot.isKept) offerWayBack(ports, mode.wayBack());
  };
  const callOff = ports.onAbruptEnd(release);
  let { replay } = start;
  const offerReplay = (): void => {
    if (replay) offerCommand(ports, 'Replay', replay);
    replay = undefined;
  };
  let entry: RoundEntry | undefined;
  let resumed: Resumption<G> = { kind: 'resume', round: opened.round, action: { kind: 'open' } };
  try {
    while (resumed.action.kind !== 'restart') {
      const played: Played<G, Next> = await playRound(ports, mode, resumed.round, resumed.action, recorder.hear);
      if (played.stop.kind !== 'ended') {
        offerReplay();
        return { round: played.round, entry, next: played.stop };
      }

      const finished = await finish(ports, mode, recorder, played.round, opened.told);
      entry = finished.entry ?? entry;
      offerReplay();
      const after = await mode.afterwards(finished.round);
      if (after.kind !== 'resume') return { round: finished.round, entry, next: after };
      resumed = after;
    }
  } finally {
    callOff();
    release();
  }
  const { game, states, settings, purpose } = resumed.round;
  return playRecorded(ports, mode, { round: { ...newRound(game, states[0], settings), purpose }, asked: 'by name' });
}
