/** The piece game's screen: the board, the piece in hand, the unused pieces and the moves, as far as there is room. */

import type { OutcomeBar, QuartoBoard } from '../../../app/quarto/view/board.ts';
import { pieceAt, piecesDown } from '../../../core/quarto/rules/board.ts';
import { formatCell } from '../../../core/quarto/rules/notation.ts';
import { CELLS, PIECES, propertiesOf } from '../../../core/quarto/rules/pieces.ts';
import { listed } from '../../../core/text.ts';
import { Canvas } from '../paint/canvas.ts';
import { type DrawContext, type Drawings, hasPictures, MARGIN } from '../paint/drawing.ts';
import { COLORS, FAINT } from '../paint/palette.ts';
import { codeTray, letteredBoard, letteredTray } from './lettered.ts';
import { OUTCOME_PAPERS } from './marks.ts';
import { boardPicture, handPicture, trayPicture } from './pictured.ts';

const CELL_SIZES = [16, 14, 12, 10, 8];
const GAP = 2;
const LIST_WIDTH = 11;
/** Under a board that is larger than the least, the words get this many rows. */
const ROOMY_WORDS = 7;
const TEXT_BESIDE_FROM = 72;
const SWING_SLOT = 4;
const SWING_SYMBOLS = { win: '+', draw: '=', loss: '-' };

function sideBySide(parts: readonly Canvas[]): Canvas {
  const width = parts.reduce((sum, part) => sum + part.width + GAP, -GAP);
  const canvas = new Canvas(width, Math.max(...parts.map(({ height }) => height)));
  let x = 0;
  for (const part of parts) {
    canvas.paste(part, { x, y: 0 });
    x += part.width + GAP;
  }
  return canvas;
}

function stacked(top: Canvas, bottom: Canvas, y: number = top.height): Canvas {
  const canvas = new Canvas(Math.max(top.width, bottom.width), Math.max(top.height, y + bottom.height));
  canvas.paste(top, { x: 0, y: 0 });
  canvas.paste(bottom, { x: 0, y });
  return canvas;
}

/** A numbered mark for each move, which a click goes to. The move on the board has a pointer. */
function swingStrip({ label, marks }: OutcomeBar, width: number): Canvas {
  const start = label.length + 1 + SWING_SLOT * marks.length <= width ? label.length + 1 : 0;
  const inRow = Math.floor((width - start) / SWING_SLOT);
  const canvas = new Canvas(width, Math.ceil(marks.length / inRow));
  if (start > 0) canvas.write({ x: 0, y: 0 }, label, FAINT);
  for (const [index, { move, value, isShown }] of marks.entries()) {
    const box = { x: start + SWING_SLOT * (index % inRow), y: Math.floor(index / inRow), width: SWING_SLOT, height: 1 };
    const text = `${isShown ? '>' : ' '}${move ?? ''}${SWING_SYMBOLS[value]}`.padEnd(SWING_SLOT);
    canvas.write(box, text, {
      ink: value === 'loss' ? COLORS.white : COLORS.black,
      paper: OUTCOME_PAPERS[value],
      isBold: isShown,
    });
    if (move !== undefined) canvas.mark(box, { kind: 'word', line: `goto ${move}` });
  }
  return canvas;
}

function moveList({ moves = [] }: QuartoBoard, height: number): Canvas {
  const canvas = new Canvas(LIST_WIDTH, height);
  if (moves.length > 0) canvas.write({ x: 0, y: 1 }, 'Moves', FAINT);
  for (const [index, { line, isOwn }] of moves.slice(2 - height).entries())
    canvas.write({ x: 0, y: 2 + index }, line, isOwn ? {} : FAINT);
  return canvas;
}

