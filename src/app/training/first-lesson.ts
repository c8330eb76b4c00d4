/** A lesson on the rules: one fixed board, with a task that stays in sight. */
import type { Parts } from '../../core/play/game.ts';
import type { Round } from '../../core/play/round.ts';
import { sentence } from '../../core/text.ts';
import type { Ports } from '../ports.ts';
import { playRound } from '../round/loop.ts';
import type { Presenter } from '../round/presenter.ts';
import { announce, say } from '../talk.ts';
import type { Captions } from '../views.ts';
import { finishLesson, inLesson, LESSON_WAYS, type Lesson, leaveLesson } from './lesson.ts';

export interface FirstLessonWords {
  readonly title: string;
  readonly task: string;
  /** For `hint`, and after a wrong try. */
  readonly hint: string;
  /** Takes its place once a step has been made. */
  readonly laterHint?: string;
  readonly done: string;
}

function presenterOf<P extends Parts>(
  ports: Ports,
  base: Presenter<P>,
  place: string,
  words: FirstLessonWords,
): Presenter<P> {
  const hintAt = ({ steps }: Round<P>): string => (steps.length > 0 && words.laterHint) || words.hint;
  return {
    ...inLesson(ports, base, {
      hint: { summary: 'say what to do here', run: (round) => say(ports, hintAt(round)) },
      nudge: { run: (round) => say(ports, `Nudge: ${hintAt(round)}`) },
    }),
    tell: {
      ...base.tell,
      opened(_, round) {
        base.show(round);
        ports.dialogue.notice({ kind: 'task set', task: `${place}. ${words.task}` });
      },
      rejected: ({ reason, wrongTry }, round) =>
        say(ports, wrongTry ? `Not quite. ${hintAt(round)}` : sentence(reason)),
      ended: () => announce(ports, words.done),
    },
  };
}

export function firstLesson<P extends Parts>(
  ports: Ports,
  name: string,
  words: FirstLessonWords,
  deal: () => Round<P>,
  presenterWith: (captions: Captions) => Presenter<P>,
): Lesson {
  return {
    name,
    title: words.title,
    async play(place) {
      const base = presenterWith({ title: words.title, facts: [place], task: words.task });
      const presenter = presenterOf(ports, base, place, words);
      ports.dialogue.notice({ kind: 'first lesson opened' });
      const { stop } = await playRound(ports, { presenter, waysOut: LESSON_WAYS }, deal());
      return stop.kind === 'ended' ? finishLesson(ports, name) : leaveLesson(ports, name, stop);
    },
  };
}
