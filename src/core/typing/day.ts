/** A day as people type it. */

import { addDays, MONTHS, monthOf } from '../progress/days.ts';
import { type Failure, fail, ok, type Result } from '../result.ts';
import { quote } from '../text.ts';

const FIRST_DAY = '2000-01-01';
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]* (?=.)/;
const DAYS_FROM_TODAY: ReadonlyMap<string, number> = new Map([
  ['today', 0],
  ['yesterday', -1],
  ['tomorrow', 1],
]);

interface DateParts {
  readonly year?: number;
  readonly month?: number;
  readonly date: number;
}

function ambiguous(typed: string, one: number, other: number): Failure {
  const [first, second] = [`${one} ${MONTHS[other - 1]}`, `${other} ${MONTHS[one - 1]}`];
  return fail(`${quote(typed)} may be ${first} or ${second}; type the month as a word`);
}

/** Undefined for what is no date at all. */
function partsOf(typed: string): Result<DateParts> | undefined {
  const text = typed
    .toLowerCase()
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1 $2 $3')
    .replace(/(?<=\d)(st|nd|rd|th)\b|\bof\b/g, '');
  const tokens: string[] = (text.match(/\p{L}+|\d+/gu) ?? []).join(' ').replace(WEEKDAY, '').split(' ');
  const words = tokens.filter((token) => !/^\d+$/.test(token));
  const years = tokens.filter((token) => /^\d{4}$/.test(token));
  const numbers = tokens.filter((token) => !words.includes(token) && !years.includes(token)).map(Number);
  const named = MONTHS.findIndex((name) => words[0]?.length > 2 && name.toLowerCase().startsWith(words[0])) + 1;
  if (words.length > Number(named > 0) || years.length > 1 || numbers.length === 0) return undefined;
  const year = years.length > 0 ? Number(years[0]) : undefined;
  const [one, other, ...more] = numbers;
  if (other === undefined) return year && !named ? undefined : ok({ year, month: named || undefined, date: one });
  if (named || more.length > 0)
    return fail(`${quote(typed)} does not say which number is the year; write that with four digits`);
  if (years[0] === tokens[0] || other > MONTHS.length) return ok({ year, month: one, date: other });
  const isEither = one <= MONTHS.length && one !== other && Math.min(one, other) > 0;
  return isEither ? ambiguous(typed, one, other) : ok({ year, month: other, date: one });
}

/** A number alone is a day of the month that is `shown`. A date without its year is the latest that has come. */
export function readDay(typed: string, today: string, shown: string = today): Result<string> | undefined {
  const offset = DAYS_FROM_TODAY.get(typed.toLowerCase());
  let day = addDays(today, offset ?? 0);
  if (offset === undefined) {
    const parts = partsOf(typed);
    if (!parts?.ok) return parts;
    const { year, month, date } = parts.value;
    const rest = [month ?? shown.slice(5, 7), date].map((part) => String(part).padStart(2, '0')).join('-');
    const latest = month ? Number(today.slice(0, 4)) - Number(rest > today.slice(5)) : shown.slice(0, 4);
    day = `${year ?? latest}-${rest}`;
    const isDate = /^\d{4}-(0[1-9]|1[0-2])-\d\d$/.test(day) && monthOf(day).includes(day);
    if (!isDate) return fail(`${quote(typed)} is not a day of the calendar`);
  }
  if (day < FIRST_DAY) return fail(`the dailies begin on ${FIRST_DAY}`);
  return day > today ? fail(`that day has not come yet; today is ${today} (UTC)`) : ok(day);
}

export function notADay(typed: string): Failure {
  return fail(`${quote(typed)} is not a date; type one such as yesterday, 14 or 3 Feb`);
}
