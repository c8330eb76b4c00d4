/** The piece game for other programs. Results are copies, because the core shares its constants. */

import { DEFAULT_LEVEL, LEVELS, type Level, type RulesName } from '../core/names.ts';
import { current } from '../core/play/round.ts';
import { analyzeCells } from '../core/quarto/analysis/judge.ts';
import * as opponents from '../core/quarto/engine/opponent.ts';
import { solver } from '../core/quarto/engine/solver.ts';
import { formatBare } from '../core/quarto/file/format.ts';
import { parseSave } from '../core/quarto/file/parse.ts';
import type { Move, PieceBoard, Win } from '../core/quarto/rules/board.ts';
import * as boards from '../core/quarto/rules/board.ts';
import { sideToAct } from '../core/quarto/rules/game.ts';
import * as notation from '../core/quarto/rules/notation.ts';
import type { CellAnalysis, Solution } from '../core/quarto/rules/outcome.ts';
import type { Cell, Piece } from '../core/quarto/rules/pieces.ts';
import { ok, type Result } from '../core/result.ts';
import { finish } from '../core/work.ts';
import { checked, checkedObject, checkedText, checkedWord, seedOf } from './arguments.ts';
import {
  type BoardFile,
  boardFileOf,
  checkedBoard,
  checkedBoardFile,
  type Position,
  playable,
  positionOf,
  publicPosition,
  rulesOf,
} from './positions.ts';

export interface OpponentOptions {
  /** `perfect` unless given. */
  readonly level?: Level;
  /** The same seed, level and position always give the same choice. Random unless given. */
  readonly seed?: string | number;
}

function opponentOf(options: OpponentOptions | undefined): opponents.Opponent {
  const { level, seed } = checkedObject('the options', options ?? {}, "{ level: 'easy' }");
  return { level: checkedWord('the level', level ?? DEFAULT_LEVEL, LEVELS), seed: seedOf(seed) };
}

export function emptyBoard(): PieceBoard {
  return structuredClone(boards.EMPTY_BOARD);
}

/** A new board with the position's piece on this cell. Throws if the rules forbid that. */
export function placePiece(position: Position, cell: Cell): PieceBoard {
  const { board, piece } = positionOf(position);
  const [row, col] = checked('the cell', cell, (one): one is Cell => Array.isArray(one), '[row, col]');
  if (board[row]?.[col] !== null) throw new RangeError(`${notation.formatCell(cell)} is not an empty cell`);
  return structuredClone(boards.withPiece(board, cell, piece));
}

/** The pieces that are not on the board. */
export function unusedPieces(board: PieceBoard): Piece[] {
  return boards.unusedPieces(checkedBoard(board));
}

/** Every completed line whose pieces share a property. A full board without one is a draw. */
export function findWins(board: PieceBoard, rules?: RulesName): Win[] {
  return structuredClone(boards.findWins({ board: checkedBoard(board), rules: rulesOf(rules) }));
}

/** Reads four rows joined by `/`, and then the piece to place. */
export function parsePosition(text: string, rules?: RulesName): Result<Position> {
  const position = notation.parsePosition(checkedText(text), rulesOf(rules));
  return position.ok ? ok(publicPosition(position.value)) : position;
}

export function formatPosition(position: Position): string {
  return notation.formatLayout(positionOf(position));
}

/** Reads the text of a file in the style of `input.txt`. Each warning names a line that was not used. */
export function parseBoardFile(text: string): Result<BoardFile & { readonly warnings: readonly string[] }> {
  const loaded = parseSave(checkedText(text), '');
  if (!loaded.ok) return loaded;
  const { round, warnings } = loaded.value;
  return ok({ ...boardFileOf(current(round), sideToAct(round)), warnings });
}

export function formatBoardFile(file: BoardFile): string {
  const { layout, turn } = checkedBoardFile('the file', file);
  return formatBare(layout, turn);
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
export function chooseMove(position: Position, options?: OpponentOptions): Move {
  return structuredClone(opponents.chooseMove(positionOf(position), opponentOf(options)));
}

/** The computer's pick when it has nothing to place, as at the start of a game. */
export function choosePiece(board: PieceBoard, options?: OpponentOptions & { readonly rules?: RulesName }): Piece {
  const opponent = opponentOf(options);
  const layout = playable({ board: checkedBoard(board), rules: rulesOf(options?.rules), piece: null });
  return opponents.choosePiece(layout, opponent);
}
