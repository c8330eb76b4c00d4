/** The unused pieces of live play. Each keeps its place, so that the eye learns it. */

import { unusedPieces } from '../../core/quarto/board.ts';
import { PIECES, type Piece } from '../../core/quarto/piece.ts';
import type { Step } from '../../core/quarto/state.ts';
import type { Look } from '../terminal/appearance.ts';
import { centered } from '../terminal/text-layout.ts';
import { type BoardSize, type BoardView, shortOutcome } from './draw-board.ts';
import { blockPicture, hasBlocks, onPaper, PAPER, PICTURE_WIDTH, textPicture } from './pictures.ts';

const SLOT_WIDTH = PICTURE_WIDTH + 1;

/** Beside the wide board there are four to a row, and under the others eight. */
export function trayColumns(size: BoardSize): number {
  return size === 'wide' ? 4 : 8;
}

function rowsOfPieces(columns: number): Piece[][] {
  return PIECES.flatMap((_, index) => (index % columns ? [] : [PIECES.slice(index, index + columns)]));
}

function markOf(piece: Piece, { layout }: BoardView, cursor: Step | undefined): [sides: string, paper: number] {
  if (piece === layout.piece) return ['><', PAPER.last];
  return piece === cursor ? ['[]', PAPER.cursor] : ['  ', PAPER.wood];
}

function slotLines(piece: Piece, view: BoardView, cursor: Step | undefined, look: Look): string[] {
  const picture = (hasBlocks(look) ? blockPicture : textPicture)(piece, look);
  const blank = picture.map(() => ' '.repeat(SLOT_WIDTH));
  if (!unusedPieces(view.layout.board).includes(piece))
    return [...blank, blank[0]].map((line) => onPaper(line, PAPER.wood, look));
  const [[left, right], paper] = markOf(piece, view, cursor);
  const outcome = view.outcomes?.get(piece);
  const code = left + piece + right;
  // Six columns hold "loss 3" but no gap after it, so the words lose their space.
  const lines = outcome
    ? [...blank.slice(1), code, centered(shortOutcome(outcome).replace(' ', ''), SLOT_WIDTH)]
    : [...picture.map((row) => ` ${row}`), code];
  return lines.map((line) => onPaper(line, paper, look));
}

export function drawPictureTray(view: BoardView, cursor: Step | undefined, look: Look): string[] {
  return rowsOfPieces(trayColumns('wide')).flatMap((pieces) => {
    const slots = pieces.map((piece) => slotLines(piece, view, cursor, look));
    return slots[0].map((_, line) => slots.map((slot) => slot[line]).join(''));
  });
}

export function drawCodeTray(view: BoardView, cursor: Step | undefined, look: Look): string[] {
  const unused = unusedPieces(view.layout.board);
  const slot = (piece: Piece): string => {
    const [[left], paper] = markOf(piece, view, cursor);
    if (!unused.includes(piece)) return ' '.repeat(5);
    return left === ' ' ? ` ${piece}` : onPaper(`>${piece}`, paper, look);
  };
  return rowsOfPieces(trayColumns('narrow')).map((pieces) => pieces.map(slot).join(''));
}
