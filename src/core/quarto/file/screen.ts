/** What a pasted screen says around its board: the rules, and the piece in hand. */

import { isOver, unusedPieces } from '../rules/board.ts';
import type { Rules } from '../rules/pieces.ts';
import type { FileLine, KeyLine } from './lines.ts';
import type { FoundBoard } from './rows.ts';
import { screenRowOf } from './tokens.ts';

const NAMES_HAND =
  /In hand: (\w{4})|(?:gives you|is placing) (\w{4})|place (\w{4}) \(row column\)|pick a piece (?:for the|for your|to give)/gi;

export const TRAY_TITLE = 'Still to give';

/** A board of pictures is all colour, which a paste loses. What is left of it could pass for rows or moves. */
export function isPastedPicture(lines: readonly FileLine[]): boolean {
  const hasPart = ({ typed }: FileLine): boolean =>
    typed.includes(TRAY_TITLE) || (/[▀-▟]/.test(typed) && /\w/.test(typed));
  return lines.some(hasPart) && !lines.some(screenRowOf);
}

export function screenRules(lines: readonly FileLine[], firstRow: number): KeyLine[] {
  const heading = lines.find(
    ({ number, text }) => text.includes('Rules: squares.') || (number < firstRow && /squares rule/i.test(text)),
  );
  return heading ? [{ ...heading, key: 'rules', value: 'squares' }] : [];
}

/** The last word on it counts. A prompt above the board is from an earlier moment. */
export function screenPiece(lines: readonly FileLine[], found: FoundBoard, rules: Rules): KeyLine | undefined {
  const { board, lineNumbers } = found;
  const fresh = lines.filter(({ number, text }) => number >= lineNumbers[0] || text.includes('In hand:'));
  const last = fresh.flatMap(({ text }) => [...text.matchAll(NAMES_HAND)]).at(-1);
  const piece = unusedPieces(board).find((unused) => last?.includes(unused));
  if (!piece || isOver({ board, rules })) return undefined;
  return { number: lineNumbers[0], text: '', typed: '', key: 'piece', value: piece.toLowerCase() };
}
