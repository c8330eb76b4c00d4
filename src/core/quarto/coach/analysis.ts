import { type Cell, findWins, type PieceBoard, type Position, unusedPieces, withPiece } from '../board.ts';
import { Solver } from '../engine/solver.ts';
import { beforePlacing, bestOf, DRAW, type Outcome, opposite, outcomeOf, rank, winIn } from '../outcome.ts';
import type { Piece } from '../piece.ts';

/** The best outcome of placing on a cell, and every piece to give that attains it. */
export type CellAnalysis = Outcome & { readonly place: Cell; readonly give: readonly Piece[] };

/** The outcome of giving this piece, for the side that gives it. */
export function outcomeOfGiving(board: PieceBoard, piece: Piece): Outcome {
  return opposite(new Solver().solve({ board, piece }));
}

export function analyzeCell(position: Position, place: Cell): CellAnalysis {
  const board = withPiece(position.board, place, position.piece);
  if (findWins(board).length > 0) return { ...winIn(1), place, give: [] };
  const picks = unusedPieces(board).map((piece) => ({ ...beforePlacing(outcomeOfGiving(board, piece)), piece }));
  if (picks.length === 0) return { ...DRAW, place, give: [] };
  const best = outcomeOf(bestOf(picks));
  return { ...best, place, give: picks.filter((pick) => rank(pick) === rank(best)).map(({ piece }) => piece) };
}
