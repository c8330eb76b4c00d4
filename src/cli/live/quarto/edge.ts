/** What each line still shares, as letters at the board's edge. */

import type { QuartoBoard } from '../../../app/quarto/view/board.ts';
import type { LineShare } from '../../../core/quarto/method/facts.ts';
import { formatCell } from '../../../core/quarto/rules/notation.ts';
import { INDEXES, type Property, STANDARD, TRAITS } from '../../../core/quarto/rules/pieces.ts';
import type { Display } from '../../display.ts';
import { COLORS, FAINT, inkOn } from '../../palette.ts';
import { blank } from '../../text-layout.ts';
import type { Canvas, Point } from '../model/canvas.ts';
import { type DrawContext, hasPictures } from '../model/drawing.ts';
import { dangersShown, MARKS, markOfLine } from './marks.ts';

/** Four letters, and a mark on either side. */
export const EDGE_WIDTH = 6;

/** The first column after the cells, the row under them, and where the letters of a column and of a row stand. */
export interface EdgePlaces {
  readonly right: number;
  readonly bottom: number;
  ofCell(index: number): Point;
}

function letterOf(
  { letters, properties }: (typeof TRAITS)[number],
  shared: readonly Property[],
  display: Display,
): string {
  return letters[properties.findIndex((property) => shared.includes(property))] ?? (display.unicode ? '·' : '.');
}

function sharesShown(board: QuartoBoard, context: DrawContext): readonly LineShare[] | undefined {
  return dangersShown(board, context)?.shares ?? board.shares;
}

/** Where a piece is pointed at or about to go, what it spoils is a small letter, and what it matches a capital. */
function drawShare(canvas: Canvas, at: Point, share: LineShare, board: QuartoBoard, context: DrawContext): void {
  const { name, shared, size } = share;
  const { display, pointed } = context;
  const fit = board.fits?.[pointed ?? '']?.find((line) => line.name === name);
  const isPicture = hasPictures(display);
  if (fit)
    canvas.write(at, isPicture ? blank(EDGE_WIDTH) : `[${blank(4)}]`, { paper: isPicture ? COLORS.socket : undefined });
  // The edge is loudest where the danger is.
  const isOpen = size === 3 && shared.length > 0;
  const badge = fit
    ? undefined
    : (markOfLine(board, (line) => line.name === name) ?? (isOpen ? MARKS.danger : undefined));
  if (badge) {
    const letters = TRAITS.map((trait) => letterOf(trait, shared, display)).join('');
    const style = { ink: inkOn(badge.paper), paper: badge.paper, isBold: true };
    if (isPicture) canvas.write({ ...at, x: at.x + 1 }, letters, style);
    else canvas.write(at, badge.sides[0] + letters + badge.sides[1], style);
    return;
  }
  for (const [place, { letters, properties }] of TRAITS.entries()) {
    const index = properties.findIndex((property) => shared.includes(property));
    const isSpoiled = index >= 0 && fit?.spoiled.includes(properties[index]);
    const letter = (isSpoiled ? letters.toLowerCase() : letters)[index] ?? (display.unicode ? '·' : '.');
    const marked = isSpoiled ? COLORS.spoiled : COLORS.matched;
    const ink = isPicture ? (fit && marked) || COLORS.label : undefined;
    const faint = isPicture && index >= 0 ? { ink: COLORS.dimLabel } : FAINT;
    const style = index < 0 || (size < 2 && !fit) ? faint : { ink, isBold: fit && !isSpoiled };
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
  const shares = sharesShown(board, context);
  if (!shares) return;
  for (const [index, at] of places.entries()) drawShare(canvas, at, shares[index], board, context);
  const style = hasPictures(context.display) ? { ink: COLORS.label } : FAINT;
  canvas.write({ x: right - 1, y: bottom }, '\\', style);
  canvas.write({ x: right - 1, y: 0 }, '/', style);
}

/** Under the squares rule, the blocks that matter to what is pointed at, or else the fullest, each by its top left cell. */
export function drawBlocks(canvas: Canvas, { x, y }: Point, board: QuartoBoard, context: DrawContext): void {
  const names = board.fits?.[context.pointed ?? '']?.map(({ name }) => name);
  const all = (sharesShown(board, context) ?? []).slice(STANDARD.lines.length);
  const fullest = all
    .filter(({ size, shared }) => size >= 2 && shared.length > 0)
    .sort((one, other) => other.size - one.size);
  const blocks = names ? all.filter(({ name }) => names.includes(name)) : fullest;
  if (blocks.length > 0) canvas.write({ x, y }, 'Blocks', FAINT);
  for (const [index, block] of blocks.slice(0, canvas.height - y - 1).entries()) {
    const end = canvas.write({ x, y: y + 1 + index }, formatCell(block.cells[0]));
    drawShare(canvas, { x: end, y: y + 1 + index }, block, board, context);
  }
}
