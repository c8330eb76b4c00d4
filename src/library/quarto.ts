/** The piece game for other programs. The core trusts its callers and shares its constants; this does neither. */
import { current } from '../core/play/round.ts';
import type { Move, PieceBoard, Win } from '../core/quarto/board.ts';
import * as boards from '../core/quarto/board.ts';
import type { Cell } from '../core/quarto/cell.ts';
import { analyzeCells, type CellAnalysis } from '../core/quarto/coach/analysis.ts';
import * as opponents from '../core/quarto/engine/opponent.ts';
import { solver } from '../core/quarto/engine/solver.ts';
import { type Side, sideToAct } from '../core/quarto/game.ts';
import { DEFAULT_LEVEL, isLevel, LEVELS, type Level } from '../core/quarto/level.ts';
import * as notation from '../core/quarto/notation.ts';
import { faultOf, formatCell, formatLayout } from '../core/quarto/notation.ts';
import type { Solution } from '../core/quarto/outcome.ts';
import { isPiece, type Piece } from '../core/quarto/piece.ts';
import { STANDARD } from '../core/quarto/rules.ts';
import { formatShown } from '../core/quarto/save/format.ts';
import { parseSave } from '../core/quarto/save/parse.ts';
import { ok, type Result } from '../core/result.ts';
import { listed, quote } from '../core/text.ts';
import { finish } from '../core/work.ts';

/** A board, and the piece that the side to move must place. */
export interface Position {
  readonly board: PieceBoard;
  readonly piece: Piece;
}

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

function ruledBoardOf(board: PieceBoard): boards.RuledBoard {
  checkBoard(board);
  return { board, rules: STANDARD };
}

function playable<T extends boards.Layout>(layout: T): T {
  const fault = faultOf(layout);
  if (fault) throw new RangeError(fault);
  return layout;
}

function positionOf({ board, piece }: Position): boards.Position {
  if (!isPiece(piece)) throw new TypeError(`${quote(String(piece))} is not a piece such as BTSH`);
  return playable({ ...ruledBoardOf(board), piece });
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
  positionOf(position);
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
  return structuredClone(boards.findWins(ruledBoardOf(board)));
}

/** Reads four rows joined by `/`, and then the piece to place. */
export function parsePosition(text: string): Result<Position> {
  const position = notation.parsePosition(text, STANDARD);
  return position.ok ? ok({ board: position.value.board, piece: position.value.piece }) : position;
}

export function formatPosition(position: Position): string {
  return formatLayout(positionOf(position));
}

/** Reads the text of a file in the style of `input.txt`. Each warning names a line that was not used. */
export function parseBoardFile(text: string): Result<BoardFile & { readonly warnings: readonly string[] }> {
  const loaded = parseSave(text, '');
  if (!loaded.ok) return loaded;
  const { round, warnings } = loaded.value;
  const { board, piece } = current(round);
  return ok({ board, piece, turn: sideToAct(round), warnings });
}

export function formatBoardFile({ board, piece, turn }: BoardFile): string {
  return formatShown({ ...ruledBoardOf(board), piece }, turn);
}

/** The exact outcome for the side that must place, with the shortest win or the longest defence. */
export function solve(position: Position): Solution {
  return structuredClone(solver.solve(positionOf(position)));
}

/** For each empty cell, the best outcome of placing there and the pieces to give for it. */
export function analyze(position: Position): CellAnalysis[] {
  return structuredClone(finish(analyzeCells(positionOf(position))));
}

/** The computer's placement, and the piece that it then gives. */
export function chooseMove(position: Position, options: OpponentOptions = {}): Move {
  return structuredClone(opponents.chooseMove(positionOf(position), opponentOf(options)));
}

/** The computer's pick when it has nothing to place, as at the start of a game. */
export function choosePiece(board: PieceBoard, options: OpponentOptions = {}): Piece {
  return opponents.choosePiece(playable({ ...ruledBoardOf(board), piece: null }), opponentOf(options));
}
