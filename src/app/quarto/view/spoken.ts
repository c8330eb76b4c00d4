/** The piece game's board in sentences: all of it, one line of it, or what has changed. */

import { sharesOf } from '../../../core/quarto/method/facts.ts';
import { type Layout, pieceAt, piecesLeft } from '../../../core/quarto/rules/board.ts';
import { formatCell } from '../../../core/quarto/rules/notation.ts';
import { CELLS, INDEXES, type Line, type Piece, STANDARD } from '../../../core/quarto/rules/pieces.ts';
import { listed, sentence } from '../../../core/text.ts';
import { layoutShown, type QuartoBoard } from './board.ts';
import { describePiece } from './words.ts';

/** More new pieces than this are easier to follow row by row. */
const MOST_NEW_PIECES = 3;
const HANDING = '(?:over|gives?|giving|you|hand:) ';

function describeCells({ board }: Layout, { name, cells }: Line, nameOf: (piece: Piece) => string = String): string {
  const pieces = cells.map((cell) => pieceAt(board, cell)).map((piece) => (piece ? nameOf(piece) : 'empty'));
  return sentence(`${name.replace('the ', '')}: ${pieces.join('; ')}`);
}

function describeRows(layout: Layout, nameOf?: (piece: Piece) => string): string[] {
  const rows = STANDARD.lines.slice(0, INDEXES.length).map((line) => describeCells(layout, line, nameOf));
  return [...rows, `The unused pieces are: ${piecesLeft(layout).join(', ') || 'none'}.`];
}

/** Nothing, if what is `said` with the board has spelled the piece out already. */
function describeHand({ piece }: Layout, said: string): string[] {
  return piece && !said.includes(describePiece(piece)) ? [`In hand: ${describePiece(piece)}.`] : [];
}

/** For `board words`. */
export function spellLayout(layout: Layout): string[] {
  const order = 'Each row goes from column 0 on the left to column 3 on the right.';
  return [...describeHand(layout, ''), order, ...describeRows(layout, describePiece)];
}

export function describeLayout(layout: Layout, said: string): string[] {
  return [...describeHand(layout, said), ...describeRows(layout)];
}

/** A piece that has come into the hand is spelled out where a line hands it over. */
export function withHandSpelled({ piece }: Layout, lines: readonly string[]): readonly string[] {
  if (!piece || lines.join().includes(describePiece(piece))) return lines;
  const handing = new RegExp(`(?<=${HANDING})${piece}`, 'i');
  const index = lines.findIndex((line) => handing.test(line));
  return index < 0 ? lines : lines.with(index, lines[index].replace(handing, describePiece(piece)));
}

/** All of the change that is not `said` anyway. Undefined if the board has become another. */
export function describeLayoutChange(known: Layout, now: Layout, said: string): string[] | undefined {
  const changed = CELLS.filter((cell) => pieceAt(known.board, cell) !== pieceAt(now.board, cell));
  const placed = changed.filter((cell) => pieceAt(now.board, cell));
  if (placed.length > MOST_NEW_PIECES || known.rules !== now.rules) return undefined;
  const emptied = changed.filter((cell) => !placed.includes(cell)).map(formatCell);
  const lines = emptied.length > 0 ? [`${listed(emptied)} ${emptied.length > 1 ? 'are' : 'is'} empty again.`] : [];
  for (const cell of placed) {
    const piece = pieceAt(now.board, cell);
    // The piece that was in hand may be just "it".
    const saying = `${piece === known.piece ? '' : `${piece} `}at ${formatCell(cell)}`;
    if (!new RegExp(saying, 'i').test(said)) lines.push(`${piece} is at ${formatCell(cell)}.`);
  }
  if (known.piece && !now.piece && piecesLeft(now).includes(known.piece)) lines.push(`${known.piece} is unused again.`);
  return known.piece === now.piece ? lines : [...lines, ...describeHand(now, said)];
}

/** `name` is such as `row 1` or `diagonal`. What it shares is said only where the board shows that. */
export function describePieceLine(board: QuartoBoard, name: string): string | undefined {
  const index = STANDARD.lines.findIndex((line) => line.name.replace('the ', '') === name);
  if (index < 0) return undefined;
  const layout = layoutShown(board);
  const cells = describeCells(layout, STANDARD.lines[index]);
  const [{ size, shared }] = sharesOf(layout, [STANDARD.lines[index]]);
  if (size === 0 || !(board.shares ?? board.guide)) return cells;
  return `${cells} It shares ${shared.length > 0 ? listed(shared) : 'nothing that can still win'}.`;
}
