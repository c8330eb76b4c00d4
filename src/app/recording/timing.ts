/** What is said of a round's time. */

import type { GameName } from '../../core/names.ts';
import { type Entry, gameOf, type RoundEntry } from '../../core/progress/entry.ts';
import { attemptOf, attemptsBySize, bestOfAttempts, sizeOf } from '../../core/progress/times.ts';
import { toTenths } from '../../core/text.ts';

export function describeSize(game: GameName, size: number): string {
  return game === 'shift' ? `par ${size}` : `a win in ${size}`;
}

export function bestTime(entries: readonly Entry[], game: GameName, size: number): number | null {
  return bestOfAttempts(attemptsBySize(entries, game).get(size) ?? []);
}

/** `before` is the history without this round. */
export function describeTime(before: readonly Entry[], entry: RoundEntry): string[] {
  const time = attemptOf(entry);
  const game = gameOf(entry);
  const size = sizeOf(entry);
  if (time === null || size === null) return [];
  const taken = `Your time was ${toTenths(time)}.`;
  if (!entry.timed) return [`${taken} It sets no best, because the board was not new.`];
  const best = bestTime(before, game, size);
  const at = `at ${describeSize(game, size)}`;
  if (best === null || time < best) return [`${taken} That is your best yet ${at}.`];
  return [`${taken} Your best ${at} is ${toTenths(best)}.`];
}
