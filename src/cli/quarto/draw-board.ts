/** The 4x4 board of live play, in three sizes. Each row has one numbered line with its codes, which `input.txt` can read. */

import { findWins, type Layout, pieceAt } from '../../core/quarto/board.ts';
import { CELLS, type Cell, INDEXES, sameCell } from '../../core/quarto/cell.ts';
import { formatStep } from '../../core/quarto/notation.ts';
import { formatOutcome, type Outcome } from '../../core/quarto/outcome.ts';
import { isPick, type Step } from '../../core/quarto/state.ts';
import type { Look } from '../terminal/appearance.ts';
import { centered } from '../terminal/text-layout.ts';
import { blockPicture, hasBlocks, onPaper, PAPER, standing, textPicture } from './pictures.ts';

export interface BoardView {
  readonly heading: string;
  readonly layout: Layout;
  readonly lastPlaced?: Cell | undefined;
  /** The latest first. */
  readonly lastMoves?: readonly string[];
  /** The cells of lines that are one short. */
  readonly threatened?: readonly Cell[];
  /** An earlier moment, drawn small in place of the unused pieces. */
  readonly inset?: { readonly title: string; readonly layout: Layout; readonly step: Step } | undefined;
  /** What each step leads to, by `formatStep`. */
  readonly outcomes?: ReadonlyMap<string, Outcome>;
}

export type BoardSize = 'wide' | 'narrow' | 'small';

interface Mark {
  readonly sides: string;
  readonly paper: number;
}

const CELL_WIDTHS: Readonly<Record<BoardSize, number>> = { wide: 12, narrow: 8, small: 8 };
const ASCII_FRAME = { top: '+++', middle: '+++', bottom: '+++', across: '-', down: '|' };
const BOX_FRAME = { top: '┌┬┐', middle: '├┼┤', bottom: '└┴┘', across: '─', down: '│' };

export function shortOutcome(outcome: Outcome): string {
  return formatOutcome(outcome).replace(' in', '');
}

/** Each mark is a pair of characters as well as a colour. */
function markOf(cell: Cell, view: BoardView, winning: readonly Cell[], cursor: Step | undefined): Mark {
  const isIn = (cells: readonly Cell[] = []): boolean => cells.some((one) => sameCell(one, cell));
  if (cursor && !isPick(cursor) && isIn([cursor])) return { sides: '[]', paper: PAPER.cursor };
  if (isIn(winning)) return { sides: '**', paper: PAPER.winning };
  if (view.lastPlaced && isIn([view.lastPlaced])) return { sides: '><', paper: PAPER.last };
  if (isIn(view.threatened)) return { sides: '!!', paper: PAPER.threat };
  return { sides: '  ', paper: (cell[0] + cell[1]) % 2 ? PAPER.darkWood : PAPER.wood };
}

/** Under the cursor, an empty cell shows the piece in hand. */
function cellLines(cell: Cell, view: BoardView, { sides: [left, right] }: Mark, size: BoardSize, look: Look): string[] {
  const piece = pieceAt(view.layout.board, cell);
  const shown = piece ?? (left === '[' ? view.layout.piece : null);
  const outcome = view.outcomes?.get(formatStep(cell));
  const note = (width: number): string => centered(outcome ? shortOutcome(outcome) : '', width);
  if (size === 'small') return [left + (outcome ? note(6) : centered(piece ?? 'E', 6)) + right];
  if (size === 'narrow') {
    const picture =
      shown && !outcome ? standing(textPicture(shown, look), 2).map((row) => `  ${row} `) : [' '.repeat(8), note(8)];
    const code = left + centered(piece ?? 'E', 4) + right;
    return [...picture, look.color ? ` ${code} ` : centered(code.trim(), 8, '_')];
  }
  const rows = hasBlocks(look) ? 3 : 2;
  if (!shown || outcome) return [note(12), left + centered('E', 10) + right, ' '.repeat(12)].slice(0, rows);
  const picture = standing((hasBlocks(look) ? blockPicture : textPicture)(shown, look), rows);
  return picture.map((row, index) =>
    index === 1 ? `${left}${row} ${centered(piece ?? 'E', 4)}${right}` : ` ${row}      `,
  );
}

export function drawBoard(view: BoardView, size: BoardSize, cursor: Step | undefined, look: Look): string[] {
  const frame = look.unicode ? BOX_FRAME : ASCII_FRAME;
  const width = CELL_WIDTHS[size];
  const bar = onPaper(frame.down, PAPER.wood, look);
  const rule = ([left, joint, right]: string): string[] =>
    size === 'wide'
      ? [`  ${onPaper(left + INDEXES.map(() => frame.across.repeat(width)).join(joint) + right, PAPER.wood, look)}`]
      : [];
  const codeLine = { wide: 1, narrow: 2, small: 0 }[size];
  const winning = findWins(view.layout).flatMap(({ cells }) => cells);
  const rows = INDEXES.flatMap((row) => {
    const cells = CELLS.slice(4 * row, 4 * row + 4).map((cell) => {
      const mark = markOf(cell, view, winning, cursor);
      return cellLines(cell, view, mark, size, look).map((line) => onPaper(line, mark.paper, look));
    });
    const lines = cells[0].map(
      (_, line) => `${line === codeLine ? row : ' '} ${bar}${cells.map((cell) => cell[line]).join(bar)}${bar}`,
    );
    return row > 0 && !hasBlocks(look) ? [...rule(frame.middle), ...lines] : lines;
  });
  const header = `   ${INDEXES.map((col) => centered(String(col), width)).join(' ')} `;
  return [header, ...rule(frame.top), ...rows, ...rule(frame.bottom)];
}

/** Codes only, 21 columns wide, with the step marked. */
export function drawInset({ layout, step }: NonNullable<BoardView['inset']>, look: Look): string[] {
  const rows = INDEXES.map((row) => {
    const isHere = (col: number): boolean => !isPick(step) && sameCell(step, [row, col]);
    const cells = layout.board[row].map((piece, col) =>
      isHere(col)
        ? onPaper(`>${layout.piece}`, PAPER.last, look)
        : onPaper(` ${centered(piece ?? 'E', 4)}`, PAPER.wood, look),
    );
    return cells.join('') + onPaper(' ', PAPER.wood, look);
  });
  return isPick(step) ? [...rows, ` then ${step} was given`] : rows;
}
