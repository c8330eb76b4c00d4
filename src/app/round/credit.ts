import type { Codec } from '../../core/play/record.ts';
import type { GameTypes, Round } from '../../core/play/round.ts';
import {
  hasGameHadHelp,
  hasOpenHelp,
  hasOtherTry,
  hasResult,
  isOnlyMeeting,
  linesAbout,
} from '../../core/progress/credit.ts';
import type { Entry } from '../../core/progress/entry.ts';
import type { Ports } from '../ui/ports.ts';
import { say, warn } from '../ui/talk.ts';
import type { Start } from './mode.ts';

/**
 * What a round counts for. The history is the one place that every window and every save shares, so a round asks it
 * when it opens and again when it ends.
 */

/** What recording needs to know of a mode. */
export interface Counting<G extends GameTypes> {
  readonly codec: Codec<G>;
  /** A puzzle is timed, and is known by its board. A game is known by its id. */
  readonly isTimed?: boolean;
}

export interface Opening<G extends GameTypes> {
  readonly round: Round<G>;
  /** How many lines the history had about its board. */
  readonly linesBefore: number;
}

const HELPED_BEFORE =
  'This game has had help, or has been played on from here before, so a win counts as one with help.';
const TRIED_BEFORE = 'You have had help or another try on this board, so a win counts as one with help.';

export function boardOf<G extends GameTypes>(codec: Codec<G>, round: Round<G>): string {
  return String(codec.writeStart(round).start);
}

/** A daily is one puzzle all day, and a timed board was new. So on these any other try is help. */
function isHelpedBy<G extends GameTypes>(lines: readonly Entry[], { purpose }: Round<G>): boolean {
  return purpose.daily || purpose.timed ? hasOtherTry(lines) : hasOpenHelp(lines);
}

function openPuzzle<G extends GameTypes>(ports: Ports, lines: readonly Entry[], start: Start<G>): Round<G> {
  const { round, copy, isTyped } = start;
  const isNew = lines.length === 0 && !isTyped && round.purpose.exercise === undefined;
  const isTimed = ports.clock.isWatched && (copy ? round.purpose.timed && isOnlyMeeting(lines) : isNew);
  const helped = round.helped || isHelpedBy(lines, round);
  return { ...round, helped, purpose: { ...round.purpose, timed: isTimed || undefined } };
}

/** Gives the round its id and the help that it has had elsewhere, and marks one whose time counts. */
export async function openForCredit<G extends GameTypes>(
  ports: Ports,
  { codec, isTimed }: Counting<G>,
  start: Start<G>,
): Promise<Opening<G>> {
  const { history, clock } = ports;
  const entries = await history.read();
  if (history.refusal) warn(ports, history.refusal);
  const round = { ...start.round, id: start.round.id ?? ports.freshId() };
  if (!isTimed) {
    const helped = round.helped || hasGameHadHelp(entries, round.id, round.steps.length);
    if (hasResult(entries, round.id)) say(ports, 'This game has its result already, so it will not count again.');
    else if (helped && !round.helped) say(ports, HELPED_BEFORE);
    return { round: { ...round, helped }, linesBefore: 0 };
  }
  const board = boardOf(codec, round);
  const lines = linesAbout(entries, board, round.id);
  const opened = openPuzzle(ports, lines, { ...start, round });
  if (opened.helped && !round.helped) say(ports, TRIED_BEFORE);
  // A look at the board is thinking that no other clock would count. A pipe shows the daily to a person too.
  const isSight = !start.copy && (clock.isWatched || round.purpose.daily !== undefined);
  if (isSight && isOnlyMeeting(lines)) history.add({ kind: 'board-shown', start: board });
  return { round: opened, linesBefore: lines.length };
}

/** The round that has ended, with whatever has happened to it in other windows meanwhile. */
export function closeForCredit<G extends GameTypes>(
  entries: readonly Entry[],
  { codec, isTimed }: Counting<G>,
  { round, linesBefore }: Opening<G>,
): Round<G> {
  if (!isTimed) return { ...round, helped: round.helped || hasGameHadHelp(entries, round.id) };
  const lines = linesAbout(entries, boardOf(codec, round), round.id);
  const helped = round.helped || hasOtherTry(lines.slice(linesBefore));
  const timed = (round.purpose.timed && isOnlyMeeting(lines)) || undefined;
  return { ...round, helped, purpose: { ...round.purpose, timed } };
}
