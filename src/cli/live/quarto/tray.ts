/** The unused pieces. Each keeps its place, so that the eye learns it. */
import type { QuartoBoard } from '../../../app/quarto/board.ts';
import { shortOutcome } from '../../../core/quarto/outcome.ts';
import { PIECES, type Piece } from '../../../core/quarto/piece.ts';
import { brush, type Look } from '../../look.ts';
import { blank, centered } from '../../text-layout.ts';
import { type Block, type Spot, stacked, text } from '../block.ts';
import type { Easel } from '../drawing.ts';
import { MARKS, type Mark } from './marks.ts';
import { blockPicture, hasBlocks, type PictureSize, textPicture } from './pictures.ts';

const CODE_SLOT = 5;

function isUsed(piece: Piece, { layout }: QuartoBoard): boolean {
  return layout.board.some((row) => row.includes(piece));
}

function markOf(piece: Piece, board: QuartoBoard, focus: string | undefined): Mark {
  if (isUsed(piece, board)) return MARKS.dark;
  if (piece === board.layout.piece) return MARKS.last;
  if (piece === focus && !board.layout.piece) return MARKS.cursor;
  if (board.marked?.includes(piece)) return MARKS.marked;
  return board.dangerous?.includes(piece) ? MARKS.danger : MARKS.dark;
}

/** Rows of slots, with a spot for each piece that can be given. */
function drawSlots(
  board: QuartoBoard,
  easel: Easel,
  columns: number,
  width: number,
  slotOf: (piece: Piece) => string[],
): Block {
  const rows: Block[] = [];
  for (let first = 0; first < PIECES.length; first += columns) {
    const pieces = PIECES.slice(first, first + columns);
    const slots = pieces.map(slotOf);
    const lines = slots[0].map((_, index) => slots.map((slot) => slot[index]).join(''));
    const spots = pieces.flatMap((piece, index): Spot[] => {
      if (!easel.isOpen || board.layout.piece || isUsed(piece, board)) return [];
      return [{ x: index * width, y: 0, width, height: lines.length, target: { kind: 'move', line: piece } }];
    });
    rows.push({ lines, spots });
  }
  return stacked(...rows);
}

function pictureSlot(piece: Piece, board: QuartoBoard, { sides }: Mark, size: PictureSize, look: Look): string[] {
  const width = size.width + 1;
  const picture = hasBlocks(look) ? blockPicture(piece, size, look) : textPicture(piece, look);
  const empty = picture.map(() => blank(width));
  if (isUsed(piece, board)) return [...empty, blank(width)];
  const code = centered(sides[0] + piece + sides[1], width);
  const outcome = board.outcomes?.[piece];
  // Six columns hold "loss 3" but no gap after it, so the words lose their space.
  if (outcome) return [...empty.slice(1), code, centered(shortOutcome(outcome).replace(' ', ''), width)];
  return [...picture.map((row) => ` ${row}`), code];
}

export function drawPictureTray(board: QuartoBoard, size: PictureSize, easel: Easel): Block {
  const { look, focus } = easel;
  const slots = drawSlots(board, easel, 4, size.width + 1, (piece) => {
    const mark = markOf(piece, board, focus);
    return pictureSlot(piece, board, mark, size, look).map((line) => brush(look, 'black', mark.paper)(line));
  });
  const edge = brush(look, 'black', 'darkWood')(' ');
  return stacked(text(' Unused pieces'), { ...slots, lines: slots.lines.map((line) => line + edge) });
}

export function drawCodeTray(board: QuartoBoard, easel: Easel): Block {
  return drawSlots(board, easel, 8, CODE_SLOT, (piece) => {
    const mark = markOf(piece, board, easel.focus);
    if (isUsed(piece, board)) return [blank(CODE_SLOT)];
    return [mark === MARKS.dark ? ` ${piece}` : brush(easel.look, 'black', mark.paper)(mark.sides[0] + piece)];
  });
}
