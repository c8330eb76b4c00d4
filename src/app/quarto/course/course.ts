/** The piece game's course: four lessons on the rules, those of the method, and coached games. */

import type { RulesName } from '../../../core/names.ts';
import { current, isOwnTurn } from '../../../core/play/round.ts';
import { FIRST_LESSONS, type FirstLesson } from '../../../core/progress/course.ts';
import { isMistake, type Verdict } from '../../../core/quarto/analysis/judge.ts';
import { winnersPosition } from '../../../core/quarto/analysis/review.ts';
import { sharesOf } from '../../../core/quarto/method/facts.ts';
import type { ForcingSearch } from '../../../core/quarto/method/left-to-try.ts';
import { PIECE_LESSONS, type PieceLesson } from '../../../core/quarto/method/lessons.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/rules/game.ts';
import { type Line, RULES, type Rules, STANDARD } from '../../../core/quarto/rules/pieces.ts';
import { brokenRule } from '../../../core/quarto/teaching/mistakes.ts';
import { taskNudge } from '../../../core/quarto/teaching/nudge.ts';
import { PIECE_TO_READ, puzzleRound, quartoLesson } from '../../../core/quarto/teaching/puzzle.ts';
import { dealPieceTask, examplesOf, taskGame } from '../../../core/quarto/teaching/tasks.ts';
import type { Work } from '../../../core/work.ts';
import {
  type Course,
  type Example,
  type Lesson,
  type LessonOffer,
  leaveLesson,
  offerOf,
  showExample,
} from '../../course/lesson.ts';
import { type DealtTask, firstLesson, type LessonView, methodLesson } from '../../course/tasks.ts';
import type { Captions } from '../../ui/views.ts';
import { hintOf, stagesOf } from '../help/advice.ts';
import { edgeFor } from '../help/guide.ts';
import { findTheWin } from '../puzzle/puzzle.ts';
import { levelPlayer, type QuartoPorts, withTrying } from '../round/presenter.ts';
import { marksOf, type QuartoBoard, roundBoard } from '../view/board.ts';
import { coachedGames } from './coach.ts';
import { cardsOfMiss, exampleOf, exampleOfFork } from './examples.ts';
import { FIRST_PIECE_LESSONS, FORK_TEACHING, PIECE_LESSON_WORDS } from './words.ts';

function afterItsExample(ports: QuartoPorts, trap: Lesson): Lesson {
  const words = { title: trap.title, teaching: FORK_TEACHING };
  return {
    ...trap,
    async play(place, seed) {
      const start = await showExample(ports, words, exampleOfFork(), place);
      const goesOn = start.kind === 'answer' && start.value === 'next';
      return goesOn ? trap.play(place, seed) : leaveLesson(ports, trap.name, start);
    },
  };
}

function* quartoTask(lesson: PieceLesson, rules: Rules, seed: string): Work<DealtTask<Quarto, QuartoBoard>> {
  const { start } = yield* dealPieceTask(lesson, rules, seed);
  return {
    round: puzzleRound(start, seed, taskGame(lesson)),
    missed: (round, step) => cardsOfMiss(lesson, round, step),
    hint(round) {
      const { facts, outcome } = taskNudge(lesson, round);
      return hintOf(current(round), { step: facts.step, outcome });
    },
    nudge: (round) => stagesOf(taskNudge(lesson, round)),
  };
}

function* quartoExample(lesson: PieceLesson, rules: Rules): Work<Example<QuartoBoard>> {
  return exampleOf(yield* examplesOf(lesson, rules));
}

const MAKING_A_FORK: ForcingSearch = { forcer: 'you', inARow: 1 };
/** What the board for trying looks for, where that is less than the whole check. */
const SEARCHES: Readonly<Record<string, ForcingSearch | undefined>> = {
  trap: MAKING_A_FORK,
  fork: MAKING_A_FORK,
  ahead: { forcer: 'opponent', inARow: 1 },
};

/** Every task has the letters at the edge, and never the guide. Only the two lessons on spoiling and matching show those. */
function viewOf(name: string): LessonView<Quarto, QuartoBoard> {
  const board = (round: QuartoRound, { title, facts, task }: Captions): QuartoBoard => ({
    ...roundBoard(round, 'Tutorial', title, ...facts),
    ...(name === 'spoil' || name === 'give' ? edgeFor(current(round)) : { shares: sharesOf(current(round)) }),
    search: SEARCHES[name],
    task,
  });
  return { presenter: withTrying, board };
}

const lineCalled = (wanted: string): Line[] => STANDARD.lines.filter(({ name }) => name === wanted);

/** What the hint of each lesson on the rules names. */
const HINT_MARKS: Readonly<Record<FirstLesson<'quarto'>, Partial<QuartoBoard>>> = {
  read: marksOf([], [PIECE_TO_READ]),
  complete: marksOf(lineCalled('row 1'), [[1, 2]]),
  safe: marksOf(lineCalled('row 0'), []),
  trap: marksOf(lineCalled('column 2'), ['WTSH']),
};

export function quartoCourse(ports: QuartoPorts, rules: RulesName): Course {
  const first = FIRST_LESSONS.quarto.map((name) => {
    const start = { round: quartoLesson(name), rival: levelPlayer(ports), hintMarks: HINT_MARKS[name] };
    const lesson = firstLesson(ports, viewOf(name), name, FIRST_PIECE_LESSONS[name], start);
    return name === 'trap' ? afterItsExample(ports, lesson) : lesson;
  });
  const method = PIECE_LESSONS.map((name) =>
    methodLesson(ports, viewOf(name), {
      name,
      words: PIECE_LESSON_WORDS[name],
      rules,
      example: () => quartoExample(name, RULES[rules]),
      deal: (dealtRules, seed) => quartoTask(name, RULES[dealtRules], seed),
    }),
  );
  return { title: 'Learn the piece game', lessons: [...first, ...method, coachedGames(ports, RULES[rules])] };
}

/** What to learn from a step, if that is a person's mistake: the lesson whose rule it broke, or else the win that it cost. */
export function lessonFor(ports: QuartoPorts, round: QuartoRound, verdict?: Verdict): LessonOffer | undefined {
  if (!verdict || !isMistake(verdict) || !isOwnTurn(round, verdict.state)) return undefined;
  const { state, played } = verdict;
  const lesson = offerOf(ports, quartoCourse(ports, state.rules.name), brokenRule(state, played.step));
  return (
    lesson ?? {
      label: 'Puzzle: find the win',
      invitation: "Type lesson to find the win yourself, from the winner's side.",
      take: () => findTheWin(ports, winnersPosition(round, verdict)),
    }
  );
}
