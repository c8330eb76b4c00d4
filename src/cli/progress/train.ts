/** Training: one task after another, until the player quits. */

import type { Parts } from '../../core/play/game.ts';
import type { Round } from '../../core/play/round.ts';
import type { GameName } from '../../core/progress/entry.ts';
import { LESSON_NAMES, type LessonName, nextTask, type Task } from '../../core/progress/training.ts';
import { sentence } from '../../core/text.ts';
import { drive, type Presenter } from '../driver.ts';
import { goesOn, nextSeed } from '../next-step.ts';
import { freshSeed, type Session, today } from '../session.ts';
import { titled } from '../terminal/text-layout.ts';

/** Each method plays one task, and gives whether the player wants the next. */
export interface Trainer<Name extends GameName> {
  readonly game: Name;
  lesson(name: LessonName<Name>): Promise<boolean>;
  /** Undefined if the slip cannot be read. */
  exercise(task: Task & { kind: 'exercise' }): Promise<boolean> | undefined;
  ladder(rung: number, seed: string): Promise<boolean>;
}

export interface LessonWords {
  readonly task: string;
  /** For `hint`, and after a wrong try. */
  readonly hint: string;
  readonly done: string;
}

/** Plays a lesson with a game's own presenter. Its task stays in sight, and it can be skipped. */
export async function playLesson<P extends Parts>(
  session: Session,
  base: Presenter<P>,
  round: Round<P>,
  game: GameName,
  name: LessonName,
  words: LessonWords,
): Promise<boolean> {
  const { screen, history } = session;
  const names: readonly LessonName[] = LESSON_NAMES[game];
  const task = `Lesson ${names.indexOf(name) + 1} of ${names.length}. ${words.task}`;
  let skipped = false;
  const presenter: Presenter<P> = {
    ...base,
    question(now) {
      const question = base.question(now);
      if (screen.isLive || now.steps.length === 0) screen.announce(task);
      return {
        ...question,
        steering: question.steering && {
          ...question.steering,
          keys: ['Arrows + Enter, or type', 'skip', 'hint', 'quit'],
        },
      };
    },
    commands: {
      hint: { summary: 'a nudge', run: () => screen.say(words.hint) },
      skip: {
        summary: 'go on to the next lesson',
        run() {
          skipped = true;
          return { kind: 'leave', isSaved: false };
        },
      },
    },
    tell: {
      ...base.tell,
      rejected: ({ reason, wrongTry }) => screen.say(wrongTry ? `Not quite. ${words.hint}` : sentence(reason)),
      ended: () => screen.announce(words.done),
    },
  };
  if (!screen.isLive) screen.say('Type skip to pass over a lesson.');
  const { ending } = await drive(session, presenter, round);
  if (!ending && !skipped) return false;
  history.add({ kind: 'lesson', name, skipped });
  return skipped || goesOn(session);
}

export async function train<Name extends GameName>(
  session: Session,
  trainer: Trainer<Name>,
  typedSeed: string | undefined,
): Promise<void> {
  const unreadable = new Set<string | undefined>();
  for (let [wantsMore, seed] = [true, typedSeed]; wantsMore; seed = nextSeed(seed)) {
    const entries = (await session.history.read()).filter(
      (entry) =>
        !('slip' in entry && unreadable.has(entry.slip)) && !('exercise' in entry && unreadable.has(entry.exercise)),
    );
    const task = nextTask(entries, trainer.game, today(session));
    session.screen.begin();
    if (task.kind === 'lesson') wantsMore = await trainer.lesson(task.name as LessonName<Name>);
    else if (task.kind === 'ladder') wantsMore = await trainer.ladder(task.rung, seed ?? freshSeed());
    else wantsMore = await (trainer.exercise(task) ?? unreadable.add(task.slip).size > 0);
  }
}

export async function chooseTraining(session: Session, seed: string | undefined): Promise<void> {
  session.screen.begin(
    titled('Tutorial and training', 'Four short lessons, and then puzzles that follow your results.'),
  );
  const game = await session.dialogue.choose<GameName>('Which game?', [
    { label: 'Shift puzzle', names: ['shift'], value: 'shift' },
    { label: 'Piece game', names: ['quarto', 'piece'], value: 'quarto' },
  ]);
  if (game === 'shift') await (await import('../shift/train.ts')).trainShift(session, seed);
  if (game === 'quarto') await (await import('../quarto/train.ts')).trainQuarto(session, { seed });
}
