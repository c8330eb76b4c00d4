import { GAME_NAMES, type GameName } from '../../core/names.ts';
import { FEWEST_FOR_TREND, mostBrokenRule, type Trend, trendsOf } from '../../core/progress/advice.ts';
import { nextLesson } from '../../core/progress/course.ts';
import { lessonsDone } from '../../core/progress/defaults.ts';
import { type Entry, gameOf, roundsIn } from '../../core/progress/entry.ts';
import { COACHED_GAMES } from '../../core/quarto/method/lessons.ts';
import { counted } from '../../core/text.ts';
import { COACH_TITLE, FIRST_PIECE_LESSONS, PIECE_LESSON_WORDS } from '../quarto/course/words.ts';
import { FIRST_SHIFT_LESSONS, SHIFT_LESSON_WORDS } from '../shift/lesson-words.ts';
import { COURSE_NAMES, LESSONS, placeOfLesson } from './courses.ts';

/** What to learn next: how far each course has come, the rule that was broken most, and the trend against each level. */

const TITLES: Readonly<Record<string, { readonly title: string }>> = {
  ...FIRST_SHIFT_LESSONS,
  ...SHIFT_LESSON_WORDS,
  ...FIRST_PIECE_LESSONS,
  ...PIECE_LESSON_WORDS,
  [COACHED_GAMES]: { title: COACH_TITLE },
};

export interface AdvisedLesson {
  readonly name: string;
  readonly title: string;
  readonly game: GameName;
  readonly lesson: number;
}

function lessonNamed(name: string | undefined): AdvisedLesson | undefined {
  const place = name === undefined ? undefined : placeOfLesson(name);
  return name !== undefined && place ? { ...place, name, title: TITLES[name].title } : undefined;
}

export function brokenLesson(entries: readonly Entry[]): AdvisedLesson | undefined {
  return lessonNamed(mostBrokenRule(entries)?.rule);
}

/** The next lesson of the game that was played last, or else of the other. */
export function comingLesson(entries: readonly Entry[]): AdvisedLesson | undefined {
  const last = roundsIn(entries).at(-1);
  const games = last && gameOf(last) === 'quarto' ? GAME_NAMES.toReversed() : GAME_NAMES;
  return lessonNamed(games.flatMap((game) => nextLesson(entries, LESSONS[game]) ?? []).at(0));
}

function describeCourse(entries: readonly Entry[], game: GameName): string {
  const done = new Set(lessonsDone(entries));
  const count = LESSONS[game].filter((name) => done.has(name)).length;
  const next = lessonNamed(nextLesson(entries, LESSONS[game]));
  const coming = next ? ` Next is "${next.title}".` : '';
  return `In ${COURSE_NAMES[game]} you have done ${count} of ${LESSONS[game].length} lessons.${coming}`;
}

function describeBreaches(entries: readonly Entry[]): string {
  const breaches = mostBrokenRule(entries);
  const lesson = lessonNamed(breaches?.rule);
  if (!breaches || !lesson) return 'No rule has cost you two of your recent games, so there is none to single out yet.';
  return `The rule that you broke most is "${lesson.title}", in ${breaches.count} of your last ${breaches.games} games.`;
}

const VERDICTS = { better: 'You are improving.', worse: 'You have slipped.', unclear: 'That is no clear change.' };

function describeTrend({ level, rules, helped, games, change }: Trend): string {
  const against = `Against ${level}${rules === 'squares' ? ' with squares' : ''}${helped ? ', with help,' : ''}`;
  if (!change) return `${against} you have ${counted(games, 'game')}, and a trend needs ${2 * FEWEST_FOR_TREND}.`;
  const { length, before, lately, verdict } = change;
  return `${against} you scored ${lately} in your last ${length} games, and ${before} in the ${length} before. ${VERDICTS[verdict]}`;
}

export function describeAdvice(entries: readonly Entry[]): string[] {
  const trends = trendsOf(entries);
  const scoring = trends.some(({ change }) => change) ? ['A win scores 1, and a draw a half.'] : [];
  const lines = [...trends.map(describeTrend), ...scoring];
  const courses = GAME_NAMES.map((game) => describeCourse(entries, game));
  return [...courses, '', describeBreaches(entries), '', ...(lines.length > 0 ? [...lines, ''] : [])];
}
