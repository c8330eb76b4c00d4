/** The shift puzzle's screen: a board that fills the window, and how far the player has come. */
import type { ShiftBoard } from '../../../app/shift/board.ts';
import { brush, type Look } from '../../look.ts';
import { wrap } from '../../text-layout.ts';
import { type Block, stacked, text } from '../block.ts';
import type { Drawings, Easel } from '../drawing.ts';
import { boardSize, drawShiftBoard } from './board.ts';

const LARGEST_CELL = 7;
const LEAST_SIDE = 36;
const SIDE_GAP = 3;
const BAR_WIDTH = 32;

function progressBar(share: number, look: Look): string {
  const done = Math.round(share * BAR_WIDTH);
  const [full, empty] = look.unicode ? '█░' : '#.';
  return brush(look, 'home')(full.repeat(done)) + brush(look, 'faint')(empty.repeat(BAR_WIDTH - done));
}

function sidePanel({ goal, progress, sidelines }: ShiftBoard, width: number, look: Look): Block {
  const lines = goal ? ['', ...wrap(goal, width), ''] : [''];
  lines.push(look.paint.bold(progress.line), progressBar(progress.share, look), '');
  for (const { title, line } of sidelines) lines.push(brush(look, 'faint')(title), ...wrap(line, width), '');
  return text(...lines);
}

export function* shiftDrawings(board: ShiftBoard, easel: Easel): Drawings {
  const { look, rows } = easel;
  const hasSide = look.width >= boardSize(2).width + SIDE_GAP + LEAST_SIDE;
  const room = hasSide ? look.width - SIDE_GAP - LEAST_SIDE : look.width;
  for (let cellRows = LARGEST_CELL; cellRows >= 1; cellRows--) {
    const { width, height } = boardSize(cellRows);
    if (cellRows > 1 && (width > room || height > rows)) continue;
    const drawn = drawShiftBoard(board, cellRows, easel);
    if (!hasSide) {
      yield { board: drawn, panel: text() };
      continue;
    }
    const panelX = width + SIDE_GAP;
    const margin = height < rows ? text('') : text();
    yield {
      board: stacked(margin, drawn),
      panel: sidePanel(board, look.width - panelX, look),
      panelX,
      wordsBeside: true,
    };
  }
}
