/** Training in either game: the lessons in their order, and then practice, until the player leaves. */
import { missedTask, nextLesson, type Standing, standingIn } from '../../core/progress/course.ts';
import type { Entry, TaskEntry } from '../../core/progress/entry.ts';
import { type Exercise, type Ladder, nextPractice } from '../../core/progress/training.ts';
import { nextSeed } from '../../core/random.ts';
import { type Answer, answer, type Exit } from '../answers.ts';
import type { Ports } from '../ports.ts';
import { type Menu, menu } from '../questions.ts';
import type { Series } from '../sitting.ts';
import { ask, openPage, today } from '../talk.ts';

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

export interface Trainer extends Ladder {
  readonly title: string;
  readonly lessons: readonly Lesson[];
  playExercise(exercise: Exercise): Promise<Answer<Onward>>;
  playRung(rung: number, seed: string): Promise<Answer<Onward>>;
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

const STANDINGS: Readonly<Record<Standing, string>> = { done: ' (done)', skipped: ' (skipped)', open: '' };

function lessonMenu({ lessons }: Trainer, entries: readonly Entry[]): Menu<Lesson | undefined> {
  const choices = lessons.map((lesson) => ({
    label: lesson.title + STANDINGS[standingIn(entries, lesson.name)],
    names: [lesson.name],
    value: lesson,
  }));
  const practice = { label: 'Practise at your own level', names: ['practice', 'practise'], value: undefined };
  const next = lessons.findIndex(({ name }) => standingIn(entries, name) === 'open');
  return { ...menu('Which lesson?', [...choices, practice]), start: next < 0 ? lessons.length : next };
}

function playLesson({ lessons }: Trainer, lesson: Lesson, seed: string): Promise<Answer<Onward>> {
  return lesson.play(`Lesson ${lessons.indexOf(lesson) + 1} of ${lessons.length}`, seed);
}

async function playNext(ports: Ports, trainer: Trainer, onward: Onward, seed: string): Promise<Answer<Onward>> {
  const entries = await ports.history.read();
  const names = trainer.lessons.map(({ name }) => name);
  const lessonCalled = (name: string | undefined): Lesson | undefined => trainer.lessons[names.indexOf(name ?? '')];
  const missed = missedTask(entries, names);
  const playMissed = lessonCalled(missed?.lesson)?.playMissed;
  if (missed && playMissed) return playMissed(missed);
  const lesson = lessonCalled(nextLesson(entries, names));
  if (lesson && onward !== 'practice') return playLesson(trainer, lesson, seed);
  const practice = nextPractice(entries, trainer, today(ports));
  const next = await (practice.kind === 'ladder'
    ? trainer.playRung(practice.rung, seed)
    : trainer.playExercise(practice));
  // Someone who has chosen to practise stays at it.
  return next.kind === 'answer' && next.value === 'on' ? answer(onward) : next;
}

async function chooseLesson(ports: Ports, trainer: Trainer, seed: string): Promise<Answer<Onward>> {
  openPage(ports, trainer.title, 'Take the lessons in their order, or choose any one to repeat it.');
  const chosen = await ask(ports, lessonMenu(trainer, await ports.history.read()));
  if (chosen.kind !== 'answer') return chosen;
  return chosen.value ? playLesson(trainer, chosen.value, seed) : answer('practice');
}

/** Starts with the lesson of that name, if one is given. */
export async function train(
  ports: Ports,
  trainer: Trainer,
  typedSeed: string | undefined,
  firstName?: string,
): Promise<Exit> {
  let seed = typedSeed;
  const takeSeed = (): string => {
    const taken = seed ?? ports.freshSeed();
    seed = nextSeed(seed);
    return taken;
  };
  const first = trainer.lessons.find(({ name }) => name === firstName);
  let next = first ? await playLesson(trainer, first, takeSeed()) : answer<Onward>('on');
  while (next.kind === 'answer') {
    openPage(ports, trainer.title);
    if (next.value === 'lessons') next = await chooseLesson(ports, trainer, takeSeed());
    else next = await playNext(ports, trainer, next.value, takeSeed());
  }
  return next;
}
