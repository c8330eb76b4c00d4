/** The two daily puzzles: the result to share, and the streak. */

import { GAME_NAMES, type GameName } from '../names.ts';
import type { Parts } from '../play/game.ts';
import type { Event } from '../play/update.ts';
import { dayNumber } from './days.ts';
import { type Entry, gameOf, type RoundEntry, roundsIn } from './entry.ts';

export interface DailyResult {
  readonly game: GameName;
  readonly isSolved: boolean;
  /** `left` where the first try was never finished, and undefined where there has been none. */
  readonly firstTry: RoundEntry | 'left' | undefined;
}

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** A try begins with the player's first move or question. Looking at the board costs nothing. */
export function beginsTry<P extends Parts>(event: Event<P>): boolean {
  return (
    event.kind === 'played' || event.kind === 'consulted' || (event.kind === 'rejected' && event.wrongTry !== undefined)
  );
}

export function dailyResults(entries: readonly Entry[], day: string): DailyResult[] {
  return GAME_NAMES.map((game) => {
    const isOwn = (entry: Entry): boolean => {
      if (entry.kind === 'daily-begun') return entry.day === day && entry.game === game;
      return (
        'daily' in entry &&
        entry.daily === day &&
        gameOf(entry) === game &&
        (entry.kind === 'shift' || entry.rules === 'standard')
      );
    };
    const own = entries.filter(isOwn);
    const rounds = roundsIn(own);
    const firstTry = own.indexOf(rounds[0]) > 1 || (own.length > 0 && rounds.length === 0) ? 'left' : rounds[0];
    return { game, firstTry, isSolved: rounds.some(({ result }) => result === 'win') };
  });
}

/** Days in a row with a daily solved. One that was begun before midnight may be finished after it. */
export function dailyStreak(entries: readonly Entry[], today: string): Streak {
  const days = new Set<number>();
  for (const { daily, result, finished } of roundsIn(entries)) {
    if (daily && result === 'win' && dayNumber(finished) <= dayNumber(daily) + 1) days.add(dayNumber(daily));
  }
  const runUpTo = (last: number): number => {
    let first = last;
    while (days.has(first)) first--;
    return last - first;
  };
  const best = [...days].reduce((most, day) => (days.has(day + 1) ? most : Math.max(most, runUpTo(day))), 0);
  return { current: runUpTo(dayNumber(today)) || runUpTo(dayNumber(today) - 1), best };
}
