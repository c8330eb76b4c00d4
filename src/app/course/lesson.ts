/** What all lessons share: the list of them, the words that leave one, and the note that it is done. */

import { type LessonStatus, lessonStatus, nextLesson } from '../../core/progress/course.ts';
import type { Entry, TaskEntry } from '../../core/progress/entry.ts';
import { openLesson } from '../../core/progress/in-progress.ts';
import { askToGoOn, TRAINING } from '../recording/series.ts';
import { type Commands, leaveCommand } from '../round/actions.ts';
import { type Answer, answer, BACK, type Exit } from '../ui/answers.ts';
import { ask } from '../ui/ask.ts';
import { choice, menu, option } from '../ui/menus.ts';
import type { Ports } from '../ui/ports.ts';
import type { Menu } from '../ui/questions.ts';
import { mentionWords } from '../ui/switches.ts';
import { isInWords, narrate, openPage, showCards } from '../ui/talk.ts';
import type { Captions, Card } from '../ui/views.ts';

export type LessonNext = 'next' | 'skip' | 'lessons';

export type CourseNext = 'next' | 'lessons' | 'practice';

export interface Lesson {
  readonly name: string;
  readonly title: string;
  /** `place` is such as "Lesson 2 of 10". A lesson that was left goes on after the `tasksDone`. */
  play(place: string, seed: string, tasksDone?: number): Promise<Answer<CourseNext>>;
  /** Begins to deal what it opens with. */
  prepare?(seed: string): void;
  /** Sets a task again that was missed. */
  playMissed?(task: TaskEntry): Promise<Answer<CourseNext>>;
}

export interface Course {
  readonly title: string;
  readonly lessons: readonly Lesson[];
}

/** What a review offers for a mistake. */
export interface LessonOffer {
  /** For a menu, and for the review itself. */
  readonly label: string;
  readonly invitation: string;
  /** Plays it, and then goes back to the review. */
  take(): Promise<Exit>;
}

/** Each text is short enough to stand under a board. */
export interface Teaching {
  readonly title: string;
  /** Where the lesson stands in the course. */
  readonly lead?: string;
  readonly teaching: string;
  readonly further?: readonly string[];
}

/** `unseen` takes the place of words that speak of a screen, where there is none. */
export type Worded<Words> = Words & { readonly unseen?: Partial<Words> };

export function wordsFor<Words>({ front }: Ports, words: Worded<Words>): Words {
  return front.redraws ? words : { ...words, ...words.unseen };
}

/** A first board, and then the rule at work step by step. */
export interface Example<BoardView> {
  readonly start: BoardView;
  readonly steps: readonly Card<BoardView>[];
}

export const LESSON_WAYS: Commands<never, LessonNext> = {
  skip: leaveCommand(answer('skip'), 'pass over this lesson', 'Skip this lesson'),
  new: leaveCommand(answer('skip')),
  lessons: TRAINING.waysOut.lessons,
};

const EXAMPLE_WAYS = [
  choice('Start the tasks', 'next', 'start'),
  choice('See it again', 'again'),
  choice('Skip this lesson', 'skip'),
  choice('All lessons', 'lessons'),
];

const AFTER_EXAMPLE = menu('What next?', EXAMPLE_WAYS, { unattended: answer('next') });

/** A question follows the example, so that no move meant for its board lands on that of the first task. */
export async function showExample<BoardView extends Captions>(
  ports: Ports<BoardView>,
  { title, lead, teaching, further = [] }: Teaching,
  { start, steps }: Example<BoardView>,
  place: string,
): Promise<Answer<LessonNext>> {
  const board = { ...start, title, facts: [place], isWhole: true };
  narrate(ports, '', `${place}. ${title}.`);
  mentionWords(ports);
  const texts = [...(lead ? [lead] : []), teaching, ...further];
  for (;;) {
    ports.front.show({ kind: 'board-again', board, result: { line: 'That was the example.', remarks: [] } });
    // A listener gets the board last, when it is needed.
    const opening = isInWords(ports)
      ? [...texts.map((text) => ({ lines: [text] })), { board, lines: [] }]
      : texts.map((text) => ({ board, lines: [text] }));
    showCards(ports, [...opening, ...steps]);
    const chosen = await ask(ports, AFTER_EXAMPLE);
    if (chosen.kind !== 'answer') return chosen;
    if (chosen.value !== 'again') return answer(chosen.value);
  }
}

/** For a lesson that was left before its end. Skipping is noted, so that the course goes past it. */
export function leaveLesson({ history }: Ports, name: string, stop: Answer<LessonNext>): Answer<CourseNext> {
  if (stop.kind !== 'answer') return stop;
  if (stop.value !== 'skip') return answer(stop.value);
  history.add({ kind: 'lesson', name, skipped: true });
  return answer('next');
}

export function finishLesson(ports: Ports, name: string): Promise<Answer<'next' | 'lessons'>> {
  ports.history.add({ kind: 'lesson', name, skipped: false });
  return askToGoOn(ports, TRAINING);
}

export async function playLesson(
  ports: Ports,
  course: Course,
  lesson: Lesson,
  seed: string,
  goesOn = false,
): Promise<Answer<CourseNext>> {
  const left = goesOn ? openLesson(await ports.history.read()) : undefined;
  const tasksDone = left?.name === lesson.name ? left.tasksDone : undefined;
  if (tasksDone === undefined) ports.history.add({ kind: 'lesson-begun', name: lesson.name });
  openPage(ports, course.title);
  return lesson.play(`Lesson ${course.lessons.indexOf(lesson) + 1} of ${course.lessons.length}`, seed, tasksDone);
}

const STATUS_WORDS: Readonly<Record<LessonStatus, string>> = { done: ' (done)', skipped: ' (skipped)', open: '' };

function lessonMenu({ lessons }: Course, entries: readonly Entry[]): Menu<Lesson | 'practise'> {
  const taken = entries.filter(({ kind }) => kind === 'lesson');
  const items = lessons.map((lesson) =>
    option(lesson.title + STATUS_WORDS[lessonStatus(taken, lesson.name)], lesson.name, lesson),
  );
  const practice = choice('Practise at your own level', 'practise', 'practice');
  const open = nextLesson(
    taken,
    lessons.map(({ name }) => name),
  );
  return menu<Lesson | 'practise'>('Which lesson?', [...items, practice], { startAt: open ?? 'practise' });
}

export async function chooseLesson(ports: Ports, course: Course, seed: string): Promise<Answer<CourseNext>> {
  const entries = await ports.history.read();
  openPage(ports, course.title, 'Take the lessons in their order, or choose any one to repeat it.');
  const chosen = await ask(ports, lessonMenu(course, entries));
  if (chosen.kind !== 'answer') return chosen;
  return chosen.value === 'practise' ? answer('practice') : playLesson(ports, course, chosen.value, seed);
}

export function lessonCalled({ lessons }: Course, wanted: string | undefined): Lesson | undefined {
  return lessons.find(({ name }) => name === wanted);
}

export function offerOf(ports: Ports, course: Course, name: string | undefined): LessonOffer | undefined {
  const lesson = lessonCalled(course, name);
  if (!lesson) return undefined;
  const take = async (): Promise<Exit> => {
    let next = await playLesson(ports, course, lesson, ports.freshSeed());
    while (next.kind === 'answer' && next.value === 'lessons') {
      next = await chooseLesson(ports, course, ports.freshSeed());
    }
    return next.kind === 'answer' ? BACK : next;
  };
  const { title } = lesson;
  return { label: `Lesson: ${title}`, invitation: `The lesson "${title}" helps here. Type lesson to take it.`, take };
}