/** The largest cell that leaves room for all that stands beside the board. */
function cellSizeIn({ display, rows }: DrawContext): number {
  const widthAt = (cell: number): number => 4 * cell + 4 + cell + (4 * cell - 11) + LIST_WIDTH + 3 * GAP + MARGIN;
  return CELL_SIZES.find((cell) => widthAt(cell) <= display.width && 2 * cell + 2 + ROOMY_WORDS <= rows) ?? 8;
}

function* besideBoard(board: QuartoBoard, drawn: Canvas, panels: () => Canvas[], context: DrawContext): Drawings {
  const width = context.display.width - 2 * MARGIN;
  const side = { x: drawn.width + GAP, y: 1 };
  const withSwing = (picture: Canvas): Canvas =>
    board.outcomeBar
      ? stacked(picture, swingStrip(board.outcomeBar, width), picture.height - Number(hasPictures(context.display)))
      : picture;
  const whole = withSwing(context.hasMenu ? drawn : sideBySide([drawn, ...panels()]));
  const gap = context.rows - whole.height > ROOMY_WORDS ? 1 : 0;
  // A review's words are often long, and its layout must not jump from one move to the next.
  if (gap || !board.outcomeBar)
    yield { picture: whole, wordsAt: { x: 0, y: whole.height + gap }, menuAt: context.hasMenu ? side : undefined };

  // Long words take the place of the pictures of the unused pieces.
  const narrow = board.outcomeBar ? stacked(drawn, swingStrip(board.outcomeBar, drawn.width)) : drawn;
  if (context.hasMenu) return yield { picture: narrow, wordsAt: side };
  const hand = hasPictures(context.display) ? handPicture(board, 8, context, 'beside') : new Canvas(0, 1);
  if (board.task && piecesDown(board.layout.board) === 0) {
    // In a lesson, an empty board says less than the pieces do.
    const tray = panels().at(hasPictures(context.display) ? 1 : 0) as Canvas;
    return yield { picture: tray, wordsAt: { x: tray.width + GAP, y: 1 } };
  }
  const panel = stacked(hand, codeTray(board, width - side.x >= 40 ? 8 : 4, context));
  yield { picture: sideBySide([narrow, panel]), wordsAt: { x: side.x, y: panel.height + 1 } };
}

function* aboveWords(board: QuartoBoard, context: DrawContext): Drawings {
  for (const rows of [3, 1] as const) {
    let picture = letteredBoard(board, rows, false, context);
    if (board.outcomeBar) picture = stacked(picture, swingStrip(board.outcomeBar, picture.width));
    if (!context.hasMenu) picture = stacked(picture, codeTray(board, 8, context));
    yield { picture, wordsAt: { x: 0, y: picture.height } };
  }
}

function layoutsOf(board: QuartoBoard, context: DrawContext): Drawings {
  const { display, rows } = context;
  if (display.width < TEXT_BESIDE_FROM || rows < 17) return aboveWords(board, context);
  if (!hasPictures(display))
    return besideBoard(
      board,
      letteredBoard(board, 3, rows >= 21, context),
      () => [letteredTray(board, context)],
      context,
    );
  const cell = cellSizeIn(context);
  const drawn = boardPicture(board, cell, context);
  const panels = (): Canvas[] => {
    const usual = [handPicture(board, cell, context, 'below'), trayPicture(board, cell, context)];
    const used = drawn.width + usual[0].width + usual[1].width + 3 * GAP + MARGIN;
    return used + LIST_WIDTH <= display.width ? [...usual, moveList(board, drawn.height)] : usual;
  };
  return besideBoard(board, drawn, panels, context);
}

export function* quartoDrawings(board: QuartoBoard, context: DrawContext): Drawings {
  const { focus } = context;
  const cell = CELLS.find((one) => formatCell(one) === focus);
  const piece = cell ? pieceAt(board.layout.board, cell) : PIECES.find((one) => one === focus);
  const caption = piece ? `${piece} is ${listed(propertiesOf(piece))}.` : undefined;
  for (const drawing of layoutsOf(board, context)) yield { ...drawing, caption };
}
