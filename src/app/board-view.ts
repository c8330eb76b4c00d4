import type { QuartoBoard } from './quarto/view/board.ts';
import type { ShiftBoard } from './shift/board.ts';

export type BoardView = ShiftBoard | QuartoBoard;
