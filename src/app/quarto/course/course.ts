/** The piece game's course: four lessons on the rules, those of the method, coached games, and then practice. */

import type { Level, RulesName } from '../../../core/names.ts';
import { current, isOwnTurn } from '../../../core/play/round.ts';
import { FIRST_LESSONS, type FirstLesson } from '../../../core/progress/course.ts';
import { isMistake, type Verdict } from '../../../core/quarto/analysis/judge.ts';
import { StepFacts, sharesOf } from '../../../core/quarto/method/facts.ts';
import { COACHED_GAMES, PIECE_LESSONS, type PieceLesson } from '../../../core/quarto/method/lessons.ts';
import { emptyLayout, type Layout } from '../../../core/quarto/rules/board.ts';
import { newQuartoRound, type Quarto, type QuartoRound, seatsAgainst } from '../../../core/quarto/rules/game.ts';
import { type Line, RULES, type Rules, STANDARD } from '../../../core/quarto/rules/pieces.ts';
import { moveNumber } from '../../../core/quarto/rules/state.ts';
import { brokenRule, losingBreach } from '../../../core/quarto/teaching/mistakes.ts';
import { taskNudge } from '../../../core/quarto/teaching/nudge.ts';
import { dealPractice, isFairExercise, LOOKS_OF_RUNGS } from '../../../core/quarto/teaching/practice.ts';
import {
  lengthOfPuzzle,
  PIECE_TO_READ,
  PUZZLE_GAME,
  puzzleRound,
  quartoExercise,
  quartoLesson,
} from '../../../core/quarto/teaching/puzzle.ts';
import { dealPieceTask, examplesOf, taskGame } from '../../../core/quarto/teaching/tasks.ts';
import { shortSeed } from '../../../core/random.ts';
import { unwrap } from '../../../core/result.ts';
import type { Work } from '../../../core/work.ts';
import type { Course, CourseNext, Example, Lesson, LessonNext, LessonOffer } from '../../course/lesson.ts';
import { finishLesson, LESSON_WAYS, leaveLesson, offerOf, showExample } from '../../course/lesson.ts';
import { type DealtTask, firstLesson, type LessonView, methodLesson } from '../../course/tasks.ts';
import { type Trainer, type TrainFlags, train } from '../../course/train.ts';
import { ALL_HELP, type Correction } from '../../round/mode.ts';
import { playRecorded } from '../../round/recorded.ts';
import { TRAINING } from '../../round/series.ts';
import { type Answer, answer, type Exit } from '../../ui/questions.ts';
import { narrate, say, unavailable } from '../../ui/talk.ts';
import type { Captions } from '../../ui/views.ts';
import { edgeFor, hintOf, stagesOf } from '../help/advice.ts';
import { LOOK_FOR } from '../help/phrases.ts';
import { solvePuzzle } from '../puzzle/puzzle.ts';
import { levelPlayer, QUARTO_PRESENTER, type QuartoMode, type QuartoPorts, wholeGame } from '../round/presenter.ts';
import { SaveFile, saveCommand } from '../round/save-file.ts';
import { gameBoard, marksOf, type QuartoBoard, roundBoard } from '../view/board.ts';
import { cardsOfFault, cardsOfMiss, exampleOf, exampleOfFork } from './examples.ts';
import { FIRST_PIECE_LESSONS, FORK_TEACHING, PIECE_LESSON_WORDS } from './words.ts';

const TITLE = 'Play with a coach';
const OPPONENTS: readonly Level[] = ['medium', 'hard'];

/** It stops each move only once. */
function newCoach(): (round: QuartoRound) => Correction<QuartoBoard> | undefined {
  const movesStopped = new Set<number>();
  return (round) => {
    const move = moveNumber(current(round));
    const breach = movesStopped.has(move) ? undefined : losingBreach(round);
    if (!breach) return undefined;
    movesStopped.add(move);
    const { count, rule } = breach;
    const facts = new StepFacts(round.states[count], round.steps[count]);
    const cards = cardsOfFault('Your move', 'The coach stops you.', rule, facts);
    return { count, cards, advice: `Against best play that move loses, so try again. ${LOOK_FOR[rule]}` };
  };
}

