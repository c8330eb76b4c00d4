/** The piece game in pictures. `cell` is the side of a cell in pixels, and so in columns. */

import type { QuartoBoard } from '../../../app/quarto/view/board.ts';
import { TRAY_TITLE } from '../../../core/quarto/file/screen.ts';
import { piecesLeft } from '../../../core/quarto/rules/board.ts';
import { type Outcome, shortOutcome } from '../../../core/quarto/rules/outcome.ts';
import { CELLS, type Cell, INDEXES, propertiesOf } from '../../../core/quarto/rules/pieces.ts';
import type { Box, Point } from '../paint/canvas.ts';
import { Canvas } from '../paint/canvas.ts';
import type { DrawContext } from '../paint/drawing.ts';
import { BOLD, COLORS, FAINT, type Style } from '../paint/palette.ts';
import { cellSlots, MARKS, OUTCOME_PAPERS, type Slot, traySlots } from './marks.ts';
import { drawPiece, pieceSize } from './piece-picture.ts';

/** The frame has room for the numbers of the rows and the columns. */
const INSIDE: Point = { x: 3, y: 1 };
const LEAST_HAND = 9;
const LABEL: Style = { ink: COLORS.label };

function drawFrame(canvas: Canvas): void {
  canvas.fill({ x: 0, y: 0, width: canvas.width, height: canvas.height - 1 }, COLORS.frame);
  for (let x = 0; x < canvas.width; x++) canvas.pixel(x, 2 * canvas.height - 2, COLORS.frame);
}

function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + (width >> 1), y: 2 * y + height };
}

function drawOutcome(canvas: Canvas, row: Omit<Box, 'height'>, outcome: Outcome): void {
  const paper = OUTCOME_PAPERS[outcome.value];
  canvas.fill({ ...row, height: 1 }, paper);
  canvas.centre(row, shortOutcome(outcome), { ink: outcome.value === 'loss' ? COLORS.white : COLORS.black });
}

function drawCell(canvas: Canvas, box: Box, { name, piece, ghost, mark, outcome, target }: Slot): void {
  const shown = piece ?? ghost;
  const middleRow = { ...box, y: box.y + ((box.height - 1) >> 1) };
  const isPlain = mark === MARKS.light || mark === MARKS.dark;
  canvas.fill(box, mark.paper);
  canvas.mark(box, target);
  if (shown) drawPiece(canvas, shown, box.width, middleOf(box), mark.paper, !piece);
  else if (outcome) drawOutcome(canvas, { ...middleRow, x: box.x + 1, width: box.width - 2 }, outcome);
  else canvas.centre({ ...middleRow, width: box.width + 1 }, name, { ink: isPlain ? COLORS.grain : COLORS.white });
}

export function boardPicture(board: QuartoBoard, cell: number, context: DrawContext): Canvas {
  const canvas = new Canvas(INSIDE.x + 4 * cell + 1, INSIDE.y + 2 * cell + 1);
  const boxOf = ([row, col]: Cell): Box => ({
    x: INSIDE.x + col * cell,
    y: INSIDE.y + (row * cell) / 2,
    width: cell,
    height: cell / 2,
  });
  drawFrame(canvas);
  for (const index of INDEXES) {
    const { x, y, height } = boxOf([index, index]);
    canvas.write({ x: x + cell / 2, y: 0 }, String(index), LABEL);
    canvas.write({ x: 1, y: y + ((height - 1) >> 1) }, String(index), LABEL);
  }
  for (const [index, slot] of cellSlots(board, context).entries()) drawCell(canvas, boxOf(CELLS[index]), slot);
  return canvas;
}

/** The piece in hand or, while one is to be picked, the piece that is pointed at. Its words go below it, or beside it. */
export function handPicture(
  { layout, edits }: QuartoBoard,
  cell: number,
  { focus, isOpen }: DrawContext,
  words: 'below' | 'beside',
): Canvas {
  const isBelow = words === 'below';
  const box = { x: 0, y: isBelow ? 2 : 1, width: cell, height: cell / 2 };
  const canvas = isBelow
    ? new Canvas(Math.max(cell, LEAST_HAND), box.height + 8)
    : new Canvas(2 * cell + 8, box.height + 2);
  const piece = layout.piece ?? piecesLeft(layout).find((one) => isOpen && one === focus);
  if (!piece && !isOpen) return canvas;
  canvas.write({ x: isBelow ? 0 : cell + 2, y: 1 }, layout.piece || edits ? 'In hand' : 'To give', FAINT);
  canvas.fill(box, piece ? COLORS.hand : COLORS.frame);
  if (!piece) return canvas;
  if (isOpen && edits?.hand) canvas.mark(box, { kind: 'word', line: edits.hand });
  drawPiece(canvas, piece, cell, middleOf(box), COLORS.hand, !layout.piece);
  const [color, height, shape, top] = propertiesOf(piece);
  const at = isBelow ? { x: 0, y: box.y + box.height + 1 } : { x: cell + 2, y: 2 };
  const lines = isBelow ? [piece, color, height, shape, top] : [piece, `${color}, ${height},`, `${shape}, ${top}`];
  for (const [index, line] of lines.entries()) canvas.write({ ...at, y: at.y + index }, line, index === 0 ? BOLD : {});
  return canvas;
}

/** It is as high as the board, with somewhat smaller pieces. */
export function trayPicture(board: QuartoBoard, cell: number, context: DrawContext): Canvas {
  const small = Math.max(8, cell - 2);
  const canvas = new Canvas(4 * (small - 1) + 1, INSIDE.y + 2 * cell + 1);
  drawFrame(canvas);
  canvas.fill({ x: 0, y: 1, width: canvas.width, height: 2 * cell }, COLORS.darkWood);
  canvas.write({ x: 1, y: 0 }, TRAY_TITLE, LABEL);
  for (const [index, { piece, mark, outcome, target }] of traySlots(board, context).entries()) {
    if (!piece) continue;
    const box = {
      x: 1 + (index % 4) * (small - 1),
      y: 1 + ((index >> 2) * cell) / 2,
      width: small - 2,
      height: cell / 2,
    };
    const codeRow = { ...box, y: box.y + box.height - 1 };
    if (mark !== MARKS.dark) canvas.fill({ ...box, x: box.x - 1, width: box.width + 2 }, mark.paper);
    canvas.mark({ ...box, width: box.width + 1 }, target);
    // Pieces stand on their codes.
    drawPiece(canvas, piece, small, { x: middleOf(box).x, y: 2 * codeRow.y - pieceSize(piece, small) / 2 }, mark.paper);
    if (outcome) drawOutcome(canvas, codeRow, outcome);
    else canvas.centre(codeRow, piece, mark === MARKS.dark ? LABEL : { ink: COLORS.white });
  }
  return canvas;
}
