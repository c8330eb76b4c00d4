/** The library. Everything named here stays supported; nothing else is. Its types reach no other package's. */

export type { Level, RulesName } from './core/names.ts';

export type { MatchGame } from './core/quarto/match/score.ts';
export type { Move, PieceBoard, Step, Win } from './core/quarto/rules/board.ts';
export type { CellAnalysis, Outcome, ReviewedStep, Solution } from './core/quarto/rules/outcome.ts';
export type { Cell, Piece, Property } from './core/quarto/rules/pieces.ts';
export type { Result } from './core/result.ts';
export { Board } from './core/shift/board.ts';
export type { ShiftMove } from './core/shift/grid.ts';
export type { MatchOptions, MatchResult, PieceGame, Player, PuzzleOptions } from './library/games.ts';
export { dealPuzzle, parseGame, playMatch, reviewGame } from './library/games.ts';
export type { BoardFile, Position } from './library/positions.ts';
export type { OpponentOptions } from './library/quarto.ts';
export {
  analyze,
  chooseMove,
  choosePiece,
  emptyBoard,
  findWins,
  formatBoardFile,
  formatPosition,
  parseBoardFile,
  parsePosition,
  placePiece,
  solve,
  unusedPieces,
} from './library/quarto.ts';
export { formatGrid, parseGrid, solveShift } from './library/shift.ts';
