/** What all lessons share: the list of them, the words that leave one, and the note that it is done. */

import { lessonStatus } from '../../core/progress/course.ts';
import type { TaskEntry } from '../../core/progress/entry.ts';
import { type Commands, leaveCommand } from '../round/mode.ts';
import { TRAINING } from '../round/series.ts';
import type { Ports } from '../ui/ports.ts';
import { type Answer, answer, BACK, type Exit } from '../ui/questions.ts';
import { narrate, openPage, showCards } from '../ui/talk.ts';
import type { Captions, Card } from '../ui/views.ts';

export type LessonNext = 'next' | 'skip' | 'lessons';

export type CourseNext = 'next' | 'lessons' | 'practice';

export interface Lesson {
  readonly name: string;
  readonly title: string;
  /** `place` is such as "Lesson 2 of 10". */
  play(place: string, seed: string): Promise<Answer<CourseNext>>;
  /** Begins to deal what it opens with. */
  prepare?(seed: string): void;
  /** Sets a task again that was missed. */
  playMissed?(task: TaskEntry): Promise<Answer<CourseNext>>;
}

export interface Course {
  readonly title: string;
  readonly lessons: readonly Lesson[];
}

/** The lesson behind a mistake, which a review offers. */
export interface LessonOffer {
  readonly title: string;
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

/** A question follows the example, so that no move meant for its board lands on that of the first task. */
export async function showExample<BoardView extends Captions>(
  ports: Ports<BoardView>,
  { title, lead, teaching, further = [] }: Teaching,
  { start, steps }: Example<BoardView>,
  place: string,
): Promise<Answer<LessonNext>> {
  const board = { ...start, title, facts: [place] };
  narrate(ports, '', `${place}. ${title}.`);
  const texts = [...(lead ? [lead] : []), teaching, ...further];
  for (;;) {
    ports.front.show({ kind: 'board-again', board, result: { line: 'That was the example.', remarks: [] } });
    showCards(ports, [...texts.map((text) => ({ board, lines: [text] })), ...steps]);
    const chosen = await ports.dialogue.afterExample();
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
  return ports.dialogue.afterTask(TRAINING);
}

export function playLesson(ports: Ports, course: Course, lesson: Lesson, seed: string): Promise<Answer<CourseNext>> {
  openPage(ports, course.title);
  return lesson.play(`Lesson ${course.lessons.indexOf(lesson) + 1} of ${course.lessons.length}`, seed);
}

export async function chooseLesson(ports: Ports, course: Course, seed: string): Promise<Answer<CourseNext>> {
  const { title, lessons } = course;
  const entries = await ports.history.read();
  const listed = lessons.map((lesson) => ({ ...lesson, standing: lessonStatus(entries, lesson.name) }));
  const chosen = await ports.dialogue.whichLesson(title, listed);
  if (chosen.kind !== 'answer') return chosen;
  return lessons[chosen.value] ? playLesson(ports, course, lessons[chosen.value], seed) : answer('practice');
}

export function lessonCalled({ lessons }: Course, wanted: string | undefined): Lesson | undefined {
  return lessons.find(({ name }) => name === wanted);
}

export function offerOf(ports: Ports, course: Course, name: string | undefined): LessonOffer | undefined {
  const lesson = lessonCalled(course, name);
  if (!lesson) return undefined;
  const take = async (): Promise<Exit> => {
    let next = await playLesson(ports, course, lesson, ports.freshSeed());
    while (next.kind === 'answer' && next.value === 'lessons')
      next = await chooseLesson(ports, course, ports.freshSeed());
    return next.kind === 'answer' ? BACK : next;
  };
  return { title: lesson.title, take };
}
