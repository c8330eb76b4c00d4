/** The true outcome of states, steps and whole moves, always for the side that acts. */

import { isOwnTurn } from '../../play/round.ts';
import { finish, mapInPieces, type Work } from '../../work.ts';
import { solver } from '../engine/solver.ts';
import {
  afterGiving,
  afterPlacing,
  emptyCells,
  findWins,
  hasPiece,
  isOver,
  type Layout,
  type Position,
  piecesLeft,
  type RuledBoard,
  type Step,
} from '../rules/board.ts';
import type { QuartoRound } from '../rules/game.ts';
import {
  beforePlacing,
  bestOf,
  type CellAnalysis,
  DRAW,
  type Outcome,
  opposite,
  outcomeOf,
  rank,
  winIn,
} from '../rules/outcome.ts';
import type { Cell, Piece } from '../rules/pieces.ts';
import { isPick, legalSteps, type PieceState, stateAfter } from '../rules/state.ts';

/** A step with its outcome. */
export interface Advice {
  readonly step: Step;
  readonly outcome: Outcome;
}

/** A step that was taken, beside the best one. */
export interface Verdict {
  readonly state: PieceState;
  readonly played: Advice;
  readonly best: Advice;
}

/** A state never changes, and a round asks about each several times: for a hint, its record and its review. */
const known = new WeakMap<Layout, Advice>();

export function bestStep(layout: Layout): Advice {
  const advice = known.get(layout) ?? solveStep(layout);
  known.set(layout, advice);
  return advice;
}

function solveStep(layout: Layout): Advice {
  const best = solver.solveTurn(layout);
  return { step: best.place ?? (best.give as Piece), outcome: outcomeOf(best) };
}

function bestStepIfAny(layout: Layout): Advice | undefined {
  return isOver(layout) ? undefined : bestStep(layout);
}

/** For the side that has made the last placement. */
function outcomeOfEnd(ended: RuledBoard): Outcome {
  return findWins(ended).length > 0 ? winIn(1) : DRAW;
}

function outcomeOfStep(step: Step, next: Layout, bestNext: Advice | undefined): Outcome {
  if (!bestNext) return outcomeOfEnd(next);
  return isPick(step) ? opposite(bestNext.outcome) : beforePlacing(bestNext.outcome);
}

/** A verdict on each step. A state is solved once, and serves two steps. */
export function* verdictsOf({ states, steps }: Pick<QuartoRound, 'states' | 'steps'>): Work<Verdict[]> {
  const best = yield* mapInPieces(states, bestStepIfAny);
  return steps.map((step, index) => ({
    state: states[index],
    played: { step, outcome: outcomeOfStep(step, states[index + 1], best[index + 1]) },
    best: best[index] as Advice,
  }));
}

export function outcomeAfter(state: PieceState, step: Step): Outcome {
  const next = stateAfter(state, step);
  return outcomeOfStep(step, next, bestStepIfAny(next));
}

export function judge(state: PieceState, step: Step): Verdict {
  return { state, played: { step, outcome: outcomeAfter(state, step) }, best: bestStep(state) };
}

/** A slower win or a quicker loss is no mistake: the result stays the same. */
export function isMistake({ played, best }: Verdict): boolean {
  return played.outcome.value !== best.outcome.value;
}

export function isSlowerWin({ played, best }: Verdict): boolean {
  return played.outcome.value === 'win' && played.outcome.placements !== best.outcome.placements;
}

/** The mistakes that people made, which are the ones worth playing again. */
export function ownMistakes(round: QuartoRound, verdicts: readonly Verdict[]): Verdict[] {
  return verdicts.filter((verdict) => isMistake(verdict) && isOwnTurn(round, verdict.state));
}

/** Every legal step with its outcome. */
export function outcomesOfSteps(state: PieceState): Work<Advice[]> {
  return mapInPieces(legalSteps(state), (step) => ({ step, outcome: outcomeAfter(state, step) }));
}

/** The best outcome first. */
export function groupedByOutcome(all: readonly Advice[]): Advice[][] {
  const ranks = [...new Set(all.map(({ outcome }) => rank(outcome)))].sort((one, other) => other - one);
  return ranks.map((wanted) => all.filter(({ outcome }) => rank(outcome) === wanted));
}

/** A whole move, or a bare pick, with its outcome for the side that makes it. */
export type MoveAnalysis = { readonly place: Cell | null; readonly give: Piece | null } & Outcome;

function analyzeMove(layout: Layout, place: Cell | null, give: Piece | null): MoveAnalysis {
  const giving = place && hasPiece(layout) ? afterPlacing(layout, place) : layout;
  if (!give) return { place, give, ...outcomeOfEnd(giving) };
  const outcome = opposite(solver.solve(afterGiving(giving, give)));
  return { place, give, ...(place ? beforePlacing(outcome) : outcome) };
}

/** Every legal move at these cells, or every pick where there is nothing to place. */
export function analyzeMoves(layout: Layout, cells: readonly Cell[] = emptyCells(layout.board)): Work<MoveAnalysis[]> {
  const endsGame = (place: Cell | null): boolean => place !== null && isOver(afterPlacing(layout as Position, place));
  const moves = (hasPiece(layout) ? cells : [null]).flatMap((place) =>
    (endsGame(place) ? [null] : piecesLeft(layout)).map((give) => ({ place, give })),
  );
  return mapInPieces(moves, ({ place, give }) => analyzeMove(layout, place, give));
}

export function analyzeCell(position: Position, place: Cell): CellAnalysis {
  const moves = finish(analyzeMoves(position, [place]));
  const best = outcomeOf(bestOf(moves));
  return { ...best, place, give: moves.flatMap((move) => (move.give && rank(move) === rank(best) ? move.give : [])) };
}

export function analyzeCells(position: Position): Work<CellAnalysis[]> {
  return mapInPieces(emptyCells(position.board), (cell) => analyzeCell(position, cell));
}
