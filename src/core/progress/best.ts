import { type Entry, isUnhelpedWin, type ShiftEntry } from './entry.ts';

type Score = Pick<ShiftEntry, 'length' | 'ms'>;

/** Fewer moves come first, and then less time. A round without a time is the slowest of its length. */
export function isBetter(score: Score, other: Score): boolean {
  if (score.length !== other.length) return score.length < other.length;
  return (score.ms ?? Number.POSITIVE_INFINITY) < (other.ms ?? Number.POSITIVE_INFINITY);
}

/** The player's best win without help, for each par. */
export function bestsByPar(entries: readonly Entry[]): Map<number, ShiftEntry> {
  const bests = new Map<number, ShiftEntry>();
  for (const entry of entries) {
    if (entry.kind !== 'shift' || !isUnhelpedWin(entry)) continue;
    const best = bests.get(entry.par);
    if (!best || isBetter(entry, best)) bests.set(entry.par, entry);
  }
  return bests;
}
