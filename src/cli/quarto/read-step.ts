import { emptyCells, pieceAt, unusedPieces } from '../../core/quarto/board.ts';
import { faultOf, formatCell, parseCell, parsePiece } from '../../core/quarto/notation.ts';
import type { Step, Turn } from '../../core/quarto/turn.ts';
import { fail, type Result } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { nearest } from '../terminal/suggest.ts';

function readPick({ board }: Turn, line: string): Result<Step> {
  const unused = unusedPieces(board);
  const piece = parsePiece(line);
  if (!piece.ok) {
    if (parseCell(line).ok) return fail(`it is your turn to pick, not to place; type a piece, such as ${unused[0]}`);
    const near = nearest(line, unused);
    return near ? fail(`${quote(line)} is not a piece; did you mean ${near}?`) : piece;
  }
  const fault = faultOf(board, piece.value);
  return fault ? fail(`${fault}; pick an unused piece, such as ${unused[0]}`) : piece;
}

function readPlacement({ board, piece }: Turn, line: string): Result<Step> {
  const free = formatCell(emptyCells(board)[0]);
  if (parsePiece(line).ok) return fail(`first place ${piece}: type a row and a column, such as ${free}`);
  const cell = parseCell(line);
  const occupant = cell.ok && pieceAt(board, cell.value);
  return occupant
    ? fail(`${formatCell(cell.value)} is taken by ${occupant}; choose a cell marked E, such as ${free}`)
    : cell;
}

/** A typed pick or placement, whichever is due. */
export function readStep(turn: Turn, line: string): Result<Step> {
  return turn.piece ? readPlacement(turn, line) : readPick(turn, line);
}
