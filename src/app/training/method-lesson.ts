/** A lesson on the method: a rule, its example on the board, and then tasks. A task that is missed comes back later. */

import type { RulesName } from '../../core/names.ts';
import type { Parts } from '../../core/play/game.ts';
import type { Round } from '../../core/play/round.ts';
import type { TaskEntry } from '../../core/progress/entry.ts';
import { shortSeed } from '../../core/random.ts';
import { sentence } from '../../core/text.ts';
import { type Answer, answer } from '../answers.ts';
import type { Onward } from '../dialogue/dialogue.ts';
import type { Ports } from '../ports.ts';
import { type Played, playRound } from '../round/loop.ts';
import { consulting, NUDGE, type NudgeStage, nudgeCounter, nudgeLine } from '../round/nudges.ts';
import type { Presenter } from '../round/presenter.ts';
import { announce, say } from '../talk.ts';
import type { Captions, Exhibit } from '../views.ts';
import {
  type Example,
  finishLesson,
  inLesson,
  LESSON_WAYS,
  type Lesson,
  leaveLesson,
  showExample,
  TRAINING,
} from './lesson.ts';

export interface MethodWords {
  readonly title: string;
  readonly teaching: string;
  readonly task: string;
}

/** One task as its game deals, shows and explains it. */
export interface ShownTask<P extends Parts, BoardView> {
  readonly round: Round<P>;
  presenter(captions: Captions): Presenter<P>;
  /** What a wrong step leads to. */
  missed(round: Round<P>, step: P['step']): Exhibit<BoardView>[];
  /** What to look for, where, and the right step. */
  nudges(round: Round<P>): readonly string[];
  /** Marks on the board what a later nudge speaks of. */
  pointAt?(round: Round<P>, stage: NudgeStage, captions: Captions): void;
  /** The right step, in the fixed phrase that scripts look for. */
  hint(round: Round<P>): string[];
}

export interface Method<P extends Parts, BoardView> {
  readonly name: string;
  readonly words: MethodWords;
  readonly rules: RulesName;
  example(): Example<BoardView>;
  deal(rules: RulesName, seed: string): ShownTask<P, BoardView>;
}

type Dealt = Pick<TaskEntry, 'rules' | 'seed'>;

const TASKS = 3;

function isMissed<P extends Parts>({ wrongTries, helped }: Round<P>): boolean {
  return wrongTries > 0 || helped;
}

function taskPresenter<P extends Parts, BoardView>(
  ports: Ports<BoardView>,
  words: MethodWords,
  task: ShownTask<P, BoardView>,
  captions: Captions,
): Presenter<P> {
  const base = task.presenter(captions);
  const stageAt = nudgeCounter<P>();
  return {
    ...inLesson(ports, base, {
      nudge: NUDGE,
      hint: consulting('hint', 'say what to do here'),
    }),
    help: (round) => [words.teaching, '', ...base.help(round)],
    tell: {
      ...base.tell,
      opened(_, round) {
        base.show(round);
        ports.dialogue.notice({ kind: 'task set', task: `${captions.task}` });
      },
      consulted({ topic }, round) {
        if (topic !== 'nudge') return say(ports, ...task.hint(round));
        const stage = stageAt(round);
        if (stage > 0) task.pointAt?.(round, stage, captions);
        say(ports, nudgeLine(task.nudges(round), stage));
      },
      rejected({ reason, wrongTry }, round) {
        if (!wrongTry) return say(ports, sentence(reason));
        ports.front.show({ kind: 'exhibits', exhibits: task.missed(round, wrongTry) });
        base.show(round);
        say(ports, `Try again. ${task.nudges(round)[1]}`);
      },
      ended: (_, round) =>
        announce(
          ports,
          isMissed(round) ? 'That is right. This task will come back later, to make sure.' : 'That is right.',
        ),
    },
  };
}

async function playTask<P extends Parts, BoardView>(
  ports: Ports<BoardView>,
  { name, words, deal }: Method<P, BoardView>,
  { rules, seed }: Dealt,
  place: string,
  lead: string,
): Promise<Played<P>['stop']> {
  const task = deal(rules, seed);
  const captions = { title: words.title, facts: [place], task: `${lead} ${words.task}` };
  const presenter = taskPresenter(ports, words, task, captions);
  const { round, stop } = await playRound(ports, { presenter, waysOut: LESSON_WAYS }, task.round);
  const isSkipped = stop.kind === 'answer' && stop.value === 'skip';
  // A task that is skipped does not come back.
  const missed = isMissed(round) && !isSkipped;
  if (round.ending || missed || isSkipped) ports.history.add({ kind: 'task', lesson: name, rules, seed, missed });
  return stop;
}

export function methodLesson<P extends Parts, BoardView extends Captions>(
  ports: Ports<BoardView>,
  method: Method<P, BoardView>,
): Lesson {
  const { name, rules } = method;
  const play = async (place: string, seed: string): Promise<Answer<Onward>> => {
    const start = await showExample(ports, method.words, method.example(), place);
    if (start.kind !== 'answer' || start.value !== 'next') return leaveLesson(ports, name, start);
    for (let number = 1; ; number++) {
      const dealt = { rules, seed: shortSeed(`${seed} ${number}`) };
      const stop = await playTask(ports, method, dealt, place, `Task ${number} of ${TASKS}.`);
      if (stop.kind !== 'ended') return leaveLesson(ports, name, stop);
      if (number === TASKS) return finishLesson(ports, name);
      const next = await ports.dialogue.afterTask(TRAINING);
      if (next.kind !== 'answer' || next.value !== 'next') return next;
    }
  };
  const playMissed = async (task: TaskEntry): Promise<Answer<Onward>> => {
    const stop = await playTask(ports, method, task, 'once more', 'You missed this task before.');
    if (stop.kind === 'ended') return ports.dialogue.afterTask(TRAINING);
    if (stop.kind !== 'answer') return stop;
    return answer(stop.value === 'skip' ? 'next' : stop.value);
  };
  return { name, title: method.words.title, play, playMissed };
}
