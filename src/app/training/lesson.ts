/** What all lessons share: the list of them, the words that leave one, and the note that it is done. */
import type { Parts } from '../../core/play/game.ts';
import { type Standing, standingIn } from '../../core/progress/course.ts';
import type { TaskEntry } from '../../core/progress/entry.ts';
import { type Answer, answer, BACK, type Exit } from '../answers.ts';
import type { Ports } from '../ports.ts';
import { menu, whatNext } from '../questions.ts';
import type { Commands, Presenter, WaysOut } from '../round/presenter.ts';
import type { Series } from '../sitting.ts';
import { ask, openPage, unavailable } from '../talk.ts';

/** Where training goes next: on with the course, to the list of lessons, or past the lessons to practice. */
export type Onward = 'on' | 'lessons' | 'practice';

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

export const TRAINING: Series<Onward> = {
  waysOut: {
    new: { summary: 'leave this task for the next', label: 'Next task', value: 'on' },
    lessons: { summary: 'list the lessons, to repeat or choose one', label: 'All lessons', value: 'lessons' },
  },
  onward: [
    { label: 'Go on', names: ['next'], value: 'on' },
    { label: 'All lessons', names: ['lessons'], value: 'lessons' },
  ],
  unasked: answer('on'),
};

export const LESSON_WAYS: WaysOut<Onward | 'skip'> = {
  skip: { summary: 'pass over this lesson', label: 'Skip this lesson', value: 'skip' },
  new: { value: 'skip' },
  lessons: TRAINING.waysOut.lessons,
};

const STANDINGS: Readonly<Record<Standing, string>> = { done: ' (done)', skipped: ' (skipped)', open: '' };

/** A lesson has few words of its own, so that nothing distracts from its task. */
export function inLesson<P extends Parts>(ports: Ports, base: Presenter<P>, commands: Commands<P>): Presenter<P> {
  const resign = unavailable(ports, 'A lesson cannot be lost. Type skip to pass over it.');
  return {
    ...base,
    commands: { ...commands, resign },
    isGuided: undefined,
    question(round) {
      const question = base.question(round);
      const shown = ['hint', 'skip', 'lessons', 'help'];
      // A wrong move costs nothing here, so the mouse needs no warning.
      return { ...question, shortcuts: { ...question.shortcuts, commands: shown, caution: undefined } };
    },
  };
}

export function askOnward(ports: Ports): Promise<Answer<Onward>> {
  return ask(ports, whatNext(TRAINING.onward, TRAINING.unasked));
}

/** For a lesson that was left before its end. Skipping is noted, so that the course goes past it. */
export function leaveLesson({ history }: Ports, name: string, stop: Answer<Onward | 'skip'>): Answer<Onward> {
  if (stop.kind !== 'answer') return stop;
  if (stop.value !== 'skip') return answer(stop.value);
  history.add({ kind: 'lesson', name, skipped: true });
  return answer('on');
}

export function finishLesson(ports: Ports, name: string): Promise<Answer<Onward>> {
  ports.history.add({ kind: 'lesson', name, skipped: false });
  return askOnward(ports);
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
  const standings = lessons.map(({ name }) => standingIn(entries, name));
  const choices = lessons.map((lesson, index) => ({
    label: lesson.title + STANDINGS[standings[index]],
    names: [lesson.name],
    value: lesson,
  }));
  const practice = { label: 'Practise at your own level', names: ['practise', 'practice'], value: undefined };
  const start = standings.includes('open') ? standings.indexOf('open') : lessons.length;
  openPage(ports, title, 'Take the lessons in their order, or choose any one to repeat it.');
  const chosen = await ask(ports, { ...menu('Which lesson?', [...choices, practice]), start });
  if (chosen.kind !== 'answer') return chosen;
  return chosen.value ? playLesson(ports, course, chosen.value, seed) : answer('practice');
}

export function lessonCalled({ lessons }: Course, wanted: string | undefined): Lesson | undefined {
  return lessons.find(({ name }) => name === wanted);
}

/** Plays the lesson that a review has offered, and then goes back there. */
export async function visitLesson(ports: Ports, course: Course, lesson: Lesson): Promise<Exit> {
  let next = await playLesson(ports, course, lesson, ports.freshSeed());
  while (next.kind === 'answer' && next.value === 'lessons')
    next = await chooseLesson(ports, course, ports.freshSeed());
  return next.kind === 'answer' ? BACK : next;
}
