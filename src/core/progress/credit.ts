/**
 * What the history knows of a round beyond the round's own file. A save or another window cannot know of help that
 * came later, so help is written to the history as it is given, and looked up when a round opens and when it ends.
 */

import { type Entry, isRound } from './entry.ts';

/** A round that was recorded without an id is known by when it ended. */
export function hasResult(entries: readonly Entry[], id: string | undefined): boolean {
  return entries.some((entry) => isRound(entry) && (entry.id ?? entry.finished) === id);
}

/**
 * Whether a game has had help anywhere. Going on twice from one point is help as undo is, because the player has
 * seen what comes. `from` is the point from which it is about to go on.
 */
export function hasGameHadHelp(entries: readonly Entry[], id: string | undefined, from = Infinity): boolean {
  let furthest = -1;
  for (const entry of entries) {
    if (entry.kind === 'helped' && entry.id === id && entry.start === undefined) return true;
    if (entry.kind !== 'played-on' || entry.id !== id) continue;
    if (entry.from <= furthest) return true;
    furthest = entry.from;
  }
  return from <= furthest;
}

/** The lines about a puzzle's board, but for those on the help that the round of this id has had itself. */
export function linesAbout(entries: readonly Entry[], start: string, id: string | undefined): Entry[] {
  const isOwn = (entry: Entry): boolean => entry.kind === 'helped' && id !== undefined && entry.id === id;
  return entries.filter((entry) => 'start' in entry && entry.start === start && !isOwn(entry));
}

/** A time counts only if the board has come into sight once, and nothing else has happened on it. */
export function isOnlyMeeting(lines: readonly Entry[]): boolean {
  return lines.length <= 1 && lines.every(({ kind }) => kind === 'board-shown');
}

/** Whether the lines tell of another try at the board, from which the player knows more than the board. */
export function hasOtherTry(lines: readonly Entry[]): boolean {
  return lines.some(({ kind }) => kind !== 'board-shown');
}

/** Help on a board counts until the board has been finished, since an easy one comes up again and again. */
export function hasOpenHelp(lines: readonly Entry[]): boolean {
  return lines.slice(lines.findLastIndex(isRound) + 1).some(({ kind }) => kind === 'helped');
}
