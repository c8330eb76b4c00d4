/** The two daily puzzles: what counts as a try, the result to share, and the streak. */

import { GAME_NAMES, type GameName } from '../names.ts';
import { dayNumber } from './days.ts';
import { type Entry, gameOf, isRound, type RoundEntry } from './entry.ts';
import type { Standing } from './standing.ts';
import { isInTime, standingOf } from './standing.ts';

export type FirstTry =
  | { readonly kind: 'none' }
  /** It was begun and never finished. */
  | { readonly kind: 'left' }
  | { readonly kind: 'finished'; readonly entry: RoundEntry; readonly standing: Standing };

export interface DailyResult {
  readonly game: GameName;
  readonly isSolved: boolean;
  readonly firstTry: FirstTry;
}

export interface Streak {
  readonly current: number;
  readonly best: number;
}

function isAbout(entry: Entry, game: GameName, day: string): boolean {
  if (entry.kind === 'daily-begun' || entry.kind === 'daily-solved') return entry.day === day && entry.game === game;
  return isRound(entry) && entry.daily === day && gameOf(entry) === game;
}

interface Solve {
  readonly game: GameName;
  readonly day: string;

  readonly isInTime: boolean;
}

function solveIn(entry: Entry): Solve | undefined {
  const solve = (game: GameName, day: string, finished: string, late: true | undefined): Solve => ({
    game,
    day,
    isInTime: isInTime({ daily: day, late, finished }),
  });
  if (entry.kind === 'daily-solved') return solve(entry.game, entry.day, entry.at ?? entry.day, entry.late);
  if (!isRound(entry) || entry.result !== 'win') return undefined;
  return entry.daily ? solve(gameOf(entry), entry.daily, entry.finished, entry.late) : undefined;
}

/** How many of a day's puzzles were solved in time, or else `late` if any was solved afterwards. */
export type DayMark = 'both' | 'one' | 'late';

export function dayMarks(entries: readonly Entry[]): Map<string, DayMark> {
  const inTime = new Map<string, Set<GameName>>();
  for (const { game, day, isInTime } of entries.flatMap((entry) => solveIn(entry) ?? [])) {
    const games = inTime.get(day) ?? new Set();
    inTime.set(day, isInTime ? games.add(game) : games);
  }
  return new Map([...inTime].map(([day, { size }]) => [day, (['late', 'one', 'both'] as const)[size]]));
}

/** `own` are the lines about one daily. */
function firstTryIn(own: readonly Entry[]): FirstTry {
  const entry = own.find(isRound);
  if (!entry) return { kind: own.length === 0 ? 'none' : 'left' };
  return { kind: 'finished', entry, standing: standingOf(own.slice(0, own.indexOf(entry)), entry) };
}

export function dailyResults(entries: readonly Entry[], day: string): DailyResult[] {
  return GAME_NAMES.map((game) => {
    const own = entries.filter((entry) => isAbout(entry, game, day));
    const isSolved = own.some(solveIn);
    return { game, firstTry: firstTryIn(own), isSolved };
  });
}

/** Days in a row with a daily solved in time. */
export function dailyStreak(entries: readonly Entry[], today: string): Streak {
  const days = new Set<number>();
  for (const entry of entries) {
    const solve = solveIn(entry);
    if (solve?.isInTime) days.add(dayNumber(solve.day));
  }
  const runUpTo = (last: number): number => {
    let first = last;
    while (days.has(first)) first--;
    return last - first;
  };
  let best = 0;
  for (const day of days) {
    if (!days.has(day + 1)) best = Math.max(best, runUpTo(day));
  }
  return { current: runUpTo(dayNumber(today)) || runUpTo(dayNumber(today) - 1), best };
}
