/** The shift puzzle as tiles. `pitch` is the distance from one to the next in pixels, and so in columns. */

import type { ShiftBoard } from '../../../app/shift/board.ts';
import { type ShiftMove, SIZE, SOLVED, slideOf } from '../../../core/shift/grid.ts';
import { COLORS, type Color } from '../../palette.ts';
import { Canvas, type Point, type Size } from '../model/canvas.ts';
import type { DrawContext } from '../model/drawing.ts';
import { cellsOf, drawControls, wrapped } from './grid.ts';

const ORIGIN: Point = { x: 5, y: 2 };
const ARROWS = { left: '←', right: '→', up: '↑', down: '↓' };

export function tilesSize(pitch: number): Size {
  return { width: SIZE * pitch - 1 + 2 * ORIGIN.x, height: (SIZE * pitch) / 2 + ORIGIN.y + 1 };
}

function labelOf(move: ShiftMove): string {
  const { direction } = slideOf(move);
  return direction === 'right' ? `${ARROWS.right} ${move}` : `${move} ${ARROWS[direction]}`;
}

export function tilesPicture(board: ShiftBoard, pitch: number, context: DrawContext): Canvas {
  const { width, height } = tilesSize(pitch);
  const canvas = new Canvas(width, height);
  const cells = cellsOf(board, context);
  const side = pitch - 1;
  /** A square of pixels, from the grid's top left. With a `wall`, it is hollow. */
  const square = (corner: Point, size: number, color: Color, wall: number = size): void => {
    for (let index = 0; index < size * size; index++) {
      const x = index % size;
      const y = Math.floor(index / size);
      if (Math.min(x, y, size - 1 - x, size - 1 - y) < wall) {
        canvas.pixel(ORIGIN.x + corner.x + x, 2 * ORIGIN.y + corner.y + y, color);
      }
    }
  };
  const cornerOf = ({ x, y }: Point): Point => ({ x: Math.round(x * pitch), y: Math.round(y * pitch) });

  square({ x: -1, y: -1 }, SIZE * pitch + 1, COLORS.bar);
  for (const { cell, isRing, isMarked } of cells) {
    square(cornerOf(cell), side, COLORS.socket);
    if (isRing) square(cornerOf(cell), side, isMarked ? COLORS.target : COLORS.gap, pitch > 8 ? 2 : 1);
  }
  for (const { starAt, isRing, isMarked } of cells.filter(({ isStar }) => isStar)) {
    const home = board.grid === SOLVED ? COLORS.winning : COLORS.star;
    const usual = isRing ? home : COLORS.stray;
    const corner = cornerOf(starAt);
    const xAt = (across: number): number => wrapped(corner.x + across, pitch);
    const yAt = (down: number): number => wrapped(corner.y + down, pitch);
    for (let index = 0; index < side * side; index++) {
      square({ x: xAt(index % side), y: yAt(Math.floor(index / side)) }, 1, isMarked ? COLORS.target : usual);
    }
    const at = { x: ORIGIN.x + xAt(side >> 1), y: ORIGIN.y + (yAt(side >> 1) >> 1) };
    canvas.write(at, '*', { ink: isMarked ? COLORS.white : COLORS.black, isBold: true });
  }
  if (context.gridCursor) {
    const { x, y } = cornerOf(context.gridCursor.cell);
    square({ x: x - 1, y: y - 1 }, side + 2, context.gridCursor.isHeld ? COLORS.white : COLORS.hand, 1);
  }
  const measures = { origin: ORIGIN, pitch: { x: pitch, y: pitch / 2 }, middle: side >> 2, labelOf };
  drawControls(canvas, measures, board, context);
  return canvas;
}
