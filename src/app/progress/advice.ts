import { GAME_NAMES, type GameName } from '../../core/names.ts';
import { lastNamedRule, mostBrokenRule, type Trend, trendsOf } from '../../core/progress/advice.ts';
import type { Calendar } from '../../core/progress/course.ts';
import { lessonsDone } from '../../core/progress/defaults.ts';
import type { Entry } from '../../core/progress/entry.ts';
import { COACHED_GAMES } from '../../core/quarto/method/lessons.ts';
import { COACH_TITLE, FIRST_PIECE_LESSONS, PIECE_LESSON_WORDS } from '../quarto/course/words.ts';
import { FIRST_SHIFT_LESSONS, SHIFT_LESSON_WORDS } from '../shift/lesson-words.ts';
import type { ReportPart } from '../ui/views.ts';
import { byLastPlayed, COURSE_NAMES, comingLessonOf, gameWithExercise, LESSONS, placeOfLesson } from './courses.ts';

/** What to learn next, as play has shown it, how far each course has come, and the trend against each level. */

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

export interface Advice {
  /** The game in which an exercise is due. */
  readonly exercise?: GameName;
  /** The lesson that the last review named, or else the next of the game that was played last. */
  readonly lesson?: AdvisedLesson;
  /** The lesson whose rule was broken most. */
  readonly broken?: AdvisedLesson;
  readonly lines: readonly string[];
}

export async function adviceFrom(entries: readonly Entry[], calendar: Calendar): Promise<Advice> {
  const exercise = await gameWithExercise(entries, calendar);
  const named = lessonNamed(lastNamedRule(entries));
  const lesson =
    named ??
    lessonNamed(
      byLastPlayed(entries)
        .flatMap((game) => comingLessonOf(entries, game) ?? [])
        .at(0),
    );
  const breaches = mostBrokenRule(entries);
  const broken = lessonNamed(breaches?.rule);
  const lines = [
    exercise && `An exercise from your own play is due in ${COURSE_NAMES[exercise]}.`,
    named && named.name !== broken?.name && `Your last review named the lesson "${named.title}".`,
    !named && lesson && `Your next lesson is "${lesson.title}", in ${COURSE_NAMES[lesson.game]}.`,
    breaches &&
      broken &&
      `The rule that you broke most is "${broken.title}", in ${breaches.count} of your last ${breaches.games} games.`,
  ];
  return { exercise, lesson, broken, lines: lines.filter((line) => typeof line === 'string') };
}

function courseBars(entries: readonly Entry[]): ReportPart {
  const done = new Set(lessonsDone(entries));
  const rows = GAME_NAMES.map((game) => ({
    label: game === 'shift' ? 'Shift puzzle' : 'Piece game',
    done: LESSONS[game].filter((name) => done.has(name)).length,
    all: LESSONS[game].length,
  }));
  const inWords = rows.map(({ label, done, all }) => `${label}: ${done} of ${all} lessons.`);
  return { kind: 'courses', rows, inWords };
}

const VERDICTS = { better: 'You are improving.', worse: 'You have slipped.', unclear: 'That is no clear change.' };

function describeTrend({ level, rules, helped, change }: Trend): string {
  const against = `Against ${level}${rules === 'squares' ? ' with squares' : ''}${helped ? ', with help,' : ''}`;

  const { length, before, lately, verdict } = change;
  return `${against} you scored ${lately} in your last ${length} games, and ${before} in the ${length} before. ${VERDICTS[verdict]}`;
}

export function advicePage({ lines }: Advice, entries: readonly Entry[]): ReportPart[] {
  const trends = trendsOf(entries).map(describeTrend);
  const scoring = trends.length > 0 ? [...trends, 'A win scores 1, and a draw a half.', ''] : [];
  const advice: ReportPart[] = lines.length > 0 ? [{ kind: 'text', lines: [...lines, ''] }] : [];
  return [...advice, courseBars(entries), { kind: 'text', lines: ['', ...scoring] }];
}
