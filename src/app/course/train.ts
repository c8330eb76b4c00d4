/** Training in either game: the lessons in their order, and then practice, until the player leaves. */

import type { RulesName } from '../../core/names.ts';
import {
  dueExercise,
  type Exercise,
  exerciseOn,
  type Ladder,
  missedTask,
  nextLesson,
  nextPractice,
  type Practice,
  rungReached,
} from '../../core/progress/course.ts';
import { roundsOfGame } from '../../core/progress/entry.ts';
import { playSeries } from '../recording/series.ts';
import { type Answer, type Exit, mapAnswer } from '../ui/answers.ts';
import type { Ports } from '../ui/ports.ts';
import { calendarOf, openPage } from '../ui/talk.ts';
import { type Course, type CourseNext, chooseLesson, type Lesson, lessonCalled, playLesson } from './lesson.ts';

export interface Trainer extends Ladder, Course {
  playExercise(exercise: Exercise): Promise<Answer<CourseNext>>;
  /** Begins to deal the task of a rung, if that takes time. */
  prepareRung?(rung: number, seed: string): void;
  playRung(rung: number, seed: string): Promise<Answer<CourseNext>>;
}

export interface TrainFlags {
  readonly seed?: string;
  readonly rules?: RulesName;
  /** The number of the lesson to open, from 1. */
  readonly lesson?: number;
  /** That lesson goes on where it was left. */
  readonly goesOn?: boolean;
  /** Training opens with an exercise: one on the `rule`, or else one that is due. */
  readonly practises?: boolean;
  readonly rule?: string;
}

/** One run of training, and what it knows beyond the history. */
interface Visit {
  readonly trainer: Trainer;
  /** How many entries the history had at its start. */
  readonly since: number;
  /** Leaving an exercise is not recorded, so only this keeps it from coming straight back. */
  readonly slipsMet: Set<string>;
  readonly practises?: boolean;
  readonly rule: string | undefined;
  /** The lesson that was asked for by its number. The course goes on from there. */
  readonly opened: Lesson | undefined;
}

async function practise(
  ports: Ports,
  { trainer, slipsMet, practises, rule }: Visit,
  seed: string,
): Promise<Answer<CourseNext>> {
  const isPlayable = (exercise: Exercise): boolean => !slipsMet.has(exercise.slip) && trainer.isPlayable(exercise);
  const entries = await ports.history.read();
  const onRule = rule === undefined ? undefined : exerciseOn(entries, rule, isPlayable);
  const own = roundsOfGame(entries, trainer.game);
  const due = practises && slipsMet.size === 0 ? dueExercise(own, isPlayable, calendarOf(ports)) : undefined;
  const practice: Practice = onRule
    ? { kind: 'exercise', ...onRule }
    : (due ?? nextPractice(entries, { ...trainer, isPlayable }, calendarOf(ports)));
  if (practice.kind === 'ladder') return trainer.playRung(practice.rung, seed);
  slipsMet.add(practice.slip);
  return trainer.playExercise(practice);
}

async function playNext(ports: Ports, visit: Visit, wanted: CourseNext, seed: string): Promise<Answer<CourseNext>> {
  const { trainer } = visit;
  if (wanted === 'lessons') return chooseLesson(ports, trainer, seed);
  const entries = await ports.history.read();
  const names = trainer.lessons.map(({ name }) => name);
  openPage(ports, trainer.title);
  const last = entries.slice(visit.since).at(-1);
  // Whoever has just skipped a lesson wants the one after it.
  const skipped = last?.kind === 'lesson' && last.skipped ? last.name : undefined;
  const lesson =
    wanted === 'next' ? lessonCalled(trainer, nextLesson(entries, names, skipped ?? visit.opened?.name)) : undefined;
  const missed =
    (skipped && lesson) || (visit.practises && wanted === 'practice') ? undefined : missedTask(entries, names);
  const playMissed = lessonCalled(trainer, missed?.lesson)?.playMissed;
  if (missed && playMissed) return playMissed(missed);
  return lesson ? playLesson(ports, trainer, lesson, seed) : practise(ports, visit, seed);
}

/** What follows is the lesson after the one that is about to be played, or a rung beside the present one. */
async function prepareNext(ports: Ports, visit: Visit, asked: Lesson | undefined, seed: string): Promise<void> {
  const { trainer } = visit;
  const entries = await ports.history.read();
  const names = trainer.lessons.map(({ name }) => name);
  const now = asked?.name ?? nextLesson(entries, names, visit.opened?.name);
  const after = nextLesson(entries, names, now);
  const rung = rungReached(entries, trainer);
  if (after === now) {
    for (const next of [rung - 1, rung, rung + 1]) {
      trainer.prepareRung?.(Math.max(1, Math.min(trainer.topRung, next)), seed);
    }
  }
  // A missed task may come first, and the lesson then has a later seed, but the same example.
  for (const name of [after, now]) lessonCalled(trainer, name)?.prepare?.(seed);
}

export async function train(ports: Ports, trainer: Trainer, flags: TrainFlags): Promise<Exit> {
  const opened = flags.lesson ? trainer.lessons[flags.lesson - 1] : undefined;
  const visit: Visit = {
    trainer,
    since: (await ports.history.read()).length,
    slipsMet: new Set(),
    opened,
    practises: flags.practises,
    rule: flags.rule,
  };
  return playSeries<CourseNext | 'opened'>(
    ports,
    flags.practises ? 'practice' : 'opened',
    flags.seed,
    async (wanted, seed, seedAfter) => {
      await prepareNext(ports, visit, wanted === 'opened' ? opened : undefined, seedAfter);
      if (wanted === 'opened' && opened) return playLesson(ports, trainer, opened, seed, flags.goesOn);
      const next = await playNext(ports, visit, wanted === 'opened' ? 'next' : wanted, seed);
      // Someone who has chosen to practise stays at it.
      return mapAnswer(next, (value) => (wanted === 'practice' && value === 'next' ? wanted : value));
    },
  );
}
