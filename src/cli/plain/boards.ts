/** The boards of a transcript. Their characters are fixed, because programs read them. */

import type { BoardView } from '../../app/board-view.ts';
import { layoutShown, type QuartoBoard } from '../../app/quarto/view/board.ts';
import type { ShiftBoard } from '../../app/shift/board.ts';
import { piecesLeft } from '../../core/quarto/rules/board.ts';
import { formatCell } from '../../core/quarto/rules/notation.ts';
import { shortOutcome } from '../../core/quarto/rules/outcome.ts';
import { rowsOf, slideOf } from '../../core/shift/grid.ts';
import type { Display } from '../display.ts';
import { centered } from '../text-layout.ts';

const SHIFT_RULE = ' +-+-+-+-+-+';
const QUARTO_RULE = `  +${'------+'.repeat(4)}`;

/** Colour only adds a band over the line that has slid. */
function drawShift({ grid, last }: ShiftBoard, display: Display): string[] {
  const lines = ['  V W X Y Z', SHIFT_RULE];
  for (const [row, cells] of rowsOf(grid).entries()) {
    const stars = cells.map((isStar) => (isStar ? '*' : ' '));
    lines.push(`${'abcde'[row]}|${stars.join('|')}|${'ABCDE'[row]}`, SHIFT_RULE);
  }
  lines.push('  v w x y z');
  if (!last) return lines;
  const { line, index } = slideOf(last);
  // Cell 0 stands two characters in and two lines down, and each next one two further.
  const at = 2 + 2 * index;
  const band = (display.colors === 16 ? display.paint.whiteBright.bgBlue : display.paint.ansi256(231).bgAnsi256(31))
    .bold;
  if (line === 'row') return lines.with(at, band(lines[at]));
  return lines.map((text) => text.slice(0, at) + band(text[at]) + text.slice(at + 1));
}

function drawQuarto(board: QuartoBoard): string[] {
  const { outcomes = {} } = board;
  const layout = layoutShown(board);
  const lines = ['     0      1      2      3', QUARTO_RULE];
  for (const [row, pieces] of layout.board.entries()) {
    const cells = pieces.map((piece, col) => {
      const outcome = outcomes[formatCell([row, col])];
      return centered(outcome ? shortOutcome(outcome) : (piece ?? 'E'), 6);
    });
    lines.push(`${row} |${cells.join('|')}|`, QUARTO_RULE);
  }
  const unused = piecesLeft(layout).map((piece) =>
    outcomes[piece] ? `${piece} (${shortOutcome(outcomes[piece])})` : piece,
  );
  return [...lines, `Unused pieces: ${unused.join(' ') || 'none'}`];
}

export function drawPlainBoard(board: BoardView, display: Display): string[] {
  const drawing = board.game === 'shift' ? drawShift(board, display) : drawQuarto(board);
  return board.heading ? [board.heading, ...drawing] : drawing;
}
