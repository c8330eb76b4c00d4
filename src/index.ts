/** The library. Everything named here stays supported; nothing else is. */
export type { Cell, Move, PieceBoard, Position, Win } from './core/quarto/board.ts';
export type { CellAnalysis } from './core/quarto/coach/analysis.ts';
export type { Level } from './core/quarto/level.ts';
export { parsePosition } from './core/quarto/notation.ts';
export type { Outcome, Solution } from './core/quarto/outcome.ts';
export type { Piece, Property } from './core/quarto/piece.ts';
export type { Result } from './core/result.ts';
export { Board } from './core/shift/board.ts';
export type { ShiftMove } from './core/shift/grid.ts';
export type { BoardFile, OpponentOptions } from './library/quarto.ts';
export {
  analyze,
  chooseMove,
  choosePiece,
  emptyBoard,
  findWins,
  formatBoardFile,
  formatPosition,
  parseBoardFile,
  placePiece,
  solve,
  unusedPieces,
} from './library/quarto.ts';
export { formatGrid, parseGrid, solveShift } from './library/shift.ts';
