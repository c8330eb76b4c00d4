/** The shift puzzle in text: the drawing of a transcript, enlarged. `pitch` is the distance between cells in columns. */

import type { ShiftBoard } from '../../../app/shift/board.ts';
import { type ShiftMove, SIZE, SOLVED } from '../../../core/shift/grid.ts';
import type { Display } from '../../display.ts';
import { COLORS, FAINT, type Style } from '../../palette.ts';
import { centered } from '../../text-layout.ts';
import { Canvas, type Point, type Size } from '../model/canvas.ts';
import type { DrawContext } from '../model/drawing.ts';
import { cellsOf, drawControls, type GridCell, wrapped } from './grid.ts';

/** The top left of the first cell, inside the rules. */
const ORIGIN: Point = { x: 4, y: 2 };

export function letteredSize(pitch: number): Size {
  return { width: SIZE * pitch - 1 + 2 * ORIGIN.x, height: (SIZE * pitch) / 2 - 1 + 2 * ORIGIN.y };
}

type Filling = [symbol: string, filler: string, style: Style];

/** A star on the ring is bare, or hatched where there is no colour, and any other stands in brackets. */
function starOf({ isRing, isMarked }: GridCell, isSolved: boolean, { colors }: Display): Filling {
  if (isMarked) return ['>*<', ' ', { ink: COLORS.white, paper: COLORS.target }];
  if (!isRing) return ['(*)', ' ', { ink: COLORS.black, paper: COLORS.stray }];
  const paper = isSolved ? COLORS.winning : COLORS.star;
  return [' * ', colors ? ' ' : '#', { ink: COLORS.black, paper }];
}

export function letteredGrid(board: ShiftBoard, columns: number, context: DrawContext): Canvas {
  const { width, height } = letteredSize(columns);
  const pitch = { x: columns, y: columns / 2 };
  const canvas = new Canvas(width, height);
  const labelOf = (move: ShiftMove): string => (move === context.pointed ? `[${move}]` : move);
  const measures = { origin: ORIGIN, pitch, middle: (pitch.y - 2) >> 1, labelOf };
  const cells = cellsOf(board, context);
  const fill = (cell: Point, symbol: string, filler: string, style: Style): void => {
    for (let down = 0; down < pitch.y - 1; down++) {
      const row = centered(down === measures.middle ? symbol : '', pitch.x - 1, filler);
      const y = ORIGIN.y + wrapped(Math.round(cell.y * pitch.y) + down, pitch.y);
      for (const [across, glyph] of [...row].entries()) {
        canvas.write({ x: ORIGIN.x + wrapped(Math.round(cell.x * pitch.x) + across, pitch.x), y }, glyph, style);
      }
    }
  };

  for (let row = 0; row <= SIZE * pitch.y; row++) {
    const [joint, span] = row % pitch.y === 0 ? '+-' : '| ';
    const rule = (joint + span.repeat(pitch.x - 1)).repeat(SIZE) + joint;
    canvas.write({ x: ORIGIN.x - 1, y: ORIGIN.y - 1 + row }, rule, FAINT);
  }
  for (const { cell, isMarked } of cells.filter(({ isRing }) => isRing)) {
    if (isMarked) fill(cell, '> <', ' ', { ink: COLORS.white, paper: COLORS.target });
    else fill(cell, '', '.', { ink: COLORS.gap });
  }
  for (const star of cells.filter(({ isStar }) => isStar)) {
    fill(star.starAt, ...starOf(star, board.grid === SOLVED, context.display));
  }
  if (context.gridCursor) {
    const { cell, isHeld } = context.gridCursor;
    const x = ORIGIN.x + cell.x * pitch.x - 1;
    const y = ORIGIN.y + cell.y * pitch.y + measures.middle;
    for (const [index, glyph] of [...(isHeld ? '{}' : '[]')].entries()) {
      canvas.write({ x: x + index * pitch.x, y }, glyph, { ink: COLORS.white, paper: COLORS.hand, isBold: true });
    }
  }
  drawControls(canvas, measures, board, context);
  return canvas;
}
