/** A lesson's tasks: positions in which its rule finds the turn, doing as asked never loses, and another step does. */

import type { RulesName } from '../../names.ts';
import { acceptingOnly, forOneTurn, type Game } from '../../play/round.ts';
import { pickOne, type Random, seededRandom, shuffled } from '../../random.ts';
import type { Work } from '../../work.ts';
import { blocksAgainst, failedBlock, forkingMove, handedBy, isForked, keeps } from '../analysis/proof.ts';
import { safeTurns } from '../engine/search.ts';
import { solver } from '../engine/solver.ts';
import { factsOfAllSteps, type StepFacts } from '../method/facts.ts';
import { forcedWin, Tries } from '../method/follow.ts';
import type { PieceLesson } from '../method/lessons.ts';
import {
  countWorth,
  type Decision,
  decide,
  forkAgainst,
  leavesOne,
  matchCount,
  reasonOf,
  totalSpoil,
} from '../method/method.ts';
import { afterGiving, hasPiece, type Layout, type Step, safePieces } from '../rules/board.ts';
import { PIECE_GAME, type Quarto } from '../rules/game.ts';
import type { Rules } from '../rules/pieces.ts';
import { isPick, sameStep } from '../rules/state.ts';
import { randomPlayout } from './puzzle.ts';

/** Beyond being safe. `rivals` are all the safe options. */
const ASKS: Readonly<Record<PieceLesson, (option: StepFacts, rivals: readonly StepFacts[]) => boolean>> = {
  block: () => true,
  spoil: (option, rivals) => isPick(option.step) || rivals.every((rival) => totalSpoil(rival) <= totalSpoil(option)),
  ahead: ({ layout, step }) => handedBy(layout, step).some((next) => !forkingMove(next)),
  count: (option) => isPick(option.step) || leavesOne(option),
  fork: ({ layout, step }) => handedBy(layout, step).some(isForked),
  give: (option, rivals) => rivals.every((rival) => matchCount(rival, 2) <= matchCount(option, 2)),
  follow: ({ layout, step }) => handedBy(layout, step).some((next) => !forcedWin(next)),
};

export function asAsked(lesson: PieceLesson, options: readonly StepFacts[]): StepFacts[] {
  const safe = options.filter(({ isSafe }) => isSafe);
  return safe.filter((option) => ASKS[lesson](option, safe));
}

export function taskGame(lesson: PieceLesson): Game<Quarto> {
  const isAsked = (state: Layout, step: Step): boolean =>
    asAsked(lesson, factsOfAllSteps(state)).some((right) => sameStep(right.step, step));
  return forOneTurn(acceptingOnly(PIECE_GAME, isAsked));
}

export interface PieceTask {
  readonly rule: PieceLesson;
  readonly start: Layout;
  readonly decision: Decision;
  /** A step that is a mistake, and is not what the task asks for. */
  readonly obvious: Step;
}

/** The positions that suit a lesson. */
interface Recipe {
  readonly isPlacing: boolean;
  readonly value: 'win' | 'draw';
  /** A quick test, before the method is tried. */
  readonly shows: (start: Layout) => boolean;
}

const canWin = (start: Layout): boolean => hasPiece(start) && solver.canWin(start);
const canFork = (start: Layout): boolean => hasPiece(start) && forkingMove(start) !== undefined;
const safeLeft = (start: Layout): number => safePieces(start).filter((piece) => piece !== start.piece).length;
const allowsFork = (start: Layout): boolean => safeTurns(start).some(({ next }) => canFork(next));

const RECIPES: Readonly<Record<PieceLesson, Recipe>> = {
  block: { isPlacing: true, value: 'draw', shows: (start) => safeLeft(start) === 0 },
  spoil: { isPlacing: true, value: 'draw', shows: (start) => safeLeft(start) >= 4 },
  ahead: { isPlacing: false, value: 'draw', shows: (start) => safeLeft(start) <= 3 && allowsFork(start) },
  count: { isPlacing: true, value: 'win', shows: (start) => canWin(start) && !canFork(start) },
  fork: { isPlacing: true, value: 'win', shows: canFork },
  give: { isPlacing: false, value: 'draw', shows: (start) => safeLeft(start) >= 4 },
  follow: { isPlacing: false, value: 'draw', shows: (start) => safeLeft(start) >= 2 && safeLeft(start) <= 3 },
};

/** Late enough for a wrong step to lose, and for proofs to be quick. With blocks, a board is sharp sooner. */
const PIECES_DOWN: Readonly<Record<RulesName, readonly number[]>> = { standard: [8, 9, 10], squares: [7, 8, 9, 10] };
/** A crossing is rare, and this seed comes to one soon under both rules. */
const EXAMPLE_SEED = 'example 2';

/** Positions without end. One playout serves several, because it costs more than most of them take to reject. */
export function* candidates(rules: Rules, isPlacing: boolean, random: Random): Generator<Layout, never> {
  for (;;) {
    const before = randomPlayout(rules, pickOne(PIECES_DOWN[rules.name], random) - 1, random);
    const turns = before ? shuffled(safeTurns(before), random) : [];
    const oneForEachCell = new Map(turns.map(({ steps, next }) => [String(steps[0]), next]));
    for (const next of oneForEachCell.values()) yield isPlacing ? next : { ...next, piece: null };
  }
}