export function coachedGames(ports: QuartoPorts, rules: Rules): Lesson {
  const play = async (place: string, seed: string): Promise<Answer<CourseNext>> => {
    for (const [index, level] of OPPONENTS.entries()) {
      const task = `Game ${index + 1} of ${OPPONENTS.length}, against ${level}. If a move breaks a rule and loses, the coach stops you once and lets you try again. Type help to see the whole method.`;
      const seats = seatsAgainst('computer', index % 2 === 0 ? 'you' : 'computer');
      const start = newQuartoRound(emptyLayout(rules), { level, seed: shortSeed(`${seed} ${index + 1}`), seats });
      const mode: QuartoMode<LessonNext> = {
        ...wholeGame(ports),
        help: ALL_HELP,
        coach: newCoach(),
        commands: {
          save: saveCommand(new SaveFile(ports)),
          level: unavailable(ports, 'The coach chooses the level of these games.'),
        },
        waysOut: LESSON_WAYS,
        board(round) {
          const board = { ...gameBoard(round), ...edgeFor(current(round)), title: TITLE };
          return { ...board, facts: [place, ...board.facts], task: round.steps.length < 2 ? task : undefined };
        },
        afterwards: () =>
          index + 1 < OPPONENTS.length ? ports.dialogue.afterTask(TRAINING) : finishLesson(ports, COACHED_GAMES),
      };
      narrate(ports, `${place}. ${task}`);
      // Even a coach who says nothing is help.
      const { next } = await playRecorded(ports, mode, { round: { ...start, helped: true } });
      if (next.kind !== 'answer' || next.value !== 'next') return leaveLesson(ports, COACHED_GAMES, next);
    }
    return answer('next');
  };
  return { name: COACHED_GAMES, title: TITLE, play };
}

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

/** The lessons on the rules have the letters at the edge, but have not yet said what spoiling is. */
function viewWith(edgeOf: (layout: Layout) => Partial<QuartoBoard>): LessonView<Quarto, QuartoBoard> {
  const board = (round: QuartoRound, { title, facts, task }: Captions): QuartoBoard => ({
    ...roundBoard(round, 'Tutorial', title, ...facts),
    ...edgeOf(current(round)),
    task,
  });
  return { presenter: QUARTO_PRESENTER, board };
}

const lineCalled = (wanted: string): Line[] => STANDARD.lines.filter(({ name }) => name === wanted);

/** What the hint of each lesson on the rules names. */
const HINT_MARKS: Readonly<Record<FirstLesson<'quarto'>, Partial<QuartoBoard>>> = {
  read: marksOf([], [PIECE_TO_READ]),
  complete: marksOf(lineCalled('row 1'), [[1, 2]]),
  safe: marksOf(lineCalled('row 0'), []),
  trap: marksOf(lineCalled('column 2'), ['WTSH']),
};

function quartoCourse(ports: QuartoPorts, rules: RulesName): Course {
  const view = viewWith((layout) => ({ shares: sharesOf(layout) }));
  const first = FIRST_LESSONS.quarto.map((name) => {
    const start = { round: quartoLesson(name), rival: levelPlayer(ports), hintMarks: HINT_MARKS[name] };
    const lesson = firstLesson(ports, view, name, FIRST_PIECE_LESSONS[name], start);
    return name === 'trap' ? afterItsExample(ports, lesson) : lesson;
  });
  const method = PIECE_LESSONS.map((name) =>
    methodLesson(ports, viewWith(edgeFor), {
      name,
      words: PIECE_LESSON_WORDS[name],
      rules,
      example: () => quartoExample(name, RULES[rules]),
      deal: (dealtRules, seed) => quartoTask(name, RULES[dealtRules], seed),
    }),
  );
  return { title: 'Learn the piece game', lessons: [...first, ...method, coachedGames(ports, RULES[rules])] };
}

/** The lesson behind a step, if that is a person's mistake which a rule explains. */
export function lessonFor(ports: QuartoPorts, round: QuartoRound, verdict?: Verdict): LessonOffer | undefined {
  if (!verdict || !isMistake(verdict) || !isOwnTurn(round, verdict.state)) return undefined;
  return offerOf(ports, quartoCourse(ports, verdict.state.rules.name), brokenRule(verdict.state, verdict.played.step));
}

export function trainQuarto(ports: QuartoPorts, flags: TrainFlags): Promise<Exit> {
  const typedRules = flags.rules ?? 'standard';
  const dealt = (rung: number, seed: string): (() => Layout) =>
    ports.front.prepare(`${rung} ${typedRules} ${seed}`, dealPractice(RULES[typedRules], rung, seed));
  const trainer: Trainer = {
    ...quartoCourse(ports, typedRules),
    game: 'quarto',
    topRung: LOOKS_OF_RUNGS.length,
    isPlayable: isFairExercise,
    prepareRung: dealt,
    async playExercise({ slip, rules, tries }) {
      say(ports, 'Exercise: you once went wrong in this position. The board is turned or mirrored now.');
      return (await solvePuzzle(ports, { round: unwrap(quartoExercise(slip, RULES[rules], tries)) }, TRAINING)).next;
    },
    async playRung(rung, seed) {
      const start = dealt(rung, seed)();
      const round = { ...puzzleRound(start, seed, PUZZLE_GAME), purpose: { ladder: true, rung } } as const;
      const grade = `a win in ${lengthOfPuzzle(round)}, at grade ${rung} of ${LOOKS_OF_RUNGS.length}`;
      say(ports, `Training: ${grade}. Solve it without help or a wrong try to get a harder one.`);
      return (await solvePuzzle(ports, { round }, TRAINING)).next;
    },
  };
  return train(ports, trainer, flags);
}
