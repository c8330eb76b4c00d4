/** Training: one task after another, until the player quits. */

import type { GameName } from '../../core/names.ts';
import type { Parts } from '../../core/play/game.ts';
import type { Round } from '../../core/play/round.ts';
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
  exercise(task: Task & { kind: 'exercise' }): Promise<boolean>;
  ladder(rung: number, seed: string): Promise<boolean>;
}

export interface LessonWords {
  readonly task: string;
  /** For `hint`, and after a wrong try. */
  readonly hint: string;
  /** Takes its place once a step has been made. */
  readonly laterHint?: string;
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
  const hintAt = ({ steps }: Round<P>): string => (steps.length > 0 && words.laterHint) || words.hint;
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
          keys: ['Arrows or type', 'hint', 'skip', 'quit'],
        },
      };
    },
    commands: {
      hint: { summary: 'a nudge', run: (now) => screen.say(hintAt(now)) },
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
      rejected: ({ reason, wrongTry }, now) => screen.say(wrongTry ? `Not quite. ${hintAt(now)}` : sentence(reason)),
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
  for (let [wantsMore, seed] = [true, typedSeed]; wantsMore; seed = nextSeed(seed)) {
    const task = nextTask(await session.history.read(), trainer.game, today(session));
    session.screen.begin();
    if (task.kind === 'lesson') wantsMore = await trainer.lesson(task.name as LessonName<Name>);
    else if (task.kind === 'ladder') wantsMore = await trainer.ladder(task.rung, seed ?? freshSeed());
    else wantsMore = await trainer.exercise(task);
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
