/** Where a player stands in a game's lessons, and which missed tasks are to come back. */
import type { GameName } from '../names.ts';
import { type Entry, isRound, type TaskEntry } from './entry.ts';

/** The lessons on the controls, with which each game's training opens. */
export const FIRST_LESSONS = {
  shift: ['slide', 'wrap', 'repeat', 'plan'],
  quarto: ['read', 'complete', 'safe', 'trap'],
} as const;

export type FirstLesson<Name extends GameName> = (typeof FIRST_LESSONS)[Name][number];

export type LessonStatus = 'done' | 'skipped' | 'open';

/** How many other tasks or rounds come between a miss and its return. */
const PAUSE_AFTER_MISS = 2;

export function lessonStatus(entries: readonly Entry[], lesson: string): LessonStatus {
  const tries = entries.filter((entry) => entry.kind === 'lesson').filter(({ name }) => name === lesson);
  if (tries.length === 0) return 'open';
  return tries.every(({ skipped }) => skipped) ? 'skipped' : 'done';
}

/** The first open lesson, counted round from the one that follows `after`. */
export function nextLesson(entries: readonly Entry[], lessons: readonly string[], after?: string): string | undefined {
  const from = after === undefined ? 0 : lessons.indexOf(after) + 1;
  return [...lessons.slice(from), ...lessons.slice(0, from)].find((name) => lessonStatus(entries, name) === 'open');
}

/** The oldest task of these lessons that was missed at its last try, once enough else has been played since. */
export function missedTask(entries: readonly Entry[], lessons: readonly string[]): TaskEntry | undefined {
  const played = entries.filter((entry) => entry.kind === 'task' || isRound(entry));
  const lastTries = new Map<string, { task: TaskEntry; since: number }>();
  for (const [index, task] of played.entries()) {
    if (task.kind !== 'task' || !lessons.includes(task.lesson)) continue;
    lastTries.set(`${task.lesson} ${task.rules} ${task.seed}`, { task, since: played.length - 1 - index });
  }
  return [...lastTries.values()].find(({ task, since }) => task.missed && since >= PAUSE_AFTER_MISS)?.task;
}
