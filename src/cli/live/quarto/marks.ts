/** What is special about a cell or a piece. Each mark is a colour, and a pair of characters for boards of text. */

import type { QuartoBoard } from '../../../app/quarto/view/board.ts';
import { findWins, hasPiece, pieceAt, piecesLeft } from '../../../core/quarto/rules/board.ts';
import { formatCell } from '../../../core/quarto/rules/notation.ts';
import type { Outcome } from '../../../core/quarto/rules/outcome.ts';
import { CELLS, type Cell, isPiece, PIECES, type Piece, sameCell } from '../../../core/quarto/rules/pieces.ts';
import { COLORS, type Color } from '../../palette.ts';
import type { Target } from '../model/canvas.ts';
import type { DrawContext } from '../model/drawing.ts';

export interface Mark {
  readonly sides: string;
  readonly paper: Color;
}

export const MARKS = {
  cursor: { sides: '[]', paper: COLORS.hand },
  winning: { sides: '**', paper: COLORS.winning },
  target: { sides: '{}', paper: COLORS.target },
  marked: { sides: '??', paper: COLORS.marked },
  last: { sides: '><', paper: COLORS.last },
  danger: { sides: '!!', paper: COLORS.danger },
  line: { sides: '!!', paper: COLORS.line },
  light: { sides: '  ', paper: COLORS.wood },
  dark: { sides: '  ', paper: COLORS.darkWood },
} as const satisfies Record<string, Mark>;

export const OUTCOME_PAPERS: Readonly<Record<Outcome['value'], Color>> = {
  win: COLORS.winning,
  draw: COLORS.label,
  loss: COLORS.danger,
};

/** A cell of the board or a place in the tray, as either kind of drawing needs it. */
export interface Slot {
  readonly name: string;
  readonly piece: Piece | null;
  /** The piece in hand, where it is about to be placed. */
  readonly ghost?: Piece | null;
  readonly mark: Mark;
  readonly outcome: Outcome | undefined;
  readonly target: Target;
}

function slotOf(board: QuartoBoard, place: Pick<Slot, 'name' | 'piece' | 'mark'>, context: DrawContext): Slot {
  const { name, piece, mark: usual } = place;
  const isMove = isPiece(name) ? !board.layout.piece : !piece && hasPiece(board.layout);
  const line = board.edits ? board.edits[name] : isMove && name;
  const target: Target = context.isOpen && line ? { kind: 'move', name, line } : { kind: 'sight', name };
  const pointedOut = board.targets?.includes(name) ? MARKS.target : board.marked?.includes(name) && MARKS.marked;
  const mark =
    (target.kind === 'move' || board.pointed) && name === context.pointed ? MARKS.cursor : pointedOut || usual;
  return { name, piece, mark, outcome: board.outcomes?.[name], target };
}

export function cellSlots(board: QuartoBoard, context: DrawContext): Slot[] {
  const { layout, lastPlaced, threatened = [] } = board;
  const winning = findWins(layout).flatMap(({ cells }) => cells);
  const usualMark = (cell: Cell, piece: Piece | null): Mark => {
    const isCell = (other: Cell): boolean => sameCell(cell, other);
    if (winning.some(isCell)) return MARKS.winning;
    if (lastPlaced && isCell(lastPlaced)) return MARKS.last;
    if (threatened.some(isCell)) return piece ? MARKS.line : MARKS.danger;
    return (cell[0] + cell[1]) % 2 ? MARKS.light : MARKS.dark;
  };
  return CELLS.map((cell) => {
    const piece = pieceAt(layout.board, cell);
    const slot = slotOf(board, { name: formatCell(cell), piece, mark: usualMark(cell, piece) }, context);
    return slot.mark === MARKS.cursor && !piece && !slot.outcome ? { ...slot, ghost: layout.piece } : slot;
  });
}

/** Each piece keeps its place, so that the eye learns it. One that is on the board or in hand leaves its place empty. */
export function traySlots(board: QuartoBoard, context: DrawContext): Slot[] {
  const { layout, dangerous } = board;
  const left = piecesLeft(layout);
  return PIECES.map((piece) =>
    left.includes(piece)
      ? slotOf(board, { name: piece, piece, mark: dangerous?.includes(piece) ? MARKS.danger : MARKS.dark }, context)
      : { name: '', piece: null, mark: MARKS.dark, outcome: undefined, target: { kind: 'sight', name: '' } },
  );
}
