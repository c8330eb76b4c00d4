/** What all lessons share: the list of them, the words that leave one, and the note that it is done. */

import type { Parts } from '../../core/play/game.ts';
import { standingIn } from '../../core/progress/course.ts';
import type { TaskEntry } from '../../core/progress/entry.ts';
import { type Answer, answer, BACK, type Exit } from '../answers.ts';
import type { Onward, Source } from '../dialogue/dialogue.ts';
import type { Ports } from '../ports.ts';
import { type Commands, type Presenter, type WaysOut, wayOut } from '../round/presenter.ts';
import { WAYS_OUT } from '../sitting.ts';
import { openPage, unavailable } from '../talk.ts';
import type { Captions, Exhibit } from '../views.ts';

export interface Lesson {
  readonly name: string;
  readonly title: string;
  /** `place` is such as "Lesson 2 of 10". */
  play(place: string, seed: string): Promise<Answer<Onward>>;
  /** Sets a task again that was missed. */
  playMissed?(task: TaskEntry): Promise<Answer<Onward>>;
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

/** A first board, and then the rule at work step by step. */
export interface Example<BoardView> {
  readonly start: BoardView;
  readonly steps: readonly Exhibit<BoardView>[];
}

export const TRAINING: Source = { kind: 'training' };

export const LESSON_WAYS: WaysOut = {
  skip: wayOut(answer('skip'), 'pass over this lesson', 'Skip this lesson'),
  new: wayOut(answer('skip')),
  lessons: WAYS_OUT.training.lessons,
};

/** A lesson has few words of its own, so that nothing distracts from its task. */
export function inLesson<P extends Parts>(ports: Ports, base: Presenter<P>, commands: Commands<P>): Presenter<P> {
  const resign = unavailable(ports, 'A lesson cannot be lost. Type skip to pass over it.');
  return {
    ...base,
    commands: { ...commands, resign },
    isGuided: undefined,
    question(round) {
      const question = base.question(round);
      const shown = ['nudge', 'skip', 'lessons', 'help'];
      // A wrong move costs nothing here, so the mouse needs no warning.
      return { ...question, shortcuts: { ...question.shortcuts, commands: shown, caution: undefined } };
    },
  };
}

/** A question follows the example, so that no move meant for its board lands on that of the first task. */
export async function showExample<BoardView extends Captions>(
  ports: Ports<BoardView>,
  { title, teaching }: { readonly title: string; readonly teaching: string },
  { start, steps }: Example<BoardView>,
  place: string,
): Promise<Answer<Onward>> {
  const board = { ...start, title, facts: [place] };
  ports.dialogue.notice({ kind: 'example opened', place, title });
  for (;;) {
    ports.front.show({ kind: 'board-again', board, result: { line: title, remarks: [teaching] } });
    ports.front.show({ kind: 'exhibits', exhibits: [{ board, lines: [teaching, 'Here is an example.'] }, ...steps] });
    const chosen = await ports.dialogue.afterExample();
    if (chosen.kind !== 'answer') return chosen;
    if (chosen.value !== 'again') return answer(chosen.value);
  }
}

/** For a lesson that was left before its end. Skipping is noted, so that the course goes past it. */
export function leaveLesson({ history }: Ports, name: string, stop: Answer<Onward>): Answer<Onward> {
  if (stop.kind !== 'answer' || stop.value !== 'skip') return stop;
  history.add({ kind: 'lesson', name, skipped: true });
  return answer('next');
}

export function finishLesson(ports: Ports, name: string): Promise<Answer<Onward>> {
  ports.history.add({ kind: 'lesson', name, skipped: false });
  return ports.dialogue.afterTask(TRAINING);
}

export function playLesson(
  ports: Ports,
  { title, lessons }: Course,
  lesson: Lesson,
  seed: string,
): Promise<Answer<Onward>> {
  openPage(ports, title);
  return lesson.play(`Lesson ${lessons.indexOf(lesson) + 1} of ${lessons.length}`, seed);
}

export async function chooseLesson(ports: Ports, course: Course, seed: string): Promise<Answer<Onward>> {
  const { title, lessons } = course;
  const entries = await ports.history.read();
  const listed = lessons.map((lesson) => ({ ...lesson, standing: standingIn(entries, lesson.name) }));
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
