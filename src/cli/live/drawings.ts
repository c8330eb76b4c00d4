import type { Board } from '../../app/board.ts';
import type { Drawings, Easel } from './drawing.ts';
import { quartoDrawings } from './quarto/drawings.ts';
import { shiftDrawings } from './shift/drawings.ts';

export function drawingsOf(board: Board, easel: Easel): Drawings {
  return board.game === 'shift' ? shiftDrawings(board, easel) : quartoDrawings(board, easel);
}
