import type { BoardView } from '../../app/board-view.ts';
import type { DrawContext, Drawings } from './paint/drawing.ts';
import { quartoDrawings } from './quarto/drawings.ts';
import { shiftDrawings } from './shift/drawings.ts';

export function drawingsOf(board: BoardView, context: DrawContext): Drawings {
  return board.game === 'shift' ? shiftDrawings(board, context) : quartoDrawings(board, context);
}
