/** The piece game in pictures. `cell` is the side of a cell in columns. */

import type { QuartoBoard } from '../../../app/quarto/view/board.ts';
import { movesOfLine } from '../../../app/quarto/view/board.ts';
import { isForcing, type SafeCount } from '../../../core/quarto/method/facts.ts';
import type { Note } from '../../../core/quarto/method/notes.ts';
import type { Step } from '../../../core/quarto/rules/board.ts';
import { piecesLeft } from '../../../core/quarto/rules/board.ts';
import { type Outcome, shortOutcome } from '../../../core/quarto/rules/outcome.ts';
import { CELLS, type Cell, INDEXES, propertiesOf } from '../../../core/quarto/rules/pieces.ts';
import { isPick } from '../../../core/quarto/rules/state.ts';
import type { Display } from '../../display.ts';
import { BOLD, COLORS, type Color, FAINT, inkOn, type Style } from '../../palette.ts';
import { centered } from '../../text-layout.ts';
import { type Box, Canvas, type Point } from '../model/canvas.ts';
import type { DrawContext } from '../model/drawing.ts';
import { drawBlocks, drawEdge, EDGE_WIDTH } from './edge.ts';
import {
  cellSlots,
  describeCount,
  frameOfBoard,
  MARKS,
  NOTE_PAPERS,
  OUTCOME_PAPERS,
  type Slot,
  traySlots,
  trayTitle,
  wordsOfNote,
} from './marks.ts';
import { drawPiece, inCell, inTray } from './piece-picture.ts';

/** The frame has room for the numbers of the rows and the columns. */
const INSIDE: Point = { x: 3, y: 1 };
const NOTE_WIDTH = 6;
/** A move such as `0 3 WSSS`, and a margin on either side. */
const LINE_WIDTH = 10;
const LABEL: Style = { ink: COLORS.label };

function drawOutcome(canvas: Canvas, row: Omit<Box, 'height'>, outcome: Outcome): void {
  const paper = OUTCOME_PAPERS[outcome.value];
  canvas.fill({ ...row, height: 1 }, paper);
  canvas.centre(row, shortOutcome(outcome), { ink: inkOn(paper) });
}

/** It ends in the `last` row. */
function drawNote(canvas: Canvas, last: Omit<Box, 'height'>, note: Note): void {
  const paper = NOTE_PAPERS[note.result];
  for (const [index, words] of wordsOfNote(note).reverse().entries()) {
    const style = { paper, ink: inkOn(paper), isBold: words === note.result };
    canvas.centre({ ...last, y: last.y - index }, centered(words, NOTE_WIDTH), style);
  }
}

/** The tried moves, each with the number that it has on the board. Gives the row after them. */
function drawLine(canvas: Canvas, top: number, line: readonly Step[]): number {
  const moves = movesOfLine(line);
  const numberOf = (index: number): string => String(isPick(line[0]) ? index || '' : index + 1).padEnd(1);
  if (moves.length > 0) canvas.write({ x: 1, y: top }, 'The line', FAINT);
  const first = Math.max(0, moves.length - (canvas.height - top - 1));
  for (const [index, move] of moves.slice(first).entries()) {
    const at = { x: 0, y: top + 1 + index };
    // The least window has no room for the number.
    if (canvas.width > LINE_WIDTH)
      at.x = canvas.write({ ...at, x: 1 }, numberOf(first + index), { ink: COLORS.accent, isBold: true });
    canvas.write(
      { ...at, x: at.x + 1 },
      move.padStart(isPick(line[0]) && first + index === 0 ? 8 : 0),
      (first + index) % 2 ? FAINT : {},
    );
  }
  return top + moves.length + 2;
}

/** The cells that leave one or two safe pieces stand out, because those are the moves to follow. */
function drawCount(canvas: Canvas, row: Omit<Box, 'height'>, count: SafeCount, paper: Color, display: Display): void {
  let style: Style = { ink: inkOn(paper) };
  if (isForcing(count)) style = { ink: COLORS.black, paper: COLORS.star, isBold: count === 1 };
  if (count === 'wins') style = { ink: COLORS.black, paper: COLORS.winning, isBold: true };
  canvas.centre(row, describeCount(count, display), style);
}

