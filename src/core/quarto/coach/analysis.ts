import { mapInPieces, type Work } from '../../work.ts';
import {
  afterGiving,
  afterPlacing,
  emptyCells,
  findWins,
  type Position,
  type RuledBoard,
  unusedPieces,
} from '../board.ts';
import type { Cell } from '../cell.ts';
import { solver } from '../engine/solver.ts';
import { beforePlacing, bestOf, DRAW, type Outcome, opposite, outcomeOf, rank, winIn } from '../outcome.ts';
import type { Piece } from '../piece.ts';
import { legalSteps, type PieceState } from '../state.ts';
import { type Advice, outcomeAfter } from './judge.ts';

/** The best outcome of placing on a cell, and every piece to give that attains it. */
export type CellAnalysis = Outcome & { readonly place: Cell; readonly give: readonly Piece[] };

/** The outcome of giving a piece, for the side that gives it. */
export type PickAnalysis = Outcome & { readonly give: Piece };

function analyzePick(ruled: RuledBoard, give: Piece): PickAnalysis {
  return { ...opposite(solver.solve(afterGiving(ruled, give))), give };
}

export function analyzeCell(position: Position, place: Cell): CellAnalysis {
  const placed = afterPlacing(position, place);
  if (findWins(placed).length > 0) return { ...winIn(1), place, give: [] };
  const picks = unusedPieces(placed.board).map((piece) => analyzePick(placed, piece));
  if (picks.length === 0) return { ...DRAW, place, give: [] };
  const best = outcomeOf(bestOf(picks));
  const give = picks.filter((pick) => rank(pick) === rank(best)).map((pick) => pick.give);
  return { ...beforePlacing(best), place, give };
}

export function analyzeCells(position: Position): Work<CellAnalysis[]> {
  return mapInPieces(emptyCells(position.board), (cell) => analyzeCell(position, cell));
}

/** The best first. */
export function* analyzePicks(ruled: RuledBoard): Work<PickAnalysis[]> {
  const picks = yield* mapInPieces(unusedPieces(ruled.board), (piece) => analyzePick(ruled, piece));
  return picks.sort((one, other) => rank(other) - rank(one));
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
