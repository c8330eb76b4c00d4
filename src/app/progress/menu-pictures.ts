/** The picture beside each item of the main menu. None gives away a board that the player may still meet. */

import { parseLayout } from '../../core/quarto/rules/notation.ts';
import { STANDARD } from '../../core/quarto/rules/pieces.ts';
import { unwrap } from '../../core/result.ts';
import { newShiftRound } from '../../core/shift/game.ts';
import { parseGrid } from '../../core/shift/notation.ts';
import type { BoardView } from '../board-view.ts';
import { bareBoard, marksOf, type QuartoBoard } from '../quarto/view/board.ts';
import { type ShiftBoard, shiftBoard } from '../shift/board.ts';

function pieces(text: string): QuartoBoard {
  return bareBoard(unwrap(parseLayout(text, STANDARD)), '');
}

function stars(text: string): ShiftBoard {
  return shiftBoard(newShiftRound(unwrap(parseGrid(text))));
}

export function menuPictures(): Record<string, BoardView> {
  const threat = pieces('E E E BTSH/E E BSRH E/E BTRS E E/E E WTRH E');
  const antiDiagonal = STANDARD.lines.slice(-1);
  return {
    shift: stars('XXXXX/X..../XXX.X/X..XX/X.X.X'),
    quarto: pieces('WTRH E E BSSH/E BTSS WSRH E/E WSSS E E/BTRS E E BSRH'),
    friend: { ...pieces('E WTRS BSSS E/BSSH BSRH BTSS E/BTSH E E E/E E E WSSH'), lastPlaced: [1, 2] },
    puzzle: { ...pieces('BTRH E WSSS BSSS/WSRS E WSRH E/E WTRH E BTSH/BTSS E E WSSH'), ...marksOf([], [[2, 2]]) },
    train: { ...threat, ...marksOf(antiDiagonal, [[3, 0]]) },
    daily: stars('X.XXX/X...X/XX..X/X.X.X/XX.XX'),
    stats: pieces('WSRS E E BTSH/E E BSRH E/E BTRS E WTSH/BSSS E WTRH E'),
    settings: { ...threat, threatened: antiDiagonal[0].cells },
  };
}
