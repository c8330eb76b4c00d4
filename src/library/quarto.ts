/** The piece game for other programs. The core trusts its callers and shares its constants; this does neither. */
import { current } from '../core/history.ts';
import type { Cell, Move, PieceBoard, Position, Win } from '../core/quarto/board.ts';
import * as boards from '../core/quarto/board.ts';
import { analyzeCell, type CellAnalysis } from '../core/quarto/coach/analysis.ts';
import * as opponents from '../core/quarto/engine/opponent.ts';
import { Solver } from '../core/quarto/engine/solver.ts';
import { DEFAULT_LEVEL, isLevel, LEVELS, type Level } from '../core/quarto/level.ts';
import { faultOf, formatCell, formatLayout } from '../core/quarto/notation.ts';
import type { Solution } from '../core/quarto/outcome.ts';
import { isPiece, type Piece } from '../core/quarto/piece.ts';
import { formatTurn } from '../core/quarto/save/format.ts';
import { parseSave } from '../core/quarto/save/parse.ts';
import type { Side } from '../core/quarto/turn.ts';
import { ok, type Result } from '../core/result.ts';
import { listed, quote } from '../core/text.ts';

export interface OpponentOptions {
  /** `perfect` unless given. */
  readonly level?: Level;
  /** The same seed, level and position always give the same choice. Random unless given. */
  readonly seed?: string;
}

/** What a file in the style of `input.txt` shows. `turn` places `piece` if there is one, and picks otherwise. */
export interface BoardFile {
  readonly board: PieceBoard;
  readonly piece: Piece | null;
  readonly turn: Side;
}

function checkBoard(board: PieceBoard): void {
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) && row.length === 4 && [...row].every((cell) => cell === null || isPiece(cell));
  if (!Array.isArray(board) || board.length !== 4 || ![...board].every(isRow)) {
    throw new TypeError('a board is four rows of four cells, each null or a piece such as BTSH');
  }
}

function checkPlayable(board: PieceBoard, piece: Piece | null): void {
  checkBoard(board);
  const fault = faultOf(board, piece);
  if (fault) throw new RangeError(fault);
}

function checkPosition({ board, piece }: Position): void {
  if (!isPiece(piece)) throw new TypeError(`${quote(String(piece))} is not a piece such as BTSH`);
  checkPlayable(board, piece);
}

function opponentOf({ level = DEFAULT_LEVEL, seed = String(Math.random()) }: OpponentOptions): opponents.Opponent {
  if (!isLevel(level)) throw new RangeError(`the level must be ${listed(LEVELS, 'or')}, not ${quote(String(level))}`);
  return { level, seed };
}

export function emptyBoard(): PieceBoard {
  return structuredClone(boards.EMPTY_BOARD);
}

/** A new board with the position's piece on this cell. Throws if the rules forbid that. */
export function placePiece(position: Position, cell: Cell): PieceBoard {
  checkPosition(position);
  const [row, col] = cell;
  if (position.board[row]?.[col] !== null) throw new RangeError(`${formatCell(cell)} is not an empty cell`);
  return structuredClone(boards.withPiece(position.board, cell, position.piece));
}

/** The pieces that are not on the board. */
export function unusedPieces(board: PieceBoard): Piece[] {
  checkBoard(board);
  return boards.unusedPieces(board);
}

/** Every completed line whose pieces share a property. A full board without one is a draw. */
export function findWins(board: PieceBoard): Win[] {
  checkBoard(board);
  return structuredClone(boards.findWins(board));
}

export function formatPosition(position: Position): string {
  checkPosition(position);
  return formatLayout(position);
}

/** Reads the text of a file in the style of `input.txt`. Each warning names a line that was not used. */
export function parseBoardFile(text: string): Result<BoardFile & { readonly warnings: readonly string[] }> {
  const loaded = parseSave(text, '');
  if (!loaded.ok) return loaded;
  const { board, piece, side } = current(loaded.value.game);
  return ok({ board, piece, turn: side, warnings: loaded.value.warnings });
}

export function formatBoardFile({ board, piece, turn }: BoardFile): string {
  checkBoard(board);
  return formatTurn({ board, piece, side: turn });
}

/** The exact outcome for the side that must place, with the shortest win or the longest defence. */
export function solve(position: Position): Solution {
  checkPosition(position);
  return structuredClone(new Solver().solve(position));
}

/** For each empty cell, the best outcome of placing there and the pieces to give for it. */
export function analyze(position: Position): CellAnalysis[] {
  checkPosition(position);
  return structuredClone(boards.emptyCells(position.board).map((cell) => analyzeCell(position, cell)));
}

/** The computer's placement, and the piece that it then gives. */
export function chooseMove(position: Position, options: OpponentOptions = {}): Move {
  checkPosition(position);
  return structuredClone(opponents.chooseMove(position, opponentOf(options)));
}

/** The computer's pick when it has nothing to place, as at the start of a game. */
export function choosePiece(board: PieceBoard, options: OpponentOptions = {}): Piece {
  checkPlayable(board, null);
  return opponents.choosePiece(board, opponentOf(options));
}
