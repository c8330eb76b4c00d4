import type { BoardView } from '../../app/board-view.ts';
import type { Drawings, Easel } from './drawing.ts';
import { quartoDrawings } from './quarto/drawings.ts';
import { shiftDrawings } from './shift/drawings.ts';

export function drawingsOf(board: BoardView, easel: Easel): Drawings {
  return board.game === 'shift' ? shiftDrawings(board, easel) : quartoDrawings(board, easel);
}
