/** Days are UTC dates such as 2027-01-31, which are also the seeds of the daily puzzles. */

const DAY_MS = 86_400_000;

export const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

export function dayOf(isoTime: string): string {
  return isoTime.slice(0, 10);
}

/** Days since 1970-01-01, of a day or a time. Years are counted from March, so that a leap day comes last. */
export function dayNumber(day: string): number {
  const month = Number(day.slice(5, 7));
  const date = Number(day.slice(8, 10));
  const year = Number(day.slice(0, 4)) - (month < 3 ? 1 : 0);
  const leapDays = Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
  return 365 * year + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + date - 719_469;
}

/** From 0 for Monday. 1970 began on a Thursday. */
export function weekdayOf(day: string): number {
  return (dayNumber(day) + 3) % 7;
}

/** All the days of a day's month. */
export function monthOf(day: string): string[] {
  const [year, month] = day.split('-').map(Number);
  const next = month === 12 ? `${year + 1}-01-01` : `${year}-${String(month + 1).padStart(2, '0')}-01`;
  const length = dayNumber(next) - dayNumber(`${day.slice(0, 8)}01`);
  return Array.from({ length }, (_, index) => day.slice(0, 8) + String(index + 1).padStart(2, '0'));
}

/** When the day after this one begins, in milliseconds since 1970. */
export function endOfDay(day: string): number {
  return (dayNumber(day) + 1) * DAY_MS;
}

/** By up to a month, either way. */
export function addDays(day: string, step: number): string {
  const [year, month] = day.split('-').map(Number);
  const firstOf = (months: number): string =>
    `${Math.floor(months / 12)}-${String((months % 12) + 1).padStart(2, '0')}-01`;
  const days = [-2, -1, 0].flatMap((offset) => monthOf(firstOf(12 * year + month + offset)));
  return days[days.indexOf(day) + step];
}