/** With `edgeWidth` columns at its right, the frame has room for what the lines share. */
export function boardPicture(board: QuartoBoard, cell: number, edgeWidth: number, context: DrawContext): Canvas {
  const canvas = new Canvas(INSIDE.x + 4 * cell + edgeWidth, 2 * cell + 2);
  const size = { width: cell, height: cell / 2 };
  const boxOf = ([row, col]: Cell): Box => ({ x: INSIDE.x + col * cell, y: INSIDE.y + row * size.height, ...size });
  const middleOf = (box: Box): Box => ({ ...box, y: box.y + ((box.height - 1) >> 1) });
  canvas.fill({ x: 0, y: 0, width: canvas.width, height: canvas.height }, frameOfBoard(board));
  for (const index of INDEXES) {
    const { x, y } = middleOf(boxOf([index, index]));
    canvas.write({ x: x + cell / 2, y: 0 }, String(index), LABEL);
    canvas.write({ x: 1, y }, String(index), LABEL);
  }
  for (const [index, slot] of cellSlots(board, context).entries()) {
    const { name, piece, ghost, mark, outcome, count, note, number, target } = slot;
    const box = boxOf(CELLS[index]);
    const shown = piece ?? ghost;
    canvas.fill(box, mark.paper);
    canvas.mark(box, target);
    if (shown) drawPiece(canvas, box, { ...inCell(shown, cell), isGhost: !piece }, mark.paper, context.display);
    else if (outcome) drawOutcome(canvas, { ...middleOf(box), x: box.x + 1, width: cell - 2 }, outcome);
    else {
      const row = { ...middleOf(box), width: cell + 1 };
      const isQuiet = (count ?? note) !== undefined && inkOn(mark.paper) === COLORS.black;
      canvas.centre(row, name, { ink: isQuiet ? COLORS.quiet : inkOn(mark.paper) });
      if (count !== undefined) drawCount(canvas, { ...row, y: row.y + 1 }, count, mark.paper, context.display);
      if (note) drawNote(canvas, { ...box, y: row.y + (count !== undefined || note.soFar ? 2 : 1) }, note);
    }
    if (number) canvas.write(box, String(number), { ink: COLORS.white, paper: COLORS.slate, isBold: true });
  }
  if (edgeWidth < EDGE_WIDTH) return canvas;
  const ofCell = (at: number): Point => ({ x: boxOf([0, at]).x + cell / 2 - 3, y: middleOf(boxOf([at, 0])).y });
  drawEdge(canvas, board, { right: INSIDE.x + 4 * cell, bottom: canvas.height - 1, ofCell }, context);
  return canvas;
}

/** The piece in hand or, while one is to be picked, the piece that is pointed at. Under it stand the blocks of the squares rule. */
export function handPicture(board: QuartoBoard, cell: number, context: DrawContext): Canvas {
  const { layout, edits, hand } = board;
  const { pointed, isOpen, display } = context;
  const canvas = new Canvas(cell + 2, 2 * cell + 1);
  const box = { x: 1, y: 2, width: cell, height: cell / 2 };
  const piece = layout.piece ?? piecesLeft(layout).find((one) => isOpen && one === pointed);
  const paper = hand?.isTheirs ? COLORS.theirs : COLORS.hand;
  for (const [y, text] of (hand?.label ?? ['', piece || edits ? 'In hand' : '']).entries()) {
    canvas.write({ x: 1, y }, text, hand?.isTheirs ? BOLD : FAINT);
  }
  canvas.fill(box, piece ? paper : frameOfBoard(board));
  if (isOpen && edits?.hand && piece) canvas.mark(box, { kind: 'word', line: edits.hand });
  if (piece) drawPiece(canvas, box, { ...inCell(piece, cell), isGhost: !layout.piece }, paper, display);
  const isTrying = board.line !== undefined && board.line.length > 0;
  const lines = piece ? [piece, ...(isTrying ? [] : propertiesOf(piece))] : [];
  for (const [index, line] of lines.entries()) {
    canvas.write({ x: 1, y: box.y + box.height + index }, line, index === 0 ? BOLD : {});
  }
  const below = box.y + box.height;
  drawBlocks(canvas, { x: 1, y: isTrying ? drawLine(canvas, below + 2, board.line) : below + 6 }, board, context);
  return canvas;
}

/** It is as high as the board. `pitch` is the distance between its pieces. */
export function trayPicture(board: QuartoBoard, cell: number, pitch: number, context: DrawContext): Canvas {
  const canvas = new Canvas(4 * pitch + 1, 2 * cell + 2);
  canvas.fill({ x: 0, y: 0, width: canvas.width, height: canvas.height }, frameOfBoard(board));
  canvas.write({ x: 1, y: 0 }, trayTitle(board, context), LABEL);
  const slots = traySlots(board, context).map((slot, index) => ({
    ...slot,
    box: { x: (index % 4) * pitch, y: 1 + ((index >> 2) * cell) / 2, width: pitch, height: cell / 2 },
  }));
  // Neighbours share the column between them, and the stronger mark gets it.
  const strength = ({ mark }: Slot): number => Number(mark !== MARKS.dark) + Number(mark === MARKS.cursor);
  for (const { box, mark } of slots.toSorted((one, other) => strength(one) - strength(other))) {
    canvas.fill({ ...box, width: pitch + 1 }, mark.paper);
  }
  for (const { piece, mark, outcome, note, target, box } of slots) {
    const codeRow = { ...box, y: box.y + box.height - 1 };
    if (!piece) continue;
    canvas.mark(box, target);
    const isUnsafe = mark === MARKS.danger;
    drawPiece(canvas, box, { ...inTray(piece, cell, box), isUnsafe }, mark.paper, context.display);
    if (outcome) drawOutcome(canvas, { ...codeRow, x: box.x + 1, width: pitch - 1 }, outcome);
    else canvas.centre({ ...codeRow, x: box.x + 1 }, isUnsafe ? `×${piece}×` : piece, { ink: inkOn(mark.paper) });
    if (note && !outcome) drawNote(canvas, { ...codeRow, x: box.x + 1, y: codeRow.y - 1 }, note);
  }
  return canvas;
}
