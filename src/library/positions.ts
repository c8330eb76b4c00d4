/** Between the library's positions, which name their rules or leave them out, and the core's. */

import { RULES_NAMES, type RulesName, SIDES, type Side } from '../core/names.ts';
import type * as core from '../core/quarto/rules/board.ts';
import { isOver, type Layout, type PieceBoard } from '../core/quarto/rules/board.ts';
import { faultOf } from '../core/quarto/rules/notation.ts';
import { isPiece, type Piece, RULES, type Rules, STANDARD } from '../core/quarto/rules/pieces.ts';
import { checkedObject, checkedWord, shown } from './arguments.ts';

/** A board, and the piece that the side to move must place. */
export interface Position {
  readonly board: PieceBoard;
  readonly piece: Piece;
  /** `standard` unless given. */
  readonly rules?: RulesName;
}

/** What a file in the style of `input.txt` shows. `turn` places `piece` if there is one, and picks otherwise. */
export interface BoardFile {
  readonly board: PieceBoard;
  readonly piece: Piece | null;
  readonly turn: Side;
  readonly rules?: RulesName;
}

export function rulesOf(name: RulesName | undefined): Rules {
  return RULES[checkedWord('the rules', name ?? 'standard', RULES_NAMES)];
}

/** Standard rules are left out of results. */
function rulesField(rules: Rules): { rules?: RulesName } {
  return rules === STANDARD ? {} : { rules: rules.name };
}

export function checkedBoard(board: PieceBoard): PieceBoard {
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) && row.length === 4 && [...row].every((cell) => cell === null || isPiece(cell));
  if (Array.isArray(board) && board.length === 4 && [...board].every(isRow)) return board;
  throw new TypeError('a board is four rows of four cells, each null or a piece such as BTSH');
}

function checkedPiece(piece: unknown): Piece {
  if (!isPiece(piece)) throw new TypeError(`${shown(piece)} is not a piece such as BTSH`);
  return piece;
}

export function playable<T extends Layout>(layout: T): T {
  const fault = faultOf(layout);
  if (fault) throw new RangeError(fault);
  return layout;
}

export function positionOf(position: Position): core.Position {
  const { board, piece, rules } = checkedObject('the position', position, '{ board, piece }');
  if (piece === null || piece === undefined)
    throw new TypeError('the position has no piece in hand to place; for a pick, use choosePiece');
  return playable({ piece: checkedPiece(piece), board: checkedBoard(board), rules: rulesOf(rules) });
}

export function publicPosition({ board, piece, rules }: core.Position): Position {
  return { board: structuredClone(board), piece, ...rulesField(rules) };
}

export function boardFileOf({ board, piece, rules }: Layout, turn: Side): BoardFile {
  return { board: structuredClone(board), piece, turn, ...rulesField(rules) };
}

export function checkedBoardFile(name: string, file: BoardFile): { layout: Layout; turn: Side } {
  const { board, piece, turn, rules } = checkedObject(name, file, '{ board, piece, turn }');
  const layout = { board: checkedBoard(board), piece: piece ? checkedPiece(piece) : null, rules: rulesOf(rules) };
  // A finished board is a file too, but it leaves no move for a piece in hand.
  if (layout.piece || !isOver(layout)) playable(layout);
  return { layout, turn: checkedWord('the turn', turn, SIDES) };
}
