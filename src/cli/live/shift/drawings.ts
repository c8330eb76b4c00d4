/** The shift puzzle's screen: a board that fills the window, and how far the player has come. */

import type { ShiftBoard } from '../../../app/shift/board.ts';
import type { Display } from '../../display.ts';
import { BOLD, COLORS, FAINT, type Style } from '../../palette.ts';
import { wrap } from '../../text-layout.ts';
import { Canvas, type Size } from '../model/canvas.ts';
import { type DrawContext, type Drawings, hasPictures, MARGIN } from '../model/drawing.ts';
import { letteredGrid, letteredSize } from './lettered.ts';
import { tilesPicture, tilesSize } from './tiles.ts';

const PITCHES = [14, 12, 10, 8, 6, 4];
const LEAST_SIDE = 35;
const SIDE_GAP = 3;
const BAR_WIDTH = 32;

/** Gives the row after it. */
function drawPanel(canvas: Canvas, x: number, { goal, progress, sidelines }: ShiftBoard, display: Display): number {
  let y = 1;
  const write = (text: string, style?: Style): void => {
    for (const row of wrap(text, canvas.width - x)) canvas.write({ x, y: y++ }, row, style);
  };
  const key = hasPictures(display) ? '' : ' Dots mark its gaps, and brackets a star that is not on it yet.';
  if (goal) write(goal + key, FAINT);
  if (goal) y++;
  write(progress.line, BOLD);
  const done = Math.round(progress.share * BAR_WIDTH);
  if (hasPictures(display)) {
    for (let step = 0; step < BAR_WIDTH; step++) {
      canvas.pixel(x + step, 2 * y + 1, step < done ? COLORS.star : COLORS.faint);
    }
  } else canvas.write({ x, y }, '#'.repeat(done).padEnd(BAR_WIDTH, '.'), FAINT);
  y += 2;
  for (const { title, line } of sidelines) {
    write(title, FAINT);
    write(line);
    y++;
  }
  return y;
}

export function* shiftDrawings(board: ShiftBoard, context: DrawContext): Drawings {
  const { display, rows } = context;
  const [sizeOf, draw] = hasPictures(display) ? [tilesSize, tilesPicture] : [letteredSize, letteredGrid];
  const width = context.boardWithin ?? display.width - 2 * MARGIN;
  const captions = [board.previews[context.pointed ?? ''] ?? ''];
  const hasSide = !context.boardWithin && width >= sizeOf(6).width + SIDE_GAP + LEAST_SIDE;
  const room = hasSide ? width - SIDE_GAP - LEAST_SIDE : width;
  const mostRows = context.boardWithin ? rows : rows - 1;
  const fits = ({ width: across, height }: Size): boolean => across <= room && height <= mostRows;
  const pitches = PITCHES.filter((pitch) => pitch === PITCHES.at(-1) || fits(sizeOf(pitch)));
  for (const pitch of hasSide ? pitches.slice(0, 1) : pitches) {
    const grid = draw(board, pitch, context);
    if (!hasSide) yield { picture: grid, wordsAt: { x: 0, y: grid.height }, captions };
    // Long words take the place of the panel.
    for (const hasPanel of hasSide ? [true, false] : []) {
      const picture = new Canvas(width, Math.min(rows, grid.height + 2));
      const x = grid.width + SIDE_GAP;
      picture.paste(grid, { x: 0, y: Number(grid.height + 1 < rows) });
      yield { picture, wordsAt: { x, y: hasPanel ? drawPanel(picture, x, board, display) : 1 }, captions };
    }
  }
}
