/** What both drawings of the shift puzzle share: its cells, and where the letters and the handles are. */

import type { ShiftBoard } from '../../../app/shift/board.ts';
import {
  isFilled,
  isShiftMove,
  moveOf,
  SHIFT_MOVES,
  type ShiftMove,
  SIZE,
  type Slide,
  SOLVED,
  slideOf,
} from '../../../core/shift/grid.ts';
import { COLORS } from '../../palette.ts';
import { type Box, type Canvas, type Point, STEPS } from '../model/canvas.ts';
import type { DrawContext } from '../model/drawing.ts';

/** The top left corner of the cells, and the distance from one to the next, in columns and rows. */
export interface Measures {
  readonly origin: Point;
  readonly pitch: Point;
  /** Which of a cell's rows has its star. */
  readonly middle: number;
  /** A move's letter, perhaps with an arrow. */
  labelOf(move: ShiftMove): string;
}

const LETTER_WIDTH = 3;

export interface GridCell {
  readonly cell: Point;
  readonly isRing: boolean;
  readonly isStar: boolean;
  readonly isMarked: boolean;
  /** Where its star stands, which is between cells while its line is on its way. */
  readonly starAt: Point;
}

export function cellsOf({ grid, marked = [] }: ShiftBoard, { motion }: DrawContext): GridCell[] {
  const slide = motion && isShiftMove(motion.move) ? slideOf(motion.move) : undefined;
  return Array.from({ length: SIZE * SIZE }, (_, index) => {
    const row = Math.floor(index / SIZE);
    const col = index % SIZE;
    const offset = slide?.index === (slide?.line === 'row' ? row : col) ? (motion?.offset ?? 0) : 0;
    const step = STEPS[slide?.direction ?? 'up'];
    return {
      cell: { x: col, y: row },
      isRing: isFilled(SOLVED, row, col),
      isStar: isFilled(grid, row, col),
      isMarked: marked.some((cell) => cell[0] === row && cell[1] === col),
      starAt: { x: col + step.x * offset, y: row + step.y * offset },
    };
  });
}

/** What leaves one edge of the grid comes in at the other. */
export function wrapped(place: number, pitch: number): number {
  const length = SIZE * pitch;
  return ((place % length) + length) % length;
}

function letterBox({ direction, index }: Slide, { origin, pitch }: Measures, canvas: Canvas): Box {
  const beside = { y: origin.y + index * pitch.y, width: LETTER_WIDTH, height: pitch.y - 1 };
  const above = { x: origin.x + index * pitch.x, width: pitch.x - 1, height: 1 };
  if (direction === 'left') return { ...beside, x: 0 };
  if (direction === 'right') return { ...beside, x: canvas.width - LETTER_WIDTH, width: LETTER_WIDTH };
  return { ...above, y: direction === 'up' ? 0 : canvas.height - 1 };
}

/** The letters, and a handle on each cell. The letter at the prompt stands out, and that of the last move is bold. */
export function drawControls(canvas: Canvas, measures: Measures, board: ShiftBoard, context: DrawContext): void {
  const { origin, pitch, middle, labelOf } = measures;
  for (const move of SHIFT_MOVES) {
    const box = letterBox(slideOf(move), measures, canvas);
    const usual = move === board.last ? { ink: COLORS.accent, isBold: true } : {};
    const style = move === context.pointed ? { ink: COLORS.white, paper: COLORS.hand, isBold: true } : usual;
    canvas.centre({ ...box, y: box.y + Math.min(box.height - 1, middle) }, labelOf(move), style);
    if (context.isOpen) canvas.mark(box, { kind: 'move', name: move, line: move });
  }
  for (const { cell } of context.isOpen ? cellsOf(board, context) : []) {
    const { x, y } = cell;
    const lines = { left: moveOf('left', y), right: moveOf('right', y), down: moveOf('down', x), up: moveOf('up', x) };
    const box = { x: origin.x + x * pitch.x, y: origin.y + y * pitch.y, width: pitch.x, height: pitch.y };
    canvas.mark(box, { kind: 'handle', cell, lines });
  }
}
