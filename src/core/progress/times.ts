/** Times against the clock, as cubers count them. */

import type { GameName } from '../names.ts';
import { type Entry, gameOf, isRound, isUnhelpedWin, type RoundEntry } from './entry.ts';

/** A time in milliseconds, to a tenth of a second, or null for a board that was lost, helped or given up. */
export type Attempt = number | null;

export interface Times {
  readonly best: number | null;
  readonly average5: number | null;
  readonly average12: number | null;
}

export const SPRINT_LENGTH = 5;

const TENTH_MS = 100;

/** A wrong try at a piece puzzle spoils its time. A wasted shift move only costs time. */
export function attemptOf(entry: RoundEntry): Attempt {
  const counts = isUnhelpedWin(entry) && (entry.kind === 'shift' || entry.mistakes === 0);
  return counts ? TENTH_MS * Math.floor((entry.time ?? 0) / TENTH_MS) : null;
}

/** The mean of the last so many, without the best and the worst. One failure is the worst, and two leave no average. */
export function averageOf(attempts: readonly Attempt[], count: number): number | null {
  const times = attempts.slice(-count).filter((time) => time !== null);
  if (attempts.length < count || times.length < count - 1) return null;
  const middle = times.sort((one, other) => one - other).slice(1, count - 1);
  return TENTH_MS * Math.round(middle.reduce((sum, time) => sum + time) / middle.length / TENTH_MS);
}

export function bestOfAttempts(attempts: readonly Attempt[]): number | null {
  return attempts.reduce((best, time) => (time !== null && (best === null || time < best) ? time : best), null);
}

export function bestAverageOf(attempts: readonly Attempt[]): number | null {
  return bestOfAttempts(
    attempts.map((_, first) => averageOf(attempts.slice(first, first + SPRINT_LENGTH), SPRINT_LENGTH)),
  );
}

export function timesOf(attempts: readonly Attempt[]): Times {
  return { best: bestOfAttempts(attempts), average5: averageOf(attempts, 5), average12: averageOf(attempts, 12) };
}

/** A par, or the N of a win in N. */
export function sizeOf(entry: RoundEntry): number | null {
  if (entry.kind === 'shift') return entry.par;
  return entry.kind === 'puzzle' ? entry.winIn : null;
}

/** The timed rounds of one game by their size, which rises. */
export function attemptsBySize(entries: readonly Entry[], game: GameName): Map<number, Attempt[]> {
  const bySize: Attempt[][] = [];
  for (const entry of entries) {
    if (!isRound(entry) || !entry.timed || gameOf(entry) !== game) continue;
    const size = sizeOf(entry) ?? 0;
    bySize[size] ??= [];
    bySize[size].push(attemptOf(entry));
  }
  return new Map(Object.entries(bySize).map(([size, attempts]) => [Number(size), attempts]));
}
