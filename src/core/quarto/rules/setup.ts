/** Setting up a position, as a game whose steps are edits. So it has undo and redo, and it never ends. */

import { type Game, newRound, type Round } from '../../play/round.ts';
import { fail, ok, type Result } from '../../result.ts';
import { type Layout, pieceAt, piecesLeft, withPiece } from './board.ts';
import { formatCell, parseCell } from './notation.ts';
import { CELLS, type Cell, type Piece, type Rules } from './pieces.ts';
import { CELL_AND_MORE, readPiece, withPlainCell } from './typing.ts';

export type Edit =
  | { readonly kind: 'put'; readonly piece: Piece; readonly cell: Cell }
  | { readonly kind: 'clear'; readonly cell: Cell }
  | { readonly kind: 'hand'; readonly piece: Piece | null }
  | { readonly kind: 'rules'; readonly rules: Rules };

export interface Editing {
  readonly state: Layout;
  readonly step: Edit;
  readonly settings: undefined;
}

export const EDIT_FORMS = 'a piece and its cell, such as BTSH 1 2, or clear 1 2, or hand WTRS';

/** How far undo reaches. */
const EDITS_KEPT = 1000;
/** The cell starts with the word that has the first digit, unless that digit is glued to a code. */
const PIECE_AND_CELL = /^(\p{L}{4}(?=\d)|\D+?(?= ?[([]| \S*\d)) ?(.*\d.*)$/u;

/** Each piece exists once, so it leaves the place where it was. */
function without(layout: Layout, piece: Piece | null): Layout {
  const board = layout.board.map((row) => row.map((one) => (one === piece ? null : one)));
  return { ...layout, board, piece: layout.piece === piece ? null : layout.piece };
}

function edited(layout: Layout, edit: Edit): Result<Layout> {
  switch (edit.kind) {
    case 'put': {
      const freed = without(layout, edit.piece);
      return ok({ ...freed, board: withPiece(freed.board, edit.cell, edit.piece) });
    }
    case 'clear': {
      const piece = pieceAt(layout.board, edit.cell);
      return piece ? ok(without(layout, piece)) : fail(`${formatCell(edit.cell)} is empty already`);
    }
    case 'hand':
      return ok({ ...without(layout, edit.piece), piece: edit.piece });
    case 'rules':
      return ok({ ...layout, rules: edit.rules });
  }
}

export function newSetup({ board, rules, piece }: Layout): Round<Editing> {
  const game: Game<Editing> = { apply: edited, toAct: () => 'first', ending: () => undefined, stepsKept: EDITS_KEPT };
  return newRound(game, { board, rules, piece }, undefined);
}

function readCellEdit(text: string, piece: Result<Piece | null>): Result<Edit> {
  const cell = parseCell(text);
  if (!piece.ok) return piece;
  if (!cell.ok) return cell;
  return ok(piece.value ? { kind: 'put', piece: piece.value, cell: cell.value } : { kind: 'clear', cell: cell.value });
}

/** A piece by itself goes into the hand, and a cell by itself gets the piece in hand. */
export function readEdit(layout: Layout, typed: string): Result<Edit> {
  const line = withPlainCell(typed);
  const [word, ...rest] = line.split(' ');
  const after = rest.join(' ');
  if (word.toLowerCase() === 'clear') return readCellEdit(after, ok(null));
  if (/^\S*\d/.test(line) && !/\p{L}{2}/u.test(line)) {
    if (!parseCell(line).ok) return readCellEdit(line, ok(null));
    return layout.piece ? readCellEdit(line, ok(layout.piece)) : fail(`no piece is in hand; type ${EDIT_FORMS}`);
  }
  const [, cellFirst, pieceAfter] = CELL_AND_MORE.exec(line) ?? [];
  if (pieceAfter) return readCellEdit(cellFirst, readPiece(layout, pieceAfter));
  const [, name, cell] = PIECE_AND_CELL.exec(line) ?? [];
  if (cell) return readCellEdit(cell, readPiece(layout, name.replace(/ at$/i, '')));
  const wanted = word.toLowerCase() === 'hand' ? after : line;
  const piece = wanted.toLowerCase() === 'none' ? ok(null) : readPiece(layout, wanted);
  return piece.ok ? ok({ kind: 'hand', piece: piece.value }) : piece;
}

/** A line for each cell and piece: the edit that a click on it most likely means. */
export function likelyEdits(layout: Layout): Record<string, string> {
  const edits: Record<string, string> = { hand: 'hand none' };
  for (const piece of piecesLeft(layout)) edits[piece] = `hand ${piece}`;
  for (const cell of CELLS) {
    const name = formatCell(cell);
    if (pieceAt(layout.board, cell)) edits[name] = `clear ${name}`;
    else if (layout.piece) edits[name] = `${layout.piece} ${name}`;
  }
  return edits;
}
