/** The seed of a day's puzzles: its date in UTC, such as 2027-01-31. */
export function dayOf(isoTime: string): string {
  return isoTime.slice(0, 10);
}
