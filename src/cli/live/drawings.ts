import { type BoardView, describeBoard } from '../../app/board-view.ts';
import { withLook } from '../display.ts';
import { wrap } from '../text-layout.ts';
import { Canvas } from './model/canvas.ts';
import { type DrawContext, type Drawings, MARGIN } from './model/drawing.ts';
import { quartoDrawings } from './quarto/drawings.ts';
import { shiftDrawings } from './shift/drawings.ts';

/** A small window has no room for each piece's four words, and gets its code alone. */
function* sentencesOf(board: BoardView, { display, boardWithin }: DrawContext): Drawings {
  const width = boardWithin ?? display.width - 2 * MARGIN;
  const whole = describeBoard(board);
  const short = whole.map((line) => line.replace(/ \([^)]*\)/g, ''));
  for (const lines of boardWithin ? [short] : [whole, short]) {
    const rows = lines.flatMap((line) => wrap(line, width));
    const picture = new Canvas(width, rows.length);
    for (const [y, row] of rows.entries()) picture.write({ x: 0, y }, row);
    yield { picture, wordsAt: { x: 0, y: rows.length + 1 }, captions: [] };
  }
}

export function drawingsOf(board: BoardView, given: DrawContext): Drawings {
  const context = { ...given, display: withLook(given.display, board.look) };
  if (context.display.inWords) return sentencesOf(board, context);
  return board.game === 'shift' ? shiftDrawings(board, context) : quartoDrawings(board, context);
}
