/** The piece game's screen. Board, hand and tray have their places by the window's size, and by nothing else. */

import type { OutcomeBar, QuartoBoard } from '../../../app/quarto/view/board.ts';
import { movesOfLine } from '../../../app/quarto/view/board.ts';
import { pieceAt } from '../../../core/quarto/rules/board.ts';
import { formatCell } from '../../../core/quarto/rules/notation.ts';
import { CELLS, PIECES, propertiesOf } from '../../../core/quarto/rules/pieces.ts';
import { listed } from '../../../core/text.ts';
import type { Display } from '../../display.ts';
import { BOLD, COLORS, FAINT } from '../../palette.ts';
import { wrap } from '../../text-layout.ts';
import { Canvas, type Point } from '../model/canvas.ts';
import { type DrawContext, type Drawings, hasPictures } from '../model/drawing.ts';
import { EDGE_WIDTH } from './edge.ts';
import { codeTray, letteredBoard, letteredTray } from './lettered.ts';
import { frameOfBoard } from './marks.ts';
import { boardPicture, handPicture, trayPicture } from './pictured.ts';

const CELL_SIZES = [16, 14, 12, 10];
const LEAST_CELL = 8;
const LIST_WIDTH = 12;
/** Under a board that is larger than the least, the words get this many rows. */
const ROOMY_WORDS = 7;
const TEXT_BESIDE_FROM = 76;
const TEXT_BOARD_ROWS = 18;
const BAR_TEXT = { win: '++', draw: '==', loss: '--' };

function sideBySide(...parts: readonly Canvas[]): Canvas {
  const width = parts.reduce((sum, part) => sum + part.width, 0);
  const canvas = new Canvas(width, Math.max(...parts.map(({ height }) => height)));
  let x = 0;
  for (const part of parts) {
    canvas.paste(part, { x, y: 0 });
    x += part.width;
  }
  return canvas;
}

/** Two columns for each move, which a click goes to: raised where the game was won, sunk where it was lost. */
function drawOutcomeBar(canvas: Canvas, at: Point, { label, marks, shown }: OutcomeBar, display: Display): void {
  const start = canvas.write(at, `${label} `, hasPictures(display) ? { ink: COLORS.label } : {});
  for (const [index, { move, value }] of marks.entries()) {
    const isShown = move === shown;
    const box = { x: start + 2 * index, y: at.y, width: 2, height: 1 };
    const paper = isShown ? COLORS.hand : COLORS.socket;
    if (move !== undefined) canvas.mark(box, { kind: 'word', line: `goto ${move}` });
    if (!hasPictures(display)) {
      canvas.write(box, isShown ? `>${BAR_TEXT[value][0]}` : BAR_TEXT[value], { isBold: isShown });
    } else if (value === 'draw') canvas.write(box, '──', { ink: COLORS.label, paper });
    else {
      canvas.write(box, '▄▄', value === 'win' ? { ink: paper, paper: COLORS.winning } : { ink: COLORS.matched, paper });
    }
  }
}

function moveList({ moves = [] }: QuartoBoard, height: number): Canvas {
  const canvas = new Canvas(LIST_WIDTH, height);
  if (moves.length > 0) canvas.write({ x: 1, y: 1 }, 'Moves', FAINT);
  for (const [index, { line, isOwn }] of moves.slice(2 - height).entries()) {
    canvas.write({ x: 1, y: 2 + index }, line, isOwn ? {} : FAINT);
  }
  return canvas;
}

