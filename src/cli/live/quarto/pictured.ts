/** The piece game in pictures. `cell` is the side of a cell in columns. */

import type { QuartoBoard } from '../../../app/quarto/view/board.ts';
import { isForcing, type SafeCount } from '../../../core/quarto/method/facts.ts';
import { piecesLeft } from '../../../core/quarto/rules/board.ts';
import { type Outcome, shortOutcome } from '../../../core/quarto/rules/outcome.ts';
import { CELLS, type Cell, INDEXES, propertiesOf } from '../../../core/quarto/rules/pieces.ts';
import type { Display } from '../../display.ts';
import { BOLD, COLORS, type Color, FAINT, inkOn, type Style } from '../../palette.ts';
import { type Box, Canvas, type Point } from '../model/canvas.ts';
import type { DrawContext } from '../model/drawing.ts';
import { drawBlocks, drawEdge, EDGE_WIDTH } from './edge.ts';
import {
  cellSlots,
  describeCount,
  frameOfBoard,
  MARKS,
  OUTCOME_PAPERS,
  type Slot,
  traySlots,
  trayTitle,
} from './marks.ts';
import { drawPiece, inCell, inTray } from './piece-picture.ts';

/** The frame has room for the numbers of the rows and the columns. */
const INSIDE: Point = { x: 3, y: 1 };
const LABEL: Style = { ink: COLORS.label };

export function trayPitch(cell: number): number {
  return Math.max(7, cell - 3);
}

function drawOutcome(canvas: Canvas, row: Omit<Box, 'height'>, outcome: Outcome): void {
  const paper = OUTCOME_PAPERS[outcome.value];
  canvas.fill({ ...row, height: 1 }, paper);
  canvas.centre(row, shortOutcome(outcome), { ink: inkOn(paper) });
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
    const { name, piece, ghost, mark, outcome, count, number, target } = slot;
    const box = boxOf(CELLS[index]);
    const shown = piece ?? ghost;
    canvas.fill(box, mark.paper);
    canvas.mark(box, target);
    if (shown) drawPiece(canvas, box, { ...inCell(shown, cell), isGhost: !piece }, mark.paper, context.display);
    else if (outcome) drawOutcome(canvas, { ...middleOf(box), x: box.x + 1, width: cell - 2 }, outcome);
    else {
      const row = { ...middleOf(box), width: cell + 1 };
      const isQuiet = count !== undefined && inkOn(mark.paper) === COLORS.black;
      canvas.centre(row, name, { ink: isQuiet ? COLORS.quiet : inkOn(mark.paper) });
      if (count !== undefined) drawCount(canvas, { ...row, y: row.y + 1 }, count, mark.paper, context.display);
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
  for (const [y, text] of (hand?.label ?? ['', 'In hand']).entries()) {
    canvas.write({ x: 1, y }, text, hand?.isTheirs ? BOLD : FAINT);
  }
  canvas.fill(box, piece ? paper : frameOfBoard(board));
  if (isOpen && edits?.hand && piece) canvas.mark(box, { kind: 'word', line: edits.hand });
  if (piece) drawPiece(canvas, box, { ...inCell(piece, cell), isGhost: !layout.piece }, paper, display);
  const lines = piece ? [piece, ...propertiesOf(piece)] : [];
  for (const [index, line] of lines.entries()) {
    canvas.write({ x: 1, y: box.y + box.height + index }, line, index === 0 ? BOLD : {});
  }
  drawBlocks(canvas, { x: 1, y: box.y + box.height + 6 }, board, context);
  return canvas;
}

/** It is as high as the board, with smaller pieces. */
export function trayPicture(board: QuartoBoard, cell: number, context: DrawContext): Canvas {
  const pitch = trayPitch(cell);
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
  for (const { piece, mark, outcome, target, box } of slots) {
    const codeRow = { ...box, y: box.y + box.height - 1 };
    if (!piece) continue;
    canvas.mark(box, target);
    drawPiece(canvas, box, inTray(piece, box), mark.paper, context.display);
    if (outcome) drawOutcome(canvas, { ...codeRow, x: box.x + 1, width: pitch - 1 }, outcome);
    else canvas.centre({ ...codeRow, x: box.x + 1 }, piece, { ink: inkOn(mark.paper) });
  }
  return canvas;
}
