/** Puts the lines of a history in order of time, each once, however many files were joined to make it. */
import { type Entry, identityOf, isRound } from './entry.ts';

interface Timed {
  readonly entry: Entry;
  readonly time: string;
}

function ownTime(entry: Entry): string | undefined {
  return isRound(entry) ? entry.finished : entry.at;
}

/**
 * Version 1.1 wrote a time only for rounds. Its other lines take the time of the next line that has
 * one. Where time runs backwards there, another file begins, so they take the time of the line before.
 */
function timed(entries: readonly Entry[]): Timed[] {
  const all: Timed[] = [];
  let waiting: Entry[] = [];
  let before = '';
  const settle = (time: string): void => {
    for (const entry of waiting) all.push({ entry, time });
    waiting = [];
  };
  const known = new Set<string>();
  for (const entry of entries) {
    const time = ownTime(entry);
    if (time === undefined) {
      waiting.push(entry);
      continue;
    }
    if (waiting.length > 0) {
      // Lines that lead up to a round for the second time are copies, as the round is.
      if (known.has(time)) waiting = waiting.filter((one) => !known.has(time + JSON.stringify(one)));
      for (const one of waiting) known.add(time + JSON.stringify(one));
      known.add(time);
      settle(time < before ? before : time);
    }
    all.push({ entry, time });
    before = time;
  }
  settle(before);
  return all;
}

/** Two windows or two machines may each have finished one game. Its first ending stands. */
function countedOnce(entries: readonly Entry[]): Entry[] {
  const counted = new Set<string>();
  return entries.filter((entry) => {
    const identity = isRound(entry) ? identityOf(entry) : undefined;
    if (identity === undefined) return true;
    const isFirst = !counted.has(identity);
    counted.add(identity);
    return isFirst;
  });
}

/** As in a history that was never joined with another. Two lines of one time may be copies, unless their kinds differ. */
function isInOrder(entries: readonly Entry[]): boolean {
  let before = '';
  let firstOfTime = 0;
  return entries.every((entry, index) => {
    const time = ownTime(entry);
    if (time === undefined || time < before) return false;
    if (time > before) firstOfTime = index;
    before = time;
    return firstOfTime === index || entries.slice(firstOfTime, index).every(({ kind }) => kind !== entry.kind);
  });
}

export function inOrder(entries: readonly Entry[]): Entry[] {
  if (isInOrder(entries)) return countedOnce(entries);
  const sorted = timed(entries).sort((one, other) => Number(one.time > other.time) - Number(one.time < other.time));
  const seen = new Set<string>();
  const isFirstOfItsKind = ({ entry, time }: Timed, index: number): boolean => {
    const sharesTime = sorted[index - 1]?.time === time || sorted[index + 1]?.time === time;
    if (!sharesTime || ownTime(entry) === undefined) return true;
    const line = JSON.stringify(entry);
    const isNew = !seen.has(line);
    seen.add(line);
    return isNew;
  };
  return countedOnce(sorted.filter(isFirstOfItsKind).map(({ entry }) => entry));
}
