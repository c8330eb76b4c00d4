/** The two kinds of lesson: one fixed board on the rules, or a rule of the method with its example and tasks. */

import type { RulesName } from '../../core/names.ts';
import type { GameTypes, Round } from '../../core/play/round.ts';
import type { TaskEntry } from '../../core/progress/entry.ts';
import { shortSeed } from '../../core/random.ts';
import type { Work } from '../../core/work.ts';
import { askToGoOn, TRAINING } from '../recording/series.ts';
import { playRound, type RoundExit } from '../round/loop.ts';
import type { Mode, RivalPlayer, Task } from '../round/mode.ts';
import { Narrator } from '../round/narrator.ts';
import type { Advisor, Presenter, Tip } from '../round/presenter.ts';
import { type Answer, answer, mapAnswer } from '../ui/answers.ts';
import type { Ports } from '../ui/ports.ts';
import { announce, say, showCards } from '../ui/talk.ts';
import type { Captions, Card } from '../ui/views.ts';
import {
  type CourseNext,
  type Example,
  finishLesson,
  LESSON_WAYS,
  type Lesson,
  type LessonNext,
  leaveLesson,
  showExample,
  type Teaching,
  type Worded,
  wordsFor,
} from './lesson.ts';

/** How a game shows its lessons. */
export interface LessonView<G extends GameTypes, Board> {
  /** A new one for each task. */
  presenter(): Presenter<G, Board>;
  board(round: Round<G>, captions: Captions): Board;
}

export interface FirstLessonWords {
  readonly title: string;
  readonly task: string;
  /** For `hint`, and after a wrong try. */
  readonly hint: string;
  /** Takes its place once a step has been made. */
  readonly laterHint?: string;
  readonly done: string;
  readonly usesTry?: boolean;
}

export interface MethodWords extends Teaching {
  readonly usesTry?: boolean;
  readonly task: string;
}

/** One task as its game deals and explains it. */
export interface DealtTask<G extends GameTypes, Board> extends Omit<Advisor<G, Board>, 'hintSummary'> {
  readonly round: Round<G>;
  /** What a wrong step leads to. */
  missed(round: Round<G>, step: G['step']): Card<Board>[];
}

export interface Method<G extends GameTypes, Board> {
  readonly name: string;
  readonly words: Worded<MethodWords>;
  readonly rules: RulesName;
  example(): Work<Example<Board>>;
  deal(rules: RulesName, seed: string): Work<DealtTask<G, Board>>;
}

type TaskDeal = Pick<TaskEntry, 'rules' | 'seed'>;

const TASKS = 3;

function lessonMode<G extends GameTypes, Board>(
  view: LessonView<G, Board>,
  captions: Captions,
  intro: string,
  task: Omit<Task<G, Board>, 'hintSummary'>,
): Mode<G, Board, LessonNext> {
  return {
    presenter: view.presenter(),
    help: ['nudge', 'hint', 'undo'],
    task: { ...task, hintSummary: 'say what to do here' },
    waysOut: LESSON_WAYS,
    intro: [intro],
    board: (round) => view.board(round, captions),
    // A wrong move costs nothing here, so the mouse needs no warning.
    question: () => ({
      commands: [...(task.usesTry ? ['try'] : []), 'nudge', 'skip', 'lessons', 'help'],
      caution: undefined,
      takesBack: undefined,
    }),
  };
}

