/** A lesson on the rules: one fixed board, with a task that stays in sight. */
import type { Parts } from '../../core/play/game.ts';
import type { Round } from '../../core/play/round.ts';
import { sentence } from '../../core/text.ts';
import { type Answer, answer } from '../answers.ts';
import type { Ports } from '../ports.ts';
import { whatNext } from '../questions.ts';
import { playRound } from '../round/loop.ts';
import type { Commands, Presenter, WaysOut } from '../round/presenter.ts';
import { announce, ask, narrate, say } from '../talk.ts';
import { type Onward, TRAINING } from './train.ts';

export interface LessonWords {
  readonly title: string;
  readonly task: string;
  /** For `hint`, and after a wrong try. */
  readonly hint: string;
  /** Takes its place once a step has been made. */
  readonly laterHint?: string;
  readonly done: string;
}

export const LESSON_WAYS: WaysOut<Onward | 'skip'> = {
  skip: { summary: 'pass over this lesson', label: 'Skip this lesson', value: 'skip' },
  new: { value: 'skip' },
  lessons: TRAINING.waysOut.lessons,
};

/** A lesson has few words of its own, so that nothing distracts from its task. */
export function inLesson<P extends Parts>(base: Presenter<P>, commands: Commands<P>): Presenter<P> {
  return {
    ...base,
    commands,
    isGuided: undefined,
    question(round) {
      const question = base.question(round);
      return { ...question, shortcuts: { ...question.shortcuts, commands: ['hint', 'skip', 'lessons', 'help'] } };
    },
  };
}

/** Notes a lesson that was finished or skipped, and gives where training goes next. */
export async function closeLesson(
  ports: Ports,
  name: string,
  stop: { kind: 'ended' } | Answer<Onward | 'skip'>,
): Promise<Answer<Onward>> {
  if (stop.kind === 'ended') {
    ports.history.add({ kind: 'lesson', name, skipped: false });
    return ask(ports, whatNext(TRAINING.onward, TRAINING.unasked));
  }
  if (stop.kind !== 'answer') return stop;
  if (stop.value !== 'skip') return answer(stop.value);
  ports.history.add({ kind: 'lesson', name, skipped: true });
  return answer('on');
}

export async function playFirstLesson<P extends Parts>(
  ports: Ports,
  base: Presenter<P>,
  start: Round<P>,
  { name, place }: { name: string; place: string },
  words: LessonWords,
): Promise<Answer<Onward>> {
  const hintAt = ({ steps }: Round<P>): string => (steps.length > 0 && words.laterHint) || words.hint;
  const sayHint = (round: Round<P>): undefined => say(ports, hintAt(round));
  const commands: Commands<P> = {
    hint: { summary: 'say what to do here', run: sayHint },
    nudge: { run: (round) => say(ports, `Nudge: ${hintAt(round)}`) },
    resign: { run: () => say(ports, 'A lesson cannot be lost. Type skip to pass over it.') },
  };
  const presenter: Presenter<P> = {
    ...inLesson(base, commands),
    tell: {
      ...base.tell,
      opened(_, round) {
        base.show(round);
        narrate(ports, `${place}. ${words.task}`);
      },
      rejected: ({ reason, wrongTry }, round) =>
        say(ports, wrongTry ? `Not quite. ${hintAt(round)}` : sentence(reason)),
      ended: () => announce(ports, words.done),
    },
  };
  narrate(ports, 'Type skip to pass over a lesson, or lessons to see them all.');
  const { stop } = await playRound(ports, { presenter, waysOut: LESSON_WAYS }, start);
  return closeLesson(ports, name, stop);
}
