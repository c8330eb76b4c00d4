/** The piece game's screen: the board, whose turn it is, and the unused pieces. */
import type { QuartoBoard, Swing } from '../../../app/quarto/board.ts';
import { brush, type Look } from '../../look.ts';
import { clipped } from '../../text-layout.ts';
import { type Block, lengthened, type Spot, stacked, text } from '../block.ts';
import type { Drawing, Drawings, Easel } from '../drawing.ts';
import { type BoardSize, boardWidth, drawQuartoBoard } from './board.ts';
import { hasBlocks, LARGE_PICTURE, USUAL_PICTURE } from './pictures.ts';
import { drawCodeTray, drawPictureTray } from './tray.ts';

const LARGE_FROM = { width: 118, rows: 28 };
const TRAY_BESIDE_FROM = 80;
const SWING_MARKS = {
  win: { symbol: '+', paper: 'winning' },
  draw: { symbol: '=', paper: 'faint' },
  loss: { symbol: '-', paper: 'danger' },
} as const;

/** One mark for each move, which a click goes to. The move on the board has a pointer. */
function drawSwing({ label, marks }: Swing, width: number, look: Look): Block {
  const slot = 2;
  const start = label.length + 1 + slot * marks.length <= width ? `${label} ` : '';
  const spots = marks.flatMap(({ line }, index): Spot[] => {
    if (!line) return [];
    const target = { kind: 'word', line } as const;
    return [{ x: start.length + slot * index, y: 0, width: slot, height: 1, target }];
  });
  const drawn = marks.map(({ isShown, value }) => {
    const { symbol, paper } = SWING_MARKS[value];
    return brush(look, 'black', paper)((isShown ? '>' : ' ') + symbol);
  });
  return { lines: [start + drawn.join('')], spots };
}

function withTurn(board: QuartoBoard, size: BoardSize, easel: Easel): Block {
  const { look } = easel;
  const width = Math.max(boardWidth(size), size === 'wide' ? 0 : Math.min(look.width, 40));
  const turn = clipped(board.turn ?? '', width);
  const swing = board.swing ? drawSwing(board.swing, width, look) : text();
  return stacked(drawQuartoBoard(board, size, easel), text(look.paint.bold(turn)), swing);
}

function withTrayBeside(board: QuartoBoard, size: 'large' | 'wide', easel: Easel): Drawing {
  const panel = drawPictureTray(board, size === 'large' ? LARGE_PICTURE : USUAL_PICTURE, easel);
  return { board: lengthened(withTurn(board, size, easel), panel.lines.length), panel, panelX: boardWidth(size) };
}

export function* quartoDrawings(board: QuartoBoard, easel: Easel): Drawings {
  const { look, rows } = easel;
  const withTrayBelow = (size: BoardSize): Drawing => ({
    board: withTurn(board, size, easel),
    panel: drawCodeTray(board, easel),
  });
  if (hasBlocks(look) && look.width >= LARGE_FROM.width && rows >= LARGE_FROM.rows)
    yield withTrayBeside(board, 'large', easel);
  if (look.width >= TRAY_BESIDE_FROM) yield withTrayBeside(board, 'wide', easel);
  else yield withTrayBelow(look.width >= boardWidth('wide') ? 'wide' : 'narrow');
  yield withTrayBelow('small');
}
