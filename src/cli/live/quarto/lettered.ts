/** The piece game in text. Each row has one numbered line with its codes between bars, which `input.txt` can read. */

import type { QuartoBoard } from '../../../app/quarto/view/board.ts';
import { isForcing, type SafeCount } from '../../../core/quarto/method/facts.ts';
import { shortOutcome } from '../../../core/quarto/rules/outcome.ts';
import { INDEXES, PIECES, type Piece, propertiesOf } from '../../../core/quarto/rules/pieces.ts';
import type { Display } from '../../display.ts';
import { COLORS, type Color, FAINT, inkOn } from '../../palette.ts';
import { blank, centered } from '../../text-layout.ts';
import { type Box, Canvas, type Point } from '../model/canvas.ts';
import type { DrawContext } from '../model/drawing.ts';
import { drawEdge, EDGE_WIDTH } from './edge.ts';
import { cellSlots, describeCount, MARKS, type Slot, traySlots, trayTitle, wordsOfNote } from './marks.ts';

const CELL_WIDTH = 8;
const NARROW_CELL = 6;
const LABEL_WIDTH = 2;
const CODE_SLOT = 5;
/** For a cell or a piece that has one row. The words under the board say more. */
const NOTE_SIGNS = { wins: '+', loses: '-', draws: '=', open: '?' };
const SIDES = { square: { tall: ['[]', '[]'], short: ['[]'] }, round: { tall: ['/\\', '\\/'], short: ['()'] } };

/** How many rows a cell has, without the rule below it: the code, and above it a picture if there is room. */
export type CellRows = 1 | 3;

/** Five columns wide, with two rows for a tall piece and one for a short one. It stands on the row `y`. */
function drawSketch(canvas: Canvas, piece: Piece, { x, y }: Point, ink: Color): void {
  const [color, stature, shape, top] = propertiesOf(piece);
  const fill = color === 'black' ? '#' : ':';
  const rows = SIDES[shape][stature].map(
    ([left, right]) => left + fill + (top === 'hollow' ? ' ' : fill) + fill + right,
  );
  for (const [index, row] of rows.entries()) canvas.write({ x, y: y - rows.length + index }, row, { ink });
}

/** Without colour, the cells that leave one or two safe pieces stand out by their stars. */
function countText(count: SafeCount, { width, height }: Box, display: Display): string | undefined {
  const star = isForcing(count) ? '*' : '';
  // A cell of one row keeps its E and gets no other letter, so that a pasted screen can still be read.
  if (height === 1) return count === 'fills' ? undefined : `E${star || ' '}${count === 'wins' ? '++' : count}${star}`;
  const text = describeCount(count, display);
  if (width >= CELL_WIDTH) return star + text + star;
  return text.length > width ? text.replace(' ', '') : text;
}

function drawSlot(canvas: Canvas, box: Box, slot: Slot, code: string, display: Display): void {
  const { piece, ghost, mark, outcome, count, note, number, target } = slot;
  const codeRow = { ...box, y: box.y + box.height - 1 };
  const ink = inkOn(mark.paper);
  const shown = piece ?? ghost;
  // Six columns hold "loss 3" but no gap after it, so the words lose their space.
  const counted = count === undefined ? undefined : countText(count, box, display);
  const verdict = outcome ? shortOutcome(outcome).replace(box.width < CELL_WIDTH ? ' ' : '', '') : counted;
  canvas.fill(box, mark.paper);
  canvas.mark({ ...box, width: box.width + 1 }, target);
  if (box.height > 1 && verdict) canvas.centre({ ...codeRow, y: codeRow.y - 1 }, verdict, { ink });
  else if (box.height > 1 && shown && !note)
    drawSketch(canvas, shown, { x: box.x + ((box.width - 4) >> 1), y: codeRow.y }, ink);
  if (box.height > 1 && note && !outcome) {
    const rows = wordsOfNote(note);
    const top = verdict ? box.y : codeRow.y - rows.length;
    for (const [index, words] of rows.entries())
      canvas.centre({ ...box, y: top + index }, words, { ink, isBold: true });
  }
  let sides = number && mark.sides === '  ' ? '~~' : mark.sides;
  if (note && box.height === 1 && mark !== MARKS.cursor) sides = sides[0] + NOTE_SIGNS[note.result];
  canvas.centre(codeRow, sides[0] + centered((box.height === 1 && verdict) || code, 4) + sides[1], { ink });
  if (number && box.height > 1) canvas.write(box, String(number), { ink, isBold: true });
}

