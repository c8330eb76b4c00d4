import { type Entry, type RoundEntry, roundsIn } from './entry.ts';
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

/** The last sprint that is wanted, unless all its boards have been played. */
export function openSprint(
  entries: readonly Entry[],
  isWanted: (begun: OpenSprint['begun']) => boolean = () => true,
): OpenSprint | undefined {
  const begun = entries.filter((entry) => entry.kind === 'sprint-begun').findLast(isWanted);
  const done = begun ? roundsIn(entries).filter(({ sprint }) => sprint === begun.id) : [];
  if (!begun || done.length >= SPRINT_LENGTH) return undefined;
  return { begun, done, at: done.at(-1)?.finished ?? begun.at ?? '' };
}

/** The last save of each game that has no result, the latest first. */
export function openSaves(entries: readonly Entry[]): EntryOf<'saved'>[] {
  const ended = new Set(roundsIn(entries).map(({ id }) => id));
  const saves = entries.filter((entry) => entry.kind === 'saved').filter(({ id }) => !ended.has(id));
  const lastById = new Map(saves.map((save) => [save.id, save]));
  return saves.filter((save) => lastById.get(save.id) === save).reverse();
}
