/** What people type at the piece game's prompts. Whether a step is legal is for the game to say. */

import { fail, ok, type Result } from '../result.ts';
import { quote } from '../text.ts';
import { nearest } from '../typing/suggest.ts';
import { type Layout, piecesLeft } from './board.ts';
import { parseCell, parsePiece } from './notation.ts';
import type { Step } from './state.ts';

export function readSteps(layout: Layout, line: string): Result<Step[]> {
  const [piece, cell] = [parsePiece(line), parseCell(line)];
  if (piece.ok) return ok([piece.value]);
  if (cell.ok) return ok([cell.value]);
  if (layout.piece) return cell;
  const near = nearest(line, piecesLeft(layout));
  return near ? fail(`${quote(line)} is not a piece; did you mean ${near}?`) : piece;
}