export function letteredBoard(board: QuartoBoard, rows: CellRows, hasRules: boolean, context: DrawContext): Canvas {
  const width = context.display.width < 46 || context.boardWithin ? NARROW_CELL : CELL_WIDTH;
  const pitch = { x: width + 1, y: rows + Number(hasRules) };
  const right = LABEL_WIDTH + 4 * pitch.x + 1;
  const canvas = new Canvas(right + (context.boardWithin ? 0 : EDGE_WIDTH), 4 * pitch.y + 2);
  const slots = cellSlots(board, context);
  const bar = board.tried && !hasRules ? ':' : '|';
  for (const row of INDEXES) {
    const y = 1 + row * pitch.y;
    canvas.centre({ x: LABEL_WIDTH + row * pitch.x, y: 0, width: pitch.x }, String(row));
    canvas.write({ x: 0, y: y + rows - 1 }, String(row));
    for (let down = 0; down < rows; down++) {
      canvas.write({ x: LABEL_WIDTH, y: y + down }, `${(bar + blank(width)).repeat(4)}${bar}`, FAINT);
    }
    if (hasRules)
      canvas.write(
        { x: LABEL_WIDTH, y: y + rows },
        `${`+${(board.tried ? '~' : '-').repeat(width)}`.repeat(4)}+`,
        FAINT,
      );
    for (const col of INDEXES) {
      const slot = slots[4 * row + col];
      drawSlot(
        canvas,
        { x: LABEL_WIDTH + 1 + col * pitch.x, y, width, height: rows },
        slot,
        slot.piece ?? 'E',
        context.display,
      );
    }
  }
  const left = LABEL_WIDTH + (width >> 1) - 2;
  const ofCell = (index: number): Point => ({ x: left + index * pitch.x, y: index * pitch.y + rows });
  if (!context.boardWithin) drawEdge(canvas, board, { right, bottom: canvas.height - 1, ofCell }, context);
  return canvas;
}

export function letteredTray(board: QuartoBoard, context: DrawContext): Canvas {
  const canvas = new Canvas(4 * 7, 13);
  canvas.write({ x: 1, y: 0 }, trayTitle(board, context), FAINT);
  canvas.fill({ x: 0, y: 1, width: canvas.width, height: 12 }, COLORS.darkWood);
  for (const [index, slot] of traySlots(board, context).entries()) {
    if (slot.piece) {
      drawSlot(
        canvas,
        { x: 7 * (index % 4), y: 1 + 3 * (index >> 2), width: 6, height: 3 },
        slot,
        slot.piece,
        context.display,
      );
    }
  }
  return canvas;
}

/** The codes alone, for a narrow window. */
export function codeTray(board: QuartoBoard, context: DrawContext): Canvas {
  const columns = PIECES.length / 2;
  const canvas = new Canvas(columns * CODE_SLOT, PIECES.length / columns);
  for (const [index, { piece, mark, note, target }] of traySlots(board, context).entries()) {
    if (!piece) continue;
    const sign = note && mark !== MARKS.cursor ? NOTE_SIGNS[note.result] : mark.sides[0];
    const at = { x: CODE_SLOT * (index % columns), y: Math.floor(index / columns) };
    canvas.write(at, sign + piece, mark === MARKS.dark ? {} : { ink: inkOn(mark.paper), paper: mark.paper });
    canvas.mark({ ...at, width: CODE_SLOT, height: 1 }, target);
  }
  return canvas;
}
