import { type DayMark, dayMarks } from '../../core/progress/daily.ts';
import { MONTHS, monthOf, weekdayOf } from '../../core/progress/days.ts';
import type { Entry } from '../../core/progress/entry.ts';
import { listed } from '../../core/text.ts';
import type { ReportPart } from '../ui/views.ts';

/** The month of the daily's page, and the names of its days. */

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

const MEANINGS: Readonly<Record<DayMark, string>> = {
  both: 'you solved both puzzles',
  one: 'you solved one',
  late: 'you solved a puzzle later',
};

function nameOfMonth(day: string): string {
  return MONTHS[Number(day.slice(5, 7)) - 1];
}

/** Such as `Wednesday 30 December`. */
export function nameOfDay(day: string): string {
  return `${WEEKDAYS[weekdayOf(day)]} ${Number(day.slice(8))} ${nameOfMonth(day)}`;
}

export function monthAround(entries: readonly Entry[], chosen: string, today: string): ReportPart {
  const marks = dayMarks(entries);
  const all = monthOf(chosen);
  const title = `${nameOfMonth(chosen)} ${chosen.slice(0, 4)}`;
  const days = all.map((day) => ({
    name: day <= today ? day : undefined,
    mark: marks.get(day),
    isChosen: day === chosen,
  }));
  const said = Object.entries(MEANINGS).flatMap(([mark, meaning]) => {
    const dates = days.flatMap((day, index) => (day.mark === mark ? String(index + 1) : []));
    return dates.length > 0 ? `On ${listed(dates)} ${nameOfMonth(chosen)} ${meaning}.` : [];
  });
  const inWords = said.length > 0 ? said : [`You have solved no daily of ${title}.`];
  return { kind: 'month', title, weekday: weekdayOf(all[0]), days, inWords };
}