function neverLoses(rule: PieceLesson, option: StepFacts): boolean {
  const picks = isPick(option.step) ? [option] : asAsked(rule, option.picks());
  return picks.every(({ layout, step }) => keeps(layout, step, 'draw'));
}

/** Whether the check finds the fork after every piece that the lesson on it turns down. */
function isCheckEnough(wrongs: readonly StepFacts[]): boolean {
  return wrongs.every((wrong) => !wrong.isSafe || forkAgainst(wrong, wrong.piece));
}

/** A person tries every safe piece, so all of them together must not take long. */
const MOST_TRIES_IN_TASK = 24;

/** The piece that the method gives passes the check, and loses to two forcing moves. Just one piece holds. */
function followTaskIn(start: Layout): PieceTask | undefined {
  const decision = decide(start);
  const tries = new Tries();
  const safe = decision.options.filter(({ isSafe }) => isSafe);
  const lines = safe.map(({ piece }) => forcedWin(afterGiving(start, piece), tries));
  const rights = safe.filter((_, index) => !lines[index]);
  const usual = lines[safe.indexOf(decision.chosen)];
  if (usual?.length !== 3 || rights.length !== 1 || tries.count > MOST_TRIES_IN_TASK) return undefined;
  const [chosen] = rights;
  if (!keeps(start, chosen.step, 'draw')) return undefined;
  return {
    rule: 'follow',
    start,
    decision: { ...decision, chosen, steps: [chosen.step] },
    obvious: decision.chosen.step,
  };
}

function taskIn(start: Layout, rule: PieceLesson): PieceTask | undefined {
  const { value, shows } = RECIPES[rule];
  if (!shows(start) || (value === 'draw' && canWin(start))) return undefined;
  if (rule === 'follow') return followTaskIn(start);
  const decision = decide(start);
  if (reasonOf(decision) !== rule || !keeps(start, decision.steps[0], value)) return undefined;
  const rights = asAsked(rule, decision.options);
  const wrongs = decision.options.filter((option) => !rights.includes(option));
  if (!rights.includes(decision.chosen) || rights.length >= wrongs.length) return undefined;
  if (!rights.every((option) => neverLoses(rule, option)) || (rule === 'ahead' && !isCheckEnough(wrongs))) {
    return undefined;
  }
  // A beginner goes where a piece matches most, and gives one that matches little.
  const appeal = (option: StepFacts): number => (isPick(option.step) ? -matchCount(option, 2) : -totalSpoil(option));
  const tempting = wrongs.filter((option) => rule === 'block' || option.isSafe);
  const obvious = tempting.sort((one, other) => appeal(other) - appeal(one)).at(0)?.step;
  return obvious && !keeps(start, obvious, value) ? { rule, start, decision, obvious } : undefined;
}

/** A position in which the count points to a cell, and only the check shows that it loses. */
function miscountIn(start: Layout): PieceTask | undefined {
  const decision = decide(start);
  const counted = decision.refuted.at(0)?.turn[0];
  if (!counted || counted.safe.length > 1 || countWorth(counted) < 1 || reasonOf(decision) !== 'ahead') {
    return undefined;
  }
  const isHeld = keeps(decision.chosen.giving, decision.steps[1], 'draw');
  return isHeld ? { rule: 'ahead', start, decision, obvious: counted.step } : undefined;
}

/** Looks at one position in each piece of work. */
export function* firstAmong<T>(starts: Iterator<Layout, never>, find: (start: Layout) => T | undefined): Work<T> {
  for (;;) {
    yield { done: 0, total: 1 };
    const found = find(starts.next().value);
    if (found) return found;
  }
}

function startsFor(lesson: PieceLesson, rules: Rules, seed: string): Iterator<Layout, never> {
  return candidates(rules, RECIPES[lesson].isPlacing, seededRandom(`${lesson} ${seed}`));
}

export function dealPieceTask(lesson: PieceLesson, rules: Rules, seed: string): Work<PieceTask> {
  return firstAmong(startsFor(lesson, rules, seed), (start) => taskIn(start, lesson));
}

/** Whether the fork that a turn makes, or else the first that its check has found, is small and has just that shape. */
function hasShape(decision: Decision, isCrossing: boolean): boolean {
  const fork = decision.wins ? decision.chosen : decision.refuted[0].fork;
  const blocks = blocksAgainst(fork);
  return blocks.length <= 2 && blocks.every((block) => (failedBlock(block).stayed.length === 0) === isCrossing);
}

/** The lessons on forks show both shapes: a second line, and a crossing. The count shows where it fails. */
export function* examplesOf(lesson: PieceLesson, rules: Rules): Work<PieceTask[]> {
  const starts = startsFor(lesson, rules, EXAMPLE_SEED);
  const showing = (suits: (decision: Decision) => boolean): Work<PieceTask> =>
    firstAmong(starts, (start) => {
      const task = taskIn(start, lesson);
      return task && suits(task.decision) ? task : undefined;
    });
  if (lesson === 'ahead' || lesson === 'fork') {
    return [yield* showing((one) => hasShape(one, false)), yield* showing((one) => hasShape(one, true))];
  }
  const first = yield* showing(() => true);
  return lesson === 'count' ? [first, yield* firstAmong(starts, miscountIn)] : [first];
}
