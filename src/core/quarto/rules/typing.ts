/** What people type at the piece game's prompts. Whether a step is legal is for the game to say. */

import type { TypedSteps } from '../../play/update.ts';
import { fail, ok, type Result } from '../../result.ts';
import { listed, quote } from '../../text.ts';
import { advising, guessing, nearest } from '../../typing/suggest.ts';
import { type Layout, piecesLeft, type Step } from './board.ts';
import { parseCell, parsePiece, wordsOf } from './notation.ts';
import { type Piece, type Property, TRAITS } from './pieces.ts';

/** What the wooden game calls them. */
const SYNONYMS: Readonly<Record<string, Property>> = {
  dark: 'black',
  light: 'white',
  large: 'tall',
  big: 'tall',
  small: 'short',
  circular: 'round',
  circle: 'round',
};
const PROPERTIES: readonly string[] = [...TRAITS.flatMap(({ properties }) => properties), ...Object.keys(SYNONYMS)];
const PROPERTY = `(?:${PROPERTIES.join('|')})`;
export const FOUR_PROPERTIES = String.raw`(?:${PROPERTY}[ ,/-]+){3}${PROPERTY}\b`;
export const CELL_AND_MORE = /^([([]? ?\d ?[,;]? ?\d ?[)\]]?)[ ,;]*(\p{L}.*)$/u;

export function isProperty(word: string): boolean {
  return PROPERTIES.includes(word.toLowerCase());
}

/** How many of the four traits these words speak of. */
export function countTraits(words: readonly string[]): number {
  const named = words
    .map((word) => word.toLowerCase())
    .map((word) => (Object.hasOwn(SYNONYMS, word) ? SYNONYMS[word] : word));
  return TRAITS.filter(({ properties }) => properties.some((property) => named.includes(property))).length;
}

/** Four properties in any order, such as `black tall round hollow`. */
export function readWords(text: string): Result<Piece> {
  const stray = wordsOf(text).find((word) => !isProperty(word));
  if (stray) return advising(`${quote(stray)} is not a property`, stray, PROPERTIES, 'try black tall round hollow');
  const words = wordsOf(text.toLowerCase()).map((word) => SYNONYMS[word] ?? word);
  let code = '';
  for (const { letters, properties } of TRAITS) {
    const named = properties.filter((property) => words.includes(property));
    if (named.length !== 1) return fail(`a piece is either ${listed(properties, 'or')}; say which`);
    code += letters[named[0] === properties[0] ? 0 : 1];
  }
  return ok(code as Piece);
}

export function readPiece(layout: Layout, text: string): Result<Piece> {
  if (wordsOf(text).some(isProperty)) return readWords(text);
  const piece = parsePiece(text);
  const near = piece.ok ? undefined : nearest(text, piecesLeft(layout));
  return near ? guessing(`${quote(text)} is not a piece`, near) : piece;
}

/** `row 1 column 2`, in either order, becomes `1 2`. */
export function withPlainCell(line: string): string {
  return line
    .replace(/\brow ?(\d)[ ,]*col(?:umn)? ?(\d)/i, '$1 $2')
    .replace(/\bcol(?:umn)? ?(\d)[ ,]*row ?(\d)/i, '$2 $1');
}

/** A pick, a placement, or a placement with the next pick. */
export function readSteps(layout: Layout, typed: string): Result<TypedSteps<Step>> {
  const line = withPlainCell(typed);
  const [, first = line, second] = CELL_AND_MORE.exec(line) ?? [];
  const cell = parseCell(first);
  const piece = readPiece(layout, second ?? line);
  if (cell.ok && second) {
    return ok(piece.ok ? { steps: [cell.value, piece.value] } : { steps: [cell.value], fault: piece.error });
  }
  if (cell.ok) return ok({ steps: [cell.value] });
  if (piece.ok && !second) return ok({ steps: [piece.value] });
  return layout.piece || piece.ok ? cell : piece;
}
