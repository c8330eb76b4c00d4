/** The piece game in text. Each row has one numbered line with its codes between bars, which `input.txt` can read. */

import type { QuartoBoard } from '../../../app/quarto/view/board.ts';
import { TRAY_TITLE } from '../../../core/quarto/file/screen.ts';
import { shortOutcome } from '../../../core/quarto/rules/outcome.ts';
import { INDEXES, PIECES, type Piece, propertiesOf } from '../../../core/quarto/rules/pieces.ts';
import { blank, centered } from '../../text-layout.ts';
import type { Box, Point } from '../paint/canvas.ts';
import { Canvas } from '../paint/canvas.ts';
import { type DrawContext, hasPictures } from '../paint/drawing.ts';
import { BOLD, COLORS, type Color, FAINT } from '../paint/palette.ts';
import { cellSlots, MARKS, type Slot, traySlots } from './marks.ts';

const CELL_WIDTH = 8;
const LABEL_WIDTH = 2;
const CODE_SLOT = 5;
const SIDES = { square: { tall: ['[]', '[]'], short: ['[]'] }, round: { tall: ['/\\', '\\/'], short: ['()'] } };

/** How many rows a cell has, without the rule below it: the code, and above it a picture if there is room. */
export type CellRows = 1 | 3;

/** Five columns wide, with two rows for a tall piece and one for a short one. It stands on the row `y`. */
function drawSketch(canvas: Canvas, piece: Piece, { x, y }: Point, ink: Color): void {
  const [color, stature, shape, top] = propertiesOf(piece);
  const fill = color === 'black' ? '#' : ':';
  const rows = SIDES[shape][stature].map(
    ([left, right]) => left + fill + (top === 'hollow' ? ' ' : fill) + fill + right,
  );
  for (const [index, row] of rows.entries()) canvas.write({ x, y: y - rows.length + index }, row, { ink });
}

function drawSlot(canvas: Canvas, box: Box, { piece, ghost, mark, outcome, target }: Slot, code: string): void {
  const codeRow = { ...box, y: box.y + box.height - 1 };
  const ink = [MARKS.danger, MARKS.target, MARKS.cursor].some((dark) => dark === mark) ? COLORS.white : COLORS.black;
  const shown = piece ?? ghost;
  // Six columns hold "loss 3" but no gap after it, so the words lose their space.
  const verdict = outcome && shortOutcome(outcome).replace(box.width < CELL_WIDTH ? ' ' : '', '');
  canvas.fill(box, mark.paper);
  canvas.mark({ ...box, width: box.width + 1 }, target);
  if (box.height > 1 && verdict) canvas.centre({ ...codeRow, y: codeRow.y - 1 }, verdict, { ink });
  else if (box.height > 1 && shown) drawSketch(canvas, shown, { x: box.x + ((box.width - 4) >> 1), y: codeRow.y }, ink);
  canvas.centre(codeRow, mark.sides[0] + centered((box.height === 1 && verdict) || code, 4) + mark.sides[1], { ink });
}

export function letteredBoard(board: QuartoBoard, rows: CellRows, hasRules: boolean, context: DrawContext): Canvas {
  const pitch = { x: CELL_WIDTH + 1, y: rows + Number(hasRules) };
  const canvas = new Canvas(LABEL_WIDTH + 4 * pitch.x + 1, 4 * pitch.y + 2);
  const slots = cellSlots(board, context);
  for (const row of INDEXES) {
    const y = 1 + row * pitch.y;
    canvas.centre({ x: LABEL_WIDTH + row * pitch.x, y: 0, width: pitch.x }, String(row));
    canvas.write({ x: 0, y: y + rows - 1 }, String(row));
    for (let down = 0; down < rows; down++)
      canvas.write({ x: LABEL_WIDTH, y: y + down }, `${`|${blank(CELL_WIDTH)}`.repeat(4)}|`, FAINT);
    if (hasRules) canvas.write({ x: LABEL_WIDTH, y: y + rows }, `${`+${'-'.repeat(CELL_WIDTH)}`.repeat(4)}+`, FAINT);
    for (const col of INDEXES) {
      const slot = slots[4 * row + col];
      drawSlot(
        canvas,
        { x: LABEL_WIDTH + 1 + col * pitch.x, y, width: CELL_WIDTH, height: rows },
        slot,
        slot.piece ?? 'E',
      );
    }
  }
  canvas.write({ x: 0, y: canvas.height - 1 }, board.turn ?? '', BOLD);
  return canvas;
}

export function letteredTray(board: QuartoBoard, context: DrawContext): Canvas {
  const canvas = new Canvas(4 * 7, 13);
  canvas.write({ x: 1, y: 0 }, TRAY_TITLE, FAINT);
  canvas.fill({ x: 0, y: 1, width: canvas.width, height: 12 }, COLORS.darkWood);
  for (const [index, slot] of traySlots(board, context).entries()) {
    if (slot.piece)
      drawSlot(canvas, { x: 7 * (index % 4), y: 1 + 3 * (index >> 2), width: 6, height: 3 }, slot, slot.piece);
  }
  return canvas;
}

/** The codes alone, for where the words need the room. */
export function codeTray(board: QuartoBoard, columns: number, context: DrawContext): Canvas {
  const canvas = new Canvas(columns * CODE_SLOT, PIECES.length / columns);
  for (const [index, { piece, mark, target }] of traySlots(board, context).entries()) {
    if (!piece) continue;
    const at = { x: CODE_SLOT * (index % columns), y: Math.floor(index / columns) };
    const side = hasPictures(context.display) ? ' ' : mark.sides[0];
    canvas.write(at, side + piece, mark === MARKS.dark ? {} : { ink: COLORS.white, paper: mark.paper });
    canvas.mark({ ...at, width: CODE_SLOT, height: 1 }, target);
  }
  return canvas;
}
