/** A lesson's tasks: positions in which its rule finds a right turn, and what was known before finds a wrong one. */

import type { RulesName } from '../../names.ts';
import { pickOne, type Random, seededRandom, shuffled } from '../../random.ts';
import { afterPlacing, hasPiece, type Layout, type Step, safePieces } from '../board.ts';
import { randomPlayout } from '../coach/puzzle.ts';
import type { Line, Rules } from '../rules.ts';
import { isPick } from '../state.ts';
import { chooseByRules, withMost } from './choice.ts';
import { PIECE_LESSONS, type PieceLesson } from './course.ts';
import { fitAt } from './fit.ts';
import { keeps } from './proof.ts';
import { linesBehind, linesOfFork } from './sight.ts';
import { forkingMove, type Option, optionsOf, safeTurns } from './turns.ts';

export interface PieceTask {
  readonly start: Layout;
  /** The turn that the lesson's rule gives. */
  readonly answer: readonly Step[];
  /** A turn whose first step is a mistake. */
  readonly obvious: readonly Step[];
  readonly lines: readonly Line[];
}

/** The positions that suit a lesson. */
interface Setting {
  readonly isPlacing: boolean;
  readonly value: 'win' | 'draw';
  /** A quick test that the reason can be seen, before the solver is asked. */
  readonly shows: (start: Layout) => boolean;
}

const canFork = (start: Layout): boolean => hasPiece(start) && forkingMove(start) !== undefined;
const safeLeft = (start: Layout): number => safePieces(start).filter((piece) => piece !== start.piece).length;

const SETTINGS: Readonly<Record<PieceLesson, Setting>> = {
  block: { isPlacing: true, value: 'draw', shows: (start) => safeLeft(start) === 0 },
  spoil: { isPlacing: true, value: 'draw', shows: (start) => safeLeft(start) >= 2 },
  ahead: { isPlacing: false, value: 'draw', shows: (start) => safeLeft(start) >= 3 },
  count: { isPlacing: true, value: 'win', shows: (start) => !canFork(start) },
  fork: { isPlacing: true, value: 'win', shows: canFork },
};

/** Late enough for most steps to be wrong, and for proofs to be quick. With blocks, a board is sharp sooner. */
const PIECES_DOWN: Readonly<Record<RulesName, readonly number[]>> = { standard: [8, 9, 10], squares: [7, 8, 9, 10] };

/** Positions without end. One playout serves several, because it costs more than most of them take to reject. */
function* candidates(rules: Rules, isPlacing: boolean, random: Random): Generator<Layout, never> {
  for (;;) {
    const before = randomPlayout(rules, pickOne(PIECES_DOWN[rules.name], random) - 1, random);
    const turns = before ? shuffled(safeTurns(before), random) : [];
    const oneForEachCell = new Map(turns.map(({ steps, next }) => [steps[0], next]));
    for (const next of oneForEachCell.values()) yield isPlacing ? next : { ...next, piece: null };
  }
}

/** A beginner goes where a piece matches most. */
function appeal({ layout, step }: Option): number {
  return hasPiece(layout) && !isPick(step) ? fitAt(layout, step) : 0;
}

/** The picks that these lessons allow after a placement. After a pick there are none. */
function picksAfter({ layout, step }: Option, lessons: readonly PieceLesson[]): readonly Option[] {
  return hasPiece(layout) && !isPick(step) ? chooseByRules(afterPlacing(layout, step), lessons).best : [];
}

function turnOf(option: Option, lessons: readonly PieceLesson[]): Step[] {
  return [option, ...picksAfter(option, lessons).slice(0, 1)].map(({ step }) => step);
}

/** Whether no step does better than this value, and most do worse. */
function isSharp(start: Layout, value: Setting['value']): boolean {
  const options = optionsOf(start);
  const right = options.filter((option) => keeps(option, value));
  if (2 * right.length >= options.length) return false;
  return value === 'win' || !right.some((option) => keeps(option, 'win'));
}

function taskIn(start: Layout, lesson: PieceLesson): PieceTask | undefined {
  const { isPlacing, value, shows } = SETTINGS[lesson];
  if (!shows(start)) return undefined;
  const earlier = PIECE_LESSONS.slice(0, PIECE_LESSONS.indexOf(lesson));
  const known = [...earlier, lesson];
  const { best, siftings } = chooseByRules(start, known);
  const [answer] = best;
  if (best.length > 1 || !keeps(answer, value)) return undefined;
  const [obvious] = withMost(chooseByRules(start, earlier).best, appeal);
  const isRuledOut = siftings.some(
    ({ rule, dropped }) => rule === lesson && dropped.some(({ step }) => step === obvious.step),
  );
  if (!isRuledOut || keeps(obvious, value)) return undefined;
  const lines = isPlacing ? linesBehind(lesson, start, answer.step) : linesOfFork(obvious.handed[0]);
  if (lines.length < (lesson === 'fork' ? 2 : 1) || !isSharp(start, value)) return undefined;
  if (!picksAfter(answer, known).every((pick) => keeps(pick, value))) return undefined;
  return { start, answer: turnOf(answer, known), obvious: turnOf(obvious, earlier), lines };
}

export function dealPieceTask(lesson: PieceLesson, rules: Rules, seed: string): PieceTask {
  const starts = candidates(rules, SETTINGS[lesson].isPlacing, seededRandom(`${lesson} ${seed}`));
  for (;;) {
    const task = taskIn(starts.next().value, lesson);
    if (task) return task;
  }
}
