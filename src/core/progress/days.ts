/** Days are UTC dates such as 2027-01-31, which are also the seeds of the daily puzzles. */
import { type Check, isText } from '../fields.ts';

const DAY_MS = 86_400_000;
const TIME = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?Z$/;

export const isTime: Check<string> = (value): value is string => isText(value) && TIME.test(value);
export const isDay: Check<string> = (value): value is string => isText(value) && TIME.test(`${value}T00:00:00Z`);

export function dayOf(isoTime: string): string {
  return isoTime.slice(0, 10);
}

/** Days since 1970-01-01, of a day or a time. Years are counted from March, so that a leap day comes last. */
export function dayNumber(day: string): number {
  const [month, date] = [Number(day.slice(5, 7)), Number(day.slice(8, 10))];
  const year = Number(day.slice(0, 4)) - (month < 3 ? 1 : 0);
  const leapDays = Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
  return 365 * year + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + date - 719_469;
}

/** When the day after this one begins, in milliseconds since 1970. */
export function endOfDay(day: string): number {
  return (dayNumber(day) + 1) * DAY_MS;
}
