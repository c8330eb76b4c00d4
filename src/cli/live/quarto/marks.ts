/** What is special about a cell or a piece. Each mark is a colour, and a pair of characters for boards of text. */

import type { Dangers, QuartoBoard } from '../../../app/quarto/view/board.ts';
import { TRAY_TITLE } from '../../../core/quarto/file/screen.ts';
import type { SafeCount } from '../../../core/quarto/method/facts.ts';
import { isForcing } from '../../../core/quarto/method/facts.ts';
import type { Note } from '../../../core/quarto/method/notes.ts';
import { findWins, hasPiece, pieceAt, piecesLeft } from '../../../core/quarto/rules/board.ts';
import { formatCell } from '../../../core/quarto/rules/notation.ts';
import type { Outcome } from '../../../core/quarto/rules/outcome.ts';
import {
  CELLS,
  type Cell,
  isPiece,
  type Line,
  PIECES,
  type Piece,
  sameCell,
} from '../../../core/quarto/rules/pieces.ts';
import type { Display } from '../../display.ts';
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
  secondLine: { sides: '++', paper: COLORS.secondLine },
  thirdLine: { sides: '%%', paper: COLORS.thirdLine },
  last: { sides: '><', paper: COLORS.last },
  danger: { sides: '!!', paper: COLORS.danger },
  line: { sides: '!!', paper: COLORS.line },
  light: { sides: '  ', paper: COLORS.wood },
  dark: { sides: '  ', paper: COLORS.darkWood },
} as const satisfies Record<string, Mark>;

const LINE_MARKS = [MARKS.marked, MARKS.secondLine, MARKS.thirdLine];

/** Lines that one sentence names each get another mark. */
export function markOfLine({ named = [] }: QuartoBoard, isIt: (line: Line) => boolean): Mark | undefined {
  const index = named.findIndex(isIt);
  return index < 0 ? undefined : LINE_MARKS[index % LINE_MARKS.length];
}

/** The guide's marks as they would be after what is pointed at. A cell that is pointed at leaves the others their counts. */
export function dangersShown({ guide, layout }: QuartoBoard, { pointed = '' }: DrawContext): Dangers | undefined {
  const after = guide?.after?.[pointed];
  if (!guide || !after) return guide?.now;
  return layout.piece ? { ...after, counts: guide.now.counts, usualCount: guide.now.usualCount } : after;
}

export function trayTitle(board: QuartoBoard, { pointed = '' }: DrawContext): string {
  return board.layout.piece && board.guide?.after?.[pointed] ? `To give after ${pointed}` : TRAY_TITLE;
}

export function frameOfBoard({ tried }: QuartoBoard): Color {
  return tried ? COLORS.slate : COLORS.frame;
}

export function describeCount(count: SafeCount, { unicode }: Display): string {
  if (count === 0) return unicode ? '×' : 'x';
  return typeof count === 'number' ? `${count} safe` : count;
}

export const OUTCOME_PAPERS: Readonly<Record<Outcome['value'], Color>> = {
  win: COLORS.winning,
  draw: COLORS.label,
  loss: COLORS.danger,
};

export const NOTE_PAPERS: Readonly<Record<Note['result'], Color>> = {
  wins: COLORS.winning,
  draws: COLORS.label,
  loses: COLORS.danger,
  open: COLORS.slate,
};

/** A row for each. */
export function wordsOfNote({ result, soFar }: Note): string[] {
  return soFar ? [result, 'so far'] : [result];
}

/** A cell of the board or a place in the tray, as either kind of drawing needs it. */
export interface Slot {
  readonly name: string;
  readonly piece: Piece | null;
  /** The piece in hand, where it is about to be placed. */
  readonly ghost?: Piece | null;
  readonly mark: Mark;
  readonly outcome: Outcome | undefined;
  readonly count?: SafeCount;
  readonly note?: Note;
  /** Which of the tried moves has put its piece here, from 1. */
  readonly number?: number;
  readonly target: Target;
}

function slotOf(board: QuartoBoard, place: Pick<Slot, 'name' | 'piece' | 'mark'>, context: DrawContext): Slot {
  const { name, piece, mark: usual } = place;
  const isMove = isPiece(name) ? !board.layout.piece : !piece && hasPiece(board.layout);
  const line = board.edits ? board.edits[name] : isMove && name;
  const target: Target = context.isOpen && line ? { kind: 'move', name, line } : { kind: 'sight', name };
  const ofLine = markOfLine(board, ({ cells }) => cells.some((cell) => formatCell(cell) === name));
  const named = board.marked?.includes(name) && (ofLine ?? MARKS.marked);
  const pointedOut = board.targets?.includes(name) ? MARKS.target : named;
  const mark =
    (target.kind === 'move' || board.pointed) && name === context.pointed ? MARKS.cursor : pointedOut || usual;
  return { name, piece, mark, outcome: board.outcomes?.[name], note: board.notes?.[name], target };
}

export function cellSlots(board: QuartoBoard, context: DrawContext): Slot[] {
  const { layout, lastPlaced, tried = [] } = board;
  const dangers = dangersShown(board, context);
  const threatened = [...(board.threatened ?? []), ...(dangers?.threatened ?? [])];
  const winning = findWins(layout).flatMap(({ cells }) => cells);
  const usualMark = (cell: Cell, piece: Piece | null): Mark => {
    const isCell = (other: Cell): boolean => sameCell(cell, other);
    if (winning.some(isCell)) return MARKS.winning;
    if (lastPlaced && isCell(lastPlaced)) return MARKS.last;
    // A count has to be read, and so does not stand on the dark red.
    if (threatened.some(isCell))
      return piece || dangers?.counts[formatCell(cell)] !== undefined ? MARKS.line : MARKS.danger;
    return (cell[0] + cell[1]) % 2 ? MARKS.light : MARKS.dark;
  };
  return CELLS.map((cell) => {
    const piece = pieceAt(layout.board, cell);
    const slot = slotOf(board, { name: formatCell(cell), piece, mark: usualMark(cell, piece) }, context);
    if (slot.mark === MARKS.cursor && !piece && !slot.outcome) return { ...slot, ghost: layout.piece };
    const number = tried.findIndex((one) => sameCell(one, cell)) + 1 || undefined;
    const count = dangers?.counts[slot.name];
    // Only a cell that changes the count says it, unless that is so low that the game hangs on it.
    const isUsual = count !== undefined && count === dangers?.usualCount && count !== 0 && !isForcing(count);
    return { ...slot, number, count: isUsual ? undefined : count };
  });
}

/** Each piece keeps its place, so that the eye learns it. One that is on the board or in hand leaves its place empty. */
export function traySlots(board: QuartoBoard, context: DrawContext): Slot[] {
  const { layout } = board;
  const dangerous = dangersShown(board, context)?.dangerous;
  const left = piecesLeft(layout);
  return PIECES.map((piece) =>
    left.includes(piece)
      ? slotOf(board, { name: piece, piece, mark: dangerous?.includes(piece) ? MARKS.danger : MARKS.dark }, context)
      : { name: '', piece: null, mark: MARKS.dark, outcome: undefined, target: { kind: 'sight', name: '' } },
  );
}
