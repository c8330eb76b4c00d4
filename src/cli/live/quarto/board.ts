/** The 4x4 board in four sizes. Each row has one numbered line with its codes between bars, which `input.txt` can read. */

import type { QuartoBoard } from '../../../app/quarto/board.ts';
import { findWins, pieceAt } from '../../../core/quarto/board.ts';
import { type Cell, INDEXES, sameCell } from '../../../core/quarto/cell.ts';
import { formatCell } from '../../../core/quarto/notation.ts';
import { shortOutcome } from '../../../core/quarto/outcome.ts';
import type { Piece } from '../../../core/quarto/piece.ts';
import { brush, type Look } from '../../look.ts';
import { blank, centered } from '../../text-layout.ts';
import { type Block, type Spot, stacked, text } from '../block.ts';
import type { Easel } from '../drawing.ts';
import { MARKS, type Mark } from './marks.ts';
import { blockPicture, hasBlocks, LARGE_PICTURE, standing, textPicture, USUAL_PICTURE } from './pictures.ts';

export type BoardSize = 'large' | 'wide' | 'narrow' | 'small';

const CELL_WIDTHS: Readonly<Record<BoardSize, number>> = { large: 17, wide: 12, narrow: 8, small: 8 };
const LABEL_WIDTH = 2;

/** What one cell shows. Under the cursor, an empty one has the picture of the piece in hand. */
interface Content {
  readonly code: string;
  readonly pictured: Piece | null;
  readonly outcome: string;
  readonly mark: Mark;
}

export function boardWidth(size: BoardSize): number {
  return LABEL_WIDTH + 4 * (CELL_WIDTHS[size] + 1) + 1;
}

function markOf(cell: Cell, board: QuartoBoard, winning: readonly Cell[], focus: string | undefined): Mark {
  const isIn = (cells: readonly Cell[] = []): boolean => cells.some((one) => sameCell(one, cell));
  const name = formatCell(cell);
  if (name === focus && board.layout.piece && !pieceAt(board.layout.board, cell)) return MARKS.cursor;
  if (isIn(winning)) return MARKS.winning;
  if (board.marked?.includes(name)) return MARKS.marked;
  if (board.lastPlaced && isIn([board.lastPlaced])) return MARKS.last;
  if (isIn(board.threatened)) return MARKS.danger;
  return (cell[0] + cell[1]) % 2 ? MARKS.light : MARKS.dark;
}

function contentOf(cell: Cell, board: QuartoBoard, mark: Mark): Content {
  const piece = pieceAt(board.layout.board, cell);
  const outcome = board.outcomes?.[formatCell(cell)];
  const ghost = mark === MARKS.cursor && !outcome ? board.layout.piece : null;
  return { code: piece ?? 'E', pictured: piece ?? ghost, outcome: outcome ? shortOutcome(outcome) : '', mark };
}

function narrowCell({ code, pictured, outcome, mark }: Content, look: Look): string[] {
  const picture = pictured
    ? standing(textPicture(pictured, look), 2, 5).map((row) => `  ${row} `)
    : [blank(8), centered(outcome, 8)];
  const label = mark.sides[0] + centered(code, 4) + mark.sides[1];
  return [...picture, look.color ? ` ${label} ` : centered(label.trim(), 8, '_')];
}

function wideCell({ code, pictured, outcome, mark }: Content, size: BoardSize, look: Look): string[] {
  const width = CELL_WIDTHS[size];
  const pictureSize = size === 'large' ? LARGE_PICTURE : USUAL_PICTURE;
  const height = hasBlocks(look) ? (pictureSize.tall + 1) / 2 : 2;
  const [left, right] = mark.sides;
  if (!pictured) {
    const rows = Array<string>(height).fill(blank(width));
    rows[(height >> 1) - 1] = centered(outcome, width);
    rows[height >> 1] = left + brush(look, 'grain')(centered(code, width - 2)) + right;
    return rows;
  }
  const picture = hasBlocks(look) ? blockPicture(pictured, pictureSize, look) : textPicture(pictured, look);
  const rest = width - 2 - pictureSize.width;
  return standing(picture, height, pictureSize.width).map((row, index) =>
    index === height >> 1 ? `${left}${row} ${centered(code, rest - 1)}${right}` : ` ${row}${blank(rest + 1)}`,
  );
}

function cellRows(content: Content, size: BoardSize, look: Look): string[] {
  if (size === 'narrow') return narrowCell(content, look);
  if (size !== 'small') return wideCell(content, size, look);
  const [left, right] = content.mark.sides;
  return [left + centered(content.outcome || content.code, 6) + right];
}

/** With colour, the cells part themselves, so a bar takes the colour of its cell and is only there to be pasted. */
function drawRow(row: number, contents: readonly Content[], size: BoardSize, look: Look): string[] {
  const bar = hasBlocks(look) ? '│' : '|';
  const cells = contents.map((content) => {
    const { paper } = content.mark;
    const wall = brush(look, look.isBasic ? 'black' : paper, paper)(bar);
    return cellRows(content, size, look).map((line) => wall + brush(look, 'black', paper)(line));
  });
  const height = cells[0].length;
  const codeRow = size === 'narrow' ? height - 1 : height >> 1;
  return cells[0].map((_, index) => {
    const label = index === codeRow ? `${row} ` : '  ';
    return label + cells.map((cell) => cell[index]).join('') + look.paint.hidden(bar);
  });
}

export function drawQuartoBoard(board: QuartoBoard, size: BoardSize, { look, focus, isOpen }: Easel): Block {
  const pitch = CELL_WIDTHS[size] + 1;
  const winning = findWins(board.layout).flatMap(({ cells }) => cells);
  const hasRules = size === 'wide' && !hasBlocks(look);
  const rule = hasRules ? text(`  ${`+${'-'.repeat(pitch - 1)}`.repeat(4)}+`) : text();
  const header = text(
    `   ${INDEXES.map((col) => centered(String(col), pitch))
      .join('')
      .trimEnd()}`,
  );
  const rows = INDEXES.flatMap((row) => {
    const contents = INDEXES.map((col) => contentOf([row, col], board, markOf([row, col], board, winning, focus)));
    const lines = drawRow(row, contents, size, look);
    const open = isOpen && board.layout.piece ? INDEXES.filter((col) => contents[col].code === 'E') : [];
    const spots = open.map((col): Spot => {
      const target = { kind: 'move', line: formatCell([row, col]) } as const;
      return { x: LABEL_WIDTH + col * pitch, y: 0, width: pitch, height: lines.length, target };
    });
    return [{ lines, spots }, rule];
  });
  // Without an edge, a white piece in the last row would run into a light background.
  const hasEdge = hasBlocks(look) && (size === 'wide' || size === 'large');
  const edge = hasEdge ? text(`  ${brush(look, 'darkWood')('▀'.repeat(4 * pitch))}`) : text();
  return stacked(header, rule, ...rows, edge);
}
