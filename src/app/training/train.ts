/** Training in either game: the lessons in their order, and then practice, until the player leaves. */
import { missedTask, nextLesson } from '../../core/progress/course.ts';
import { type Exercise, type Ladder, nextPractice } from '../../core/progress/training.ts';
import { nextSeed } from '../../core/random.ts';
import type { Answer, Exit } from '../answers.ts';
import type { Ports } from '../ports.ts';
import { openPage, today } from '../talk.ts';
import { type Course, chooseLesson, lessonCalled, type Onward, playLesson } from './lesson.ts';

export interface Trainer extends Ladder, Course {
  playExercise(exercise: Exercise): Promise<Answer<Onward>>;
  playRung(rung: number, seed: string): Promise<Answer<Onward>>;
}

async function playNext(ports: Ports, trainer: Trainer, onward: Onward, seed: string): Promise<Answer<Onward>> {
  if (onward === 'lessons') return chooseLesson(ports, trainer, seed);
  const entries = await ports.history.read();
  const names = trainer.lessons.map(({ name }) => name);
  openPage(ports, trainer.title);
  const missed = missedTask(entries, names);
  const playMissed = lessonCalled(trainer, missed?.lesson)?.playMissed;
  if (missed && playMissed) return playMissed(missed);
  const lesson = lessonCalled(trainer, nextLesson(entries, names));
  if (lesson && onward === 'on') return playLesson(ports, trainer, lesson, seed);
  const practice = nextPractice(entries, trainer, today(ports));
  return practice.kind === 'ladder' ? trainer.playRung(practice.rung, seed) : trainer.playExercise(practice);
}

export async function train(ports: Ports, trainer: Trainer, typedSeed: string | undefined): Promise<Exit> {
  let onward: Onward = 'on';
  for (let seed = typedSeed; ; seed = nextSeed(seed)) {
    const next: Answer<Onward> = await playNext(ports, trainer, onward, seed ?? ports.freshSeed());
    if (next.kind !== 'answer') return next;
    // Someone who has chosen to practise stays at it.
    const staysAtPractice: boolean = onward === 'practice' && next.value === 'on';
    if (!staysAtPractice) onward = next.value;
  }
}
