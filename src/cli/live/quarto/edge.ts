/** What each line still shares, as letters at the board's edge. */

import type { QuartoBoard } from '../../../app/quarto/view/board.ts';
import type { Win } from '../../../core/quarto/rules/board.ts';
import { formatCell } from '../../../core/quarto/rules/notation.ts';
import { INDEXES, STANDARD, TRAITS } from '../../../core/quarto/rules/pieces.ts';
import { COLORS, FAINT } from '../../palette.ts';
import { blank } from '../../text-layout.ts';
import type { Canvas, Point } from '../model/canvas.ts';
import { type DrawContext, hasPictures } from '../model/drawing.ts';

/** Four letters, and a mark on either side. */
export const EDGE_WIDTH = 6;

/** The first column after the cells, the row under them, and where the letters of a column and of a row stand. */
export interface EdgePlaces {
  readonly right: number;
  readonly bottom: number;
  ofCell(index: number): Point;
}

/** Where a piece is pointed at or about to go, what it spoils is a small letter, and what it matches a capital. */
function drawShare(canvas: Canvas, at: Point, { name, shared }: Win, board: QuartoBoard, context: DrawContext): void {
  const { display, pointed } = context;
  const fit = board.fits?.[pointed ?? '']?.find((line) => line.name === name);
  const isPicture = hasPictures(display);
  const paper = isPicture && fit ? COLORS.socket : undefined;
  if (fit) canvas.write(at, isPicture ? blank(EDGE_WIDTH) : `[${blank(4)}]`, { paper });
  for (const [place, { letters, properties }] of TRAITS.entries()) {
    const index = properties.findIndex((property) => shared.includes(property));
    const isSpoiled = index >= 0 && fit?.spoiled.includes(properties[index]);
    const letter = (isSpoiled ? letters.toLowerCase() : letters)[index] ?? (display.unicode ? '·' : '.');
    const marked = isSpoiled ? COLORS.spoiled : COLORS.matched;
    const ink = isPicture ? (fit && marked) || COLORS.label : undefined;
    const style = index < 0 ? FAINT : { ink, isBold: fit && !isSpoiled };
    canvas.write({ ...at, x: at.x + 1 + place }, letter, style);
  }
}

export function drawEdge(canvas: Canvas, board: QuartoBoard, edge: EdgePlaces, context: DrawContext): void {
  const { right, bottom, ofCell } = edge;
  // In the order of the rules: the rows, the columns, the diagonal and the anti-diagonal.
  const places = [
    ...INDEXES.map((row) => ({ x: right, y: ofCell(row).y })),
    ...INDEXES.map((col) => ({ x: ofCell(col).x, y: bottom })),
    { x: right, y: bottom },
    { x: right, y: 0 },
  ];
  if (!board.shares) return;
  for (const [index, at] of places.entries()) drawShare(canvas, at, board.shares[index], board, context);
  const style = hasPictures(context.display) ? { ink: COLORS.label } : FAINT;
  canvas.write({ x: right - 1, y: bottom }, '\\', style);
  canvas.write({ x: right - 1, y: 0 }, '/', style);
}

/** Under the squares rule, the blocks that matter to what is pointed at, each by its top left cell. */
export function drawBlocks(canvas: Canvas, { x, y }: Point, board: QuartoBoard, context: DrawContext): void {
  const names = board.fits?.[context.pointed ?? '']?.map(({ name }) => name) ?? [];
  const blocks = (board.shares ?? []).slice(STANDARD.lines.length).filter(({ name }) => names.includes(name));
  if (blocks.length > 0) canvas.write({ x, y }, 'Blocks', FAINT);
  for (const [index, block] of blocks.slice(0, canvas.height - y - 1).entries()) {
    const end = canvas.write({ x, y: y + 1 + index }, formatCell(block.cells[0]));
    drawShare(canvas, { x: end, y: y + 1 + index }, block, board, context);
  }
}
