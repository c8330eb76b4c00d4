import type { BoardView } from '../../app/board-view.ts';
import { withLook } from '../display.ts';
import type { DrawContext, Drawings } from './model/drawing.ts';
import { quartoDrawings } from './quarto/drawings.ts';
import { shiftDrawings } from './shift/drawings.ts';

export function drawingsOf(board: BoardView, given: DrawContext): Drawings {
  const context = { ...given, display: withLook(given.display, board.look) };

  return board.game === 'shift' ? shiftDrawings(board, context) : quartoDrawings(board, context);
}
