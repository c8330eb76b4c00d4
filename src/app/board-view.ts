import type { QuartoBoard } from './quarto/board.ts';
import type { ShiftBoard } from './shift/board.ts';

export type BoardView = ShiftBoard | QuartoBoard;
