/** A running round as the history sees it, and the words for what it counts for. */

import type { Codec } from '../../core/play/record.ts';
import type { GameTypes, Round } from '../../core/play/round.ts';
import { current } from '../../core/play/round.ts';
import type { Purpose } from '../../core/play/shapes.ts';
import type { Entry } from '../../core/progress/entry.ts';
import { EMPTY_START } from '../../core/progress/entry.ts';
import type { HelpCause, Standing } from '../../core/progress/standing.ts';
import { standingOf } from '../../core/progress/standing.ts';
import type { Interrupted, Ports } from '../ui/ports.ts';

/** A round to play, and the recovery copy that it comes from, if any. */
export interface Start<G extends GameTypes> {
  readonly round: Round<G>;
  readonly copy?: Interrupted<G>;
  /** The seed that has dealt its board. */
  readonly seed?: string;
  /** The arguments that set the same board again. */
  readonly replay?: readonly string[];
  /** The player has asked for this very board, as for a daily, or has also `typed` it. */
  readonly asked?: 'by name' | 'typed';
}

const HELP_CAUSES: Readonly<Record<Exclude<HelpCause, 'its own'>, string>> = {
  'shown elsewhere': 'This game has had help',
  'moved again': 'This game has been played on from here before',
  'board known': 'You have had help or another try on this board',
};

/** The board on which the player could meet the round again. Of a typed game, that is where its moves have led. */
export function boardOf<G extends GameTypes>(codec: Codec<G>, round: Round<G>): string | undefined {
  const states = round.id === undefined ? [round.states[0], current(round)] : [round.states[0]];
  const boards = states.map((state) => String(codec.writeStart({ ...round, states: [state] }).start));
  return boards.find((board) => board !== EMPTY_START);
}

/** Gives the round its id, and tells the history on which board it has been opened, and how. */
export function noteOpening<G extends GameTypes>(ports: Ports, codec: Codec<G>, start: Start<G>): Round<G> {
  const { round, copy, seed, asked } = start;
  const id = round.id ?? ports.freshId();
  const board = boardOf(codec, round);
  const fresh = asked ? 'request' : 'deal';
  if (board) ports.history.add({ kind: 'board-shown', id, start: board, by: copy ? 'copy' : fresh, seed });
  return { ...round, id };
}

/** For the solver's word on a game that is not being played here, such as one in a file. */
export function noteStudy<G extends GameTypes>(ports: Ports, codec: Codec<G>, round: Round<G>): void {
  const start = boardOf(codec, round);
  if (round.ending || (round.id === undefined && !start)) return;
  const { id } = noteOpening(ports, codec, { round, asked: 'typed' });
  ports.history.add({ kind: 'helped', id, start });
}

/** What the round would count for, if it ended now. */
export function standingIn<G extends GameTypes>(
  { clock }: Ports,
  entries: readonly Entry[],
  { name }: Codec<G>,
  { id, helped, purpose }: Round<G>,
): Standing {
  return standingOf(entries, { kind: name, id, helped, ...purpose, finished: clock.utc() });
}

/** Nothing is said of help that the player has just had. */
export function describeHelp({ help }: Standing): string[] {
  return help && help !== 'its own' ? [`${HELP_CAUSES[help]}, so a win counts as one with help.`] : [];
}

/** For a daily that ends on another day than its own. One that was dealt late has been said to keep no streak. */
export function describeDay({ daily, late }: Purpose, { isInTime }: Standing, today: string): string[] {
  if (!daily || late || daily === today) return [];
  return [`This was the daily of ${daily}, so it ${isInTime ? 'counts for that day' : 'is too late for the streak'}.`];
}
