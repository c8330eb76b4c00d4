import { layoutShown, type QuartoBoard } from './quarto/view/board.ts';
import { describeRowsAndPieces } from './quarto/view/words.ts';
import type { ShiftBoard } from './shift/board.ts';
import { describeRowsOfGrid } from './shift/words.ts';

export type BoardView = ShiftBoard | QuartoBoard;

/** What takes the place of a board's drawing while words are on. */
export function describeBoard(board: BoardView): string[] {
  return board.game === 'shift' ? describeRowsOfGrid(board.grid) : describeRowsAndPieces(layoutShown(board));
}
