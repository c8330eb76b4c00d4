import { mapInPieces, type Work } from '../../work.ts';
import { solver } from '../engine/solver.ts';
import {
  afterGiving,
  afterPlacing,
  emptyCells,
  hasPiece,
  isOver,
  type Layout,
  type Move,
  type Position,
  piecesLeft,
  type RuledBoard,
  unusedPieces,
} from '../rules/board.ts';
import type { Cell } from '../rules/lines.ts';
import { beforePlacing, bestOf, type Outcome, opposite, outcomeOf, rank } from '../rules/outcome.ts';
import type { Piece } from '../rules/piece.ts';
import { legalSteps, type PieceState } from '../rules/state.ts';
import { type Advice, outcomeAfter, outcomeOfEnd } from './judge.ts';

/** The best outcome of placing on a cell, and every piece to give that attains it. */
export type CellAnalysis = Outcome & { readonly place: Cell; readonly give: readonly Piece[] };

/** The outcome of giving a piece, for the side that gives it. */
export type PickAnalysis = Outcome & { readonly give: Piece };

function analyzePick(ruled: RuledBoard, give: Piece): PickAnalysis {
  return { ...opposite(solver.solve(afterGiving(ruled, give))), give };
}

/** One without a pick if the placement ends the game. */
function movesAt(position: Position, place: Cell): Move[] {
  const gives = isOver(afterPlacing(position, place)) ? [null] : piecesLeft(position);
  return gives.map((give) => ({ place, give }));
}

function outcomeOfMove(position: Position, { place, give }: Move): Outcome {
  const placed = afterPlacing(position, place);
  return give ? beforePlacing(outcomeOf(analyzePick(placed, give))) : outcomeOfEnd(placed);
}

export function analyzeCell(position: Position, place: Cell): CellAnalysis {
  const moves = movesAt(position, place).map((move) => ({ ...move, ...outcomeOfMove(position, move) }));
  const best = outcomeOf(bestOf(moves));
  return { ...best, place, give: moves.flatMap((move) => (move.give && rank(move) === rank(best) ? move.give : [])) };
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

/** A whole move, or a bare pick, with its outcome for the side that makes it. */
export type MoveAnalysis = { readonly place: Cell | null; readonly give: Piece | null } & Outcome;

export function bestMove(layout: Layout): MoveAnalysis {
  return hasPiece(layout) ? solver.solve(layout) : { ...solver.solvePick(layout), place: null };
}

export function analyzeMovesAt(position: Position, place: Cell): Work<Outcome[]> {
  return mapInPieces(movesAt(position, place), (move) => outcomeOfMove(position, move));
}

/** Every legal move, or every pick where there is nothing to place. */
export function analyzeMoves(layout: Layout): Work<MoveAnalysis[]> {
  if (!hasPiece(layout)) {
    return mapInPieces(piecesLeft(layout), (give) => ({ place: null, give, ...outcomeOf(analyzePick(layout, give)) }));
  }
  const moves = emptyCells(layout.board).flatMap((place) => movesAt(layout, place));
  return mapInPieces(moves, (move) => ({ ...move, ...outcomeOfMove(layout, move) }));
}
