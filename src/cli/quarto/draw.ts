/** The board and the unused pieces: plain for pipes, with pictures on a terminal. */

import { findWins, type Layout, pieceAt, piecesLeft, unusedPieces } from '../../core/quarto/board.ts';
import { CELLS, type Cell, sameCell } from '../../core/quarto/cell.ts';
import { PIECES, type Piece } from '../../core/quarto/piece.ts';
import { type Look, wrap } from '../terminal/screen.ts';
import { legend, onWood, PICTURE_WIDTH, pictureOf } from './pictures.ts';

export interface View {
  readonly layout: Layout;
  readonly lastPlaced?: Cell | undefined;
}

/** How cells are drawn. `lines` gives one cell's text, each line `width` wide. */
interface CellStyle {
  readonly width: number;
  lines(cell: Cell, piece: Piece | null): string[];
}

const INDEXES = [0, 1, 2, 3];
/** The columns that a board with the pieces beside it needs. */
const WIDE = 80;
const ASCII_FRAME = { top: '+++', middle: '+++', bottom: '+++', across: '-', down: '|' };
const BOX_FRAME = { top: '┌┬┐', middle: '├┼┤', bottom: '└┴┘', across: '─', down: '│' };

function centered(text: string, width: number): string {
  return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}

function drawGrid({ layout }: View, style: CellStyle, look: Look): string[] {
  const frame = look.unicode ? BOX_FRAME : ASCII_FRAME;
  const rule = ([left, joint, right]: string): string =>
    `  ${onWood(left + INDEXES.map(() => frame.across.repeat(style.width)).join(joint) + right, look)}`;
  const rows = INDEXES.flatMap((row) => {
    const cells = CELLS.slice(4 * row, 4 * row + 4).map((cell) => style.lines(cell, pieceAt(layout.board, cell)));
    const lines = cells[0].map((_, line) => {
      const inside = cells.map((cell) => cell[line]).join(frame.down);
      return `${line === 0 ? row : ' '} ${onWood(frame.down + inside + frame.down, look)}`;
    });
    return [rule(row === 0 ? frame.top : frame.middle), ...lines];
  });
  const header = `   ${INDEXES.map((col) => centered(String(col), style.width)).join(' ')}`;
  return [header, ...rows, rule(frame.bottom)];
}

/** Frames a cell's text: `*` on a winning line, `>` and `<` for the last placement. */
function markerFor({ layout, lastPlaced }: View, { paint }: Look): (cell: Cell, text: string) => string {
  const winning = findWins(layout).flatMap(({ cells }) => cells);
  return (cell, text) => {
    if (winning.some((one) => sameCell(one, cell))) return paint.bgAnsi256(71).bold(`*${text}*`);
    return lastPlaced && sameCell(lastPlaced, cell) ? paint.bgAnsi256(172).bold(`>${text}<`) : ` ${text} `;
  };
}

function listUnused(layout: Layout): string {
  return `Unused pieces: ${piecesLeft(layout).join(' ') || 'none'}`;
}

function drawPlain(view: View, look: Look): string[] {
  const style: CellStyle = { width: 6, lines: (_, piece) => [centered(piece ?? 'E', 6)] };
  return [...drawGrid(view, style, look), listUnused(view.layout)];
}

/** Each piece keeps its place, black on the left and white on the right, so that the eye learns it. */
function drawTray({ board, piece: inHand }: Layout, look: Look): string[] {
  const unused = unusedPieces(board);
  const slot = (piece: Piece): string => {
    if (!unused.includes(piece)) return ' '.repeat(6 + PICTURE_WIDTH);
    const text = `${piece} ${pictureOf(piece, look)}`;
    return piece === inHand ? look.paint.bgAnsi256(172).bold(`>${text}`) : ` ${text}`;
  };
  const rows = PIECES.slice(0, 8).map((black, index) => onWood(`${slot(black)}${slot(PIECES[8 + index])} `, look));
  return [' Unused pieces', ...rows];
}

function drawWide(view: View, look: Look): string[] {
  const mark = markerFor(view, look);
  const style: CellStyle = {
    width: 12,
    lines: (cell, piece) => [mark(cell, piece ? `${piece} ${pictureOf(piece, look)}` : centered('E', 10))],
  };
  const tray = drawTray(view.layout, look);
  const [header, ...grid] = drawGrid(view, style, look);
  const lines = [`${header} `, ...grid].map((line, index) => `${line} ${tray[index] ?? ''}`);
  return [...lines, '', ...legend(look)];
}

function drawCompact(view: View, look: Look): string[] {
  const mark = markerFor(view, look);
  const style: CellStyle = {
    width: 7,
    lines: (cell, piece) =>
      [centered(piece ?? 'E', PICTURE_WIDTH), piece ? pictureOf(piece, look) : ' '.repeat(PICTURE_WIDTH)].map((text) =>
        mark(cell, text),
      ),
  };
  return [...drawGrid(view, style, look), ...wrap(listUnused(view.layout), look.width), ...legend(look)];
}

export function drawBoard(view: View, look: Look): string[] {
  const draw = look.terminal ? (look.width >= WIDE ? drawWide : drawCompact) : drawPlain;
  return draw(view, look).map((line) => line.trimEnd());
}
