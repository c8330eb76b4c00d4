/** What a player should do next: a lesson, a task that was missed, a mistake of their own, or the next rung of the ladder. */

import type { GameName, RulesName } from '../names.ts';
import { dayNumber } from './days.ts';
import {
  type Entry,
  isClean,
  isRound,
  type RoundEntry,
  roundsIn,
  roundsOfGame,
  rulesOf,
  type TaskEntry,
} from './entry.ts';
import { sizeOf } from './times.ts';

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
  const taken = entries.filter(({ kind }) => kind === 'lesson');
  return [...lessons.slice(from), ...lessons.slice(0, from)].find((name) => lessonStatus(taken, name) === 'open');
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

/** The position of an earlier mistake. `tries` counts the exercises that it has had. */
export interface Exercise {
  readonly slip: string;
  readonly rules: RulesName;
  readonly tries: number;
}

export type Practice =
  | ({ readonly kind: 'exercise' } & Exercise)
  /** A par, or a grade of the piece game's puzzles. */
  | { readonly kind: 'ladder'; readonly rung: number };

/** What practice needs to know about a game. */
export interface Ladder {
  readonly game: GameName;
  readonly topRung: number;
  readonly isPlayable: IsPlayable;
}

export type IsPlayable = (exercise: Exercise) => boolean;

interface Schedule extends Exercise {
  readonly cleanRun: number;
  /** It is due so many days after the round that `finished` then. */
  readonly days: number;
  readonly finished: string;
  readonly hasRule: boolean;
}

/** The days until a slip comes back, by the clean solves in a row that it has had. After the last, it is learnt. */
const INTERVALS = [1, 3, 7];
/** With this many wrong tries, a solved puzzle was guessed. */
const GUESSING = 3;

export function rungReached(entries: readonly Entry[], { game, topRung: top }: Ladder): number {
  let rung = 1;
  for (const entry of roundsOfGame(entries, game).filter(({ ladder }) => ladder)) {
    const hasFailed = entry.result === 'loss' || (entry.kind === 'puzzle' && entry.mistakes >= GUESSING);
    // Counted from the rung that was played, so that playing on after a loss does not move it twice.
    const played = (entry.rung ?? sizeOf(entry)) || rung;
    if (isClean(entry)) rung = Math.min(top, played + 1);
    else if (hasFailed) rung = Math.max(1, Math.min(top, played - 1));
  }
  return rung;
}

/** Exercises go by the player's own days. `local` gives a time as their clock has it. */
export interface Calendar {
  readonly now: string;
  local(time: string): string;
}

function scheduleAfter(entry: RoundEntry, slip: string, before: Schedule | undefined): Schedule {
  const rules = rulesOf(entry);
  const tries = before?.tries ?? 0;
  const { finished } = entry;
  if (!entry.exercise) return { slip, rules, tries, cleanRun: 0, days: 0, finished, hasRule: entry.rule !== undefined };
  const cleanRun = isClean(entry) ? (before?.cleanRun ?? 0) + 1 : 0;
  const days = INTERVALS[cleanRun] ?? Number.POSITIVE_INFINITY;
  return { slip, rules, tries: tries + 1, cleanRun, days, finished, hasRule: before?.hasRule ?? false };
}

/** The latest slip that is due, and can be read. Those that a rule explains come first. */
export function dueExercise(
  rounds: readonly RoundEntry[],
  isPlayable: IsPlayable,
  calendar: Calendar,
): Practice | undefined {
  const schedules = new Map<string, Schedule>();
  for (const entry of rounds) {
    const slip = entry.exercise ?? entry.slip;
    if (slip === undefined) continue;
    const key = `${rulesOf(entry)} ${slip}`;
    const schedule = scheduleAfter(entry, slip, schedules.get(key));
    schedules.delete(key);
    schedules.set(key, schedule);
  }
  const dayAt = (time: string): number => dayNumber(calendar.local(time));
  const today = dayAt(calendar.now);
  const isDue = (one: Schedule): boolean => dayAt(one.finished) + one.days <= today && isPlayable(one);
  const all = [...schedules.values()];
  const schedule = all.findLast((one) => one.hasRule && isDue(one)) ?? all.findLast(isDue);
  return schedule && { kind: 'exercise', slip: schedule.slip, rules: schedule.rules, tries: schedule.tries };
}

/** The latest mistake that broke this rule, whether it is due or not. */
export function exerciseOn(entries: readonly Entry[], rule: string, isPlayable: IsPlayable): Exercise | undefined {
  const rounds = roundsIn(entries);
  for (const entry of rounds.filter((one) => one.rule === rule).reverse()) {
    const { slip = '' } = entry;
    const exercise = { slip, rules: rulesOf(entry), tries: rounds.filter((one) => one.exercise === slip).length };
    if (isPlayable(exercise)) return exercise;
  }
  return undefined;
}

export function nextPractice(entries: readonly Entry[], ladder: Ladder, calendar: Calendar): Practice {
  const rounds = roundsOfGame(entries, ladder.game);
  // Exercises take turns with the ladder, so that a long backlog is no wall.
  const exercise = rounds.at(-1)?.exercise ? undefined : dueExercise(rounds, ladder.isPlayable, calendar);
  return exercise ?? { kind: 'ladder', rung: rungReached(rounds, ladder) };
}