export function firstLesson<G extends GameTypes, Board>(
  ports: Ports<Board>,
  view: LessonView<G, Board>,
  name: string,
  words: Worded<FirstLessonWords>,
  start: { readonly round: Round<G>; readonly rival?: RivalPlayer<G>; readonly hintMarks?: Partial<Board> },
): Lesson {
  const { title } = words;
  const hintAt = ({ steps }: Round<G>): string => (steps.length > 0 && words.laterHint) || wordsFor(ports, words).hint;
  const tipAt = (round: Round<G>, lead = ''): Tip<Board> => ({
    text: lead + hintAt(round),
    marks: round.steps.length === 0 ? start.hintMarks : undefined,
  });
  const play = async (place: string): Promise<Answer<CourseNext>> => {
    const { task } = wordsFor(ports, words);
    const advice = { hint: tipAt, nudge: (round: Round<G>) => [tipAt(round)], usesTry: words.usesTry };
    const mode = lessonMode(view, { title, facts: [place], task }, `${place}. ${task}`, advice);
    const wrongTry = (round: Round<G>): void => new Narrator(ports, mode).advise(round, tipAt(round, 'Not quite. '));
    ports.front.show({ kind: 'tip', line: 'Type skip to pass over a lesson, or lessons to see them all.' });
    const { stop } = await playRound(ports, { ...mode, rival: start.rival, wrongTry }, start.round);
    if (stop.kind !== 'ended') return leaveLesson(ports, name, stop);
    announce(ports, words.done);
    return finishLesson(ports, name);
  };
  return { name, title, play };
}

/** A task that is missed comes back later. */
export function methodLesson<G extends GameTypes, Board extends Captions>(
  ports: Ports<Board>,
  view: LessonView<G, Board>,
  method: Method<G, Board>,
): Lesson {
  const { name, words } = method;
  const taskOf = (rules: RulesName, seed: string): (() => DealtTask<G, Board>) =>
    ports.front.prepare(`${name} ${rules} ${seed}`, method.deal(rules, seed));
  const seedOfTask = (seed: string, number: number): string => shortSeed(`${seed} ${number}`);
  /** What is needed first is asked for last. */
  const prepare = (seed: string): (() => Example<Board>) => {
    for (let number = TASKS; number > 0; number--) taskOf(method.rules, seedOfTask(seed, number));
    return ports.front.prepare(`${name} ${method.rules}`, method.example());
  };

  const playTask = async ({ rules, seed }: TaskDeal, place: string, lead: string): Promise<RoundExit<LessonNext>> => {
    const dealt = taskOf(rules, seed)();
    const task = `${lead} ${words.task}`;
    const advice = { ...dealt, teaching: wordsFor(ports, words).teaching, usesTry: words.usesTry };
    const mode = lessonMode(view, { title: words.title, facts: [place], task }, task, advice);
    const wrongTry = (round: Round<G>, step: G['step']): void => {
      showCards(ports, dealt.missed(round, step));
      new Narrator(ports, mode).show(round);
      say(ports, 'Try again, or type nudge.');
    };
    const { round, stop } = await playRound(ports, { ...mode, wrongTry }, dealt.round);
    const isSkipped = stop.kind === 'answer' && stop.value === 'skip';
    // A task that is skipped does not come back.
    const missed = (round.wrongTries > 0 || round.helped) && !isSkipped;
    if (round.ending) {
      announce(ports, missed ? 'That is right. This task will come back later, to make sure.' : 'That is right.');
    }
    if (round.ending || missed || isSkipped)
      ports.history.add({ kind: 'task', lesson: name, rules, seed, missed, solved: round.ending && true });
    return stop;
  };

  const play = async (place: string, seed: string, tasksDone = 0): Promise<Answer<CourseNext>> => {
    const start =
      tasksDone > 0 ? answer('next') : await showExample(ports, wordsFor(ports, words), prepare(seed)(), place);
    if (start.kind !== 'answer' || start.value !== 'next') return leaveLesson(ports, name, start);
    for (let number = Math.min(TASKS, tasksDone + 1); ; number++) {
      const deal = { rules: method.rules, seed: seedOfTask(seed, number) };
      const stop = await playTask(deal, place, `Task ${number} of ${TASKS}.`);
      if (stop.kind !== 'ended') return leaveLesson(ports, name, stop);
      if (number === TASKS) return finishLesson(ports, name);
      const next = await askToGoOn(ports, TRAINING);
      if (next.kind !== 'answer' || next.value !== 'next') return next;
    }
  };

  const playMissed = async (task: TaskEntry): Promise<Answer<CourseNext>> => {
    const stop = await playTask(task, 'once more', 'You missed this task before.');
    if (stop.kind === 'ended') return askToGoOn(ports, TRAINING);
    return mapAnswer(stop, (next) => (next === 'skip' ? 'next' : next));
  };
  return { name, title: words.title, play, prepare, playMissed };
}
