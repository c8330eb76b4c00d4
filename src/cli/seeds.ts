/** A seed for when none was typed, short enough to read out. */
export function freshSeed(): string {
  return Math.random().toString(36).slice(2, 10);
}

/** The seed of a day's puzzles: its date in UTC, such as 2027-01-31. */
export function dailySeed(now: Date): string {
  return now.toISOString().slice(0, 10);
}
