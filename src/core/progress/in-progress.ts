import { type Entry, idOf, isRound, type RoundEntry, roundsIn } from './entry.ts';
import type { EntryOf } from './lines.ts';
import { SPRINT_LENGTH } from './times.ts';

/** Where the history says that the player has left off: in a lesson, in a sprint, or with a saved game. */

export interface OpenLesson {
  readonly name: string;
  /** How many of its tasks have been solved since it was last finished. */
  readonly tasksDone: number;
  readonly at: string;
}

/** The last lesson that was begun, unless it has been finished or skipped since. */
export function openLesson(entries: readonly Entry[]): OpenLesson | undefined {
  const index = entries.findLastIndex(({ kind }) => kind === 'lesson-begun');
  const begun = entries[index];
  if (begun?.kind !== 'lesson-begun') return undefined;
  const { name } = begun;
  const since = entries.slice(index);
  if (since.some((entry) => entry.kind === 'lesson' && entry.name === name)) return undefined;
  const tasks = since.filter((entry) => entry.kind === 'task').filter(({ lesson }) => lesson === name);
  return { name, tasksDone: tasks.filter(({ solved }) => solved).length, at: tasks.at(-1)?.at ?? begun.at ?? '' };
}

export interface OpenSprint {
  readonly begun: EntryOf<'sprint-begun'>;
  readonly done: readonly RoundEntry[];
  readonly at: string;
}

/** The sprints that still lack a board. */
export function openSprints(entries: readonly Entry[]): OpenSprint[] {
  const sprints = new Map<string, OpenSprint>();
  for (const entry of entries) {
    if (entry.kind === 'sprint-begun') sprints.set(entry.id, { begun: entry, done: [], at: entry.at ?? '' });
    if (entry.kind === 'sprint-removed') sprints.delete(entry.id);
    const sprint = isRound(entry) && entry.sprint ? sprints.get(entry.sprint) : undefined;
    if (sprint && isRound(entry)) {
      sprints.set(sprint.begun.id, { ...sprint, done: [...sprint.done, entry], at: entry.finished });
    }
  }
  return [...sprints.values()].filter(({ done }) => done.length < SPRINT_LENGTH);
}

export interface OpenSave {
  readonly id: string;
  readonly file: string;
  readonly at: string;
}

/** For each game that has no result, the file that it was last saved to or opened from. The latest comes first. */
export function openSaves(entries: readonly Entry[]): OpenSave[] {
  const saves = new Map<string, OpenSave>();
  for (const entry of entries) {
    if ((entry.kind !== 'saved' && entry.kind !== 'opened') || entry.file === undefined) continue;
    saves.delete(entry.id);
    saves.set(entry.id, { id: entry.id, file: entry.file, at: entry.at ?? '' });
  }
  if (saves.size > 0) for (const round of roundsIn(entries)) saves.delete(idOf(round));
  return [...saves.values()].reverse();
}

/** When a game with a friend was last changed or opened. */
export function lastSeen(entries: readonly Entry[], game: { ids: readonly string[]; changed: string }): string {
  const opened = entries.filter((entry) => entry.kind === 'opened').findLast(({ id }) => game.ids.includes(id));
  return opened?.at && opened.at > game.changed ? opened.at : game.changed;
}