function inPictures(board: QuartoBoard, context: DrawContext): Canvas {
  const { display, rows, boardWithin } = context;
  if (boardWithin) {
    const fitting = CELL_SIZES.find((size) => 4 * size + 6 < boardWithin && 2 * size + 2 <= rows);
    return boardPicture(board, fitting ?? LEAST_CELL, 3, context);
  }
  const widthAt = (size: number): number => 3 + 4 * size + EDGE_WIDTH + (size + 3) + 4 * (size + 1) + LIST_WIDTH;
  const cell =
    CELL_SIZES.find((size) => widthAt(size) <= display.width && 2 * size + 2 + ROOMY_WORDS <= rows) ?? LEAST_CELL;
  const drawn = boardPicture(board, cell, EDGE_WIDTH, context);
  // The least window has no room for a column between the pieces.
  const pitch = widthAt(cell) - LIST_WIDTH < display.width ? cell + 1 : cell - 1;
  const parts = [drawn, handPicture(board, cell, context), trayPicture(board, cell, pitch, context)];
  const picture = sideBySide(...parts, ...(widthAt(cell) <= display.width ? [moveList(board, drawn.height)] : []));
  picture.fill({ x: drawn.width, y: drawn.height - 1, width: parts[1].width, height: 1 }, frameOfBoard(board));
  if (board.outcomeBar) drawOutcomeBar(picture, { x: drawn.width, y: drawn.height - 1 }, board.outcomeBar, display);
  return picture;
}

/** What one row has room for, of a line that says whose turn it is. */
function firstClause(row: string): string {
  return /^.*?\.|^.*? turn/.exec(row)?.[0].replace(/turn$/, 'turn.') ?? row;
}

function inText(board: QuartoBoard, context: DrawContext): Canvas {
  const { display, rows, boardWithin } = context;
  const isWide = display.width >= TEXT_BESIDE_FROM && rows > TEXT_BOARD_ROWS;
  const drawn = letteredBoard(board, isWide || rows > 30 ? 3 : 1, isWide, context);
  if (boardWithin) return drawn;
  const tray = (isWide ? letteredTray : codeTray)(board, context);
  const width = Math.max(tray.width, display.width - 1);
  const moves = movesOfLine(board.line ?? []).map((move) => move.replaceAll(' ', '_'));
  const line =
    moves.length > 0
      ? wrap(`Line: ${moves.join(', ')}`, isWide ? 29 : width).map((row) => row.replaceAll('_', ' '))
      : [];
  const picture = new Canvas(width, isWide ? TEXT_BOARD_ROWS : drawn.height + 4 + line.length);
  const side = drawn.width + 1;
  picture.paste(drawn, { x: 0, y: 0 });
  const turn = wrap(board.turn ?? '', isWide ? 29 : picture.width);
  for (const [index, row] of (isWide ? line.slice(-3) : line).entries()) {
    picture.write(isWide ? { x: side, y: 13 + index } : { x: 0, y: drawn.height + 4 + index }, row);
  }
  // Beside the board, the line takes the place of the turn, which the prompt says too.
  const rowsOfTurn = isWide && line.length > 0 ? [] : turn;
  for (const [index, row] of (isWide || turn.length < 2 ? rowsOfTurn : [firstClause(turn[0])]).entries()) {
    picture.write(isWide ? { x: side, y: 13 + index } : { x: 0, y: drawn.height }, row, BOLD);
  }
  picture.paste(tray, isWide ? { x: side, y: 0 } : { x: 0, y: drawn.height + 1 });
  const barAt = isWide ? { x: side - EDGE_WIDTH, y: picture.height - 2 } : { x: 0, y: drawn.height + 3 };
  if (board.outcomeBar) drawOutcomeBar(picture, barAt, board.outcomeBar, display);
  return picture;
}

/** A board of text has no colours, so its words say more if there is room. */
function captionsOf({ layout, previews }: QuartoBoard, { pointed, display }: DrawContext): string[] {
  const preview = previews?.[pointed ?? ''];
  if (preview) return hasPictures(display) ? [preview.short] : [preview.long, preview.short];
  const cell = CELLS.find((one) => formatCell(one) === pointed);
  const piece = cell ? pieceAt(layout.board, cell) : PIECES.find((one) => one === pointed);
  return piece ? [`${piece} is ${listed(propertiesOf(piece))}.`] : [];
}

export function quartoDrawings(board: QuartoBoard, given: DrawContext): Drawings {
  const context = { ...given, pointed: board.pointed ?? given.pointed };
  const picture = (hasPictures(context.display) ? inPictures : inText)(board, context);
  const gap = context.rows - picture.height > ROOMY_WORDS ? 1 : 0;
  return [{ picture, wordsAt: { x: 0, y: picture.height + gap }, captions: captionsOf(board, context) }];
}
