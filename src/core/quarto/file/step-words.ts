/** Tells the steps in one line of a written game from the notes around them. */

import { fail, ok, type Result } from '../../result.ts';
import type { Step } from '../rules/board.ts';
import { notACell, notAPiece, parseCell, wordsOf } from '../rules/notation.ts';
import { isPiece, TRAITS } from '../rules/pieces.ts';
import { countTraits, FOUR_PROPERTIES, readWords } from '../rules/typing.ts';
import { asTyped, type FileLine, quoteTyped } from './lines.ts';

export interface StepWords {
  /** Pieces and cells as they were written, typos included. A piece in words has become its code. */
  readonly words: string[];
  /** All that follows the first word that is no step. */
  readonly note: string;
}

/** Far more than the longest game has. */
export const MOST_WORDS = 100;

const PIECE = '[bw][ts][sr][hs]';
const TWO_DIGITS = String.raw`(?:row )?\d[^\p{L}\d]*(?:col(?:umn)? )?\d(?![\p{L}\d])`;
const WORD = new RegExp(
  String.raw`player [12]|${FOUR_PROPERTIES}|${PIECE}(?=\d)|${TWO_DIGITS}|[\p{L}\d]+(?:\?\p{L}+)*`,
  'giu',
);
const FILLER =
  /^(at|on|to|and|then|you|me|the|computer|player [12]|puts?|place[sd]?|gave|gives?|chose|chooses?|(pick|select|play|hand)(s|ed)?|over)$/i;
const LIKE_CELL = /^(row |\d$|\d\P{L}*\d$)/iu;
const LETTERED_CELL = /^([a-d][0-4]|[0-4][a-d])$/i;
const LIKE_PIECE = /^([bwtsrh]{3,5}$|\D[ts][sr][hs]$|[bw].[sr][hs]$|[bw][ts].[hs]$|[bw][ts][sr].$|[bw][ts][sr][hs])/i;
/** A short word that stands where a piece would, before a cell. */
const AS_PIECE = new RegExp(String.raw`^\p{L}{1,4} (at )?[0-3][ ,]?[0-3]\W*($|${PIECE})`, 'iu');
/** As in "BTSS would have been safer". */
const TALKED_ABOUT = /^ (was|is|would|could|might)\b/i;
const CELL_FOLLOWS = /^\W*((at|on|to) )?(row )?\d/i;
export const RESULT = /^(1 ?\p{Pd} ?0|0 ?\p{Pd} ?1)$/u;
/** The words up to the first cell, that cell, and the rest. */
const NOTE_PARTS = new RegExp(String.raw`^[\W\d]*(\D*?)(?:(${TWO_DIGITS})(.*))?$`, 'iu');
/** A short word such as "Week" or "No" is no misspelt piece. After the last move, neither is "Wk". */
const PLAIN_WORD = /[aeiou]/i;
const OTHER_LETTER = /[^bwtsrh]/i;

export function isFiller(word: string): boolean {
  return FILLER.test(word);
}

export function isLikeCell(word: string): boolean {
  return LIKE_CELL.test(word) || LETTERED_CELL.test(word);
}

/** A piece, or one with a typo in it. A vowel makes "wish" and "boss" plain words. */
export function isLikePiece(word: string): boolean {
  return LIKE_PIECE.test(word) && !/[aeiou]/.test(word);
}

/** Whether a line begins with a word that only a note would, as in "Week 12". */
export function beginsAsNote(text: string, isAfterMoves: boolean): boolean {
  const [word = ''] = /\p{L}+/u.exec(text) ?? [];
  return !LIKE_PIECE.test(word) && !/^[bw][ts]/i.test(word) && (isAfterMoves ? OTHER_LETTER : PLAIN_WORD).test(word);
}

/** Without a cell after it, a piece in words only describes one, unless it is unused and can be picked now. */
function codeOfWords(word: string, after: string, before: readonly string[]): string | undefined {
  const piece = readWords(word);
  if (!piece.ok) return undefined;
  const isPick = !isLikePiece(before.at(-1) ?? '') && !before.some((step) => step.toUpperCase() === piece.value);
  return isPick || CELL_FOLLOWS.test(after) ? piece.value : undefined;
}

/** `earlier` has the steps before this text. With `isPickDue`, any short word before a cell is taken for a piece. */
export function stepWordsOf(text: string, earlier: readonly string[], isPickDue: boolean): StepWords {
  const words: string[] = [];
  let end = 0;
  for (const { 0: written, index } of text.matchAll(WORD)) {
    if (isFiller(written)) continue;
    const after = text.slice(index + written.length);
    const word = codeOfWords(written, after, [...earlier, ...words]) ?? written;
    const last = words.at(-1);
    const mayBePick = last === undefined ? isPickDue : isLikeCell(last);
    const isPick = isLikePiece(word) ? !TALKED_ABOUT.test(after) : mayBePick && AS_PIECE.test(word + after);
    // A long number is a typo after a piece, and a date anywhere else.
    const isPlacement = isLikeCell(word) && (!/\d{3}/.test(word) || isPiece(last?.toUpperCase()));
    if (!(isPick || isPlacement) || words.length > MOST_WORDS) return { words, note: text.slice(end).trim() };
    words.push(word);
    end = index + written.length;
  }
  return { words, note: '' };
}

/**
 * The words of what reads like a piece in words, but has one that is lost or not known. The fewer of them are
 * properties, the more must the rest be like a move.
 */
export function misreadPieceIn(note: string, isNumbered: boolean): string[] | undefined {
  const [, before, cell, after] = NOTE_PARTS.exec(note) ?? [];
  const all = wordsOf(before ?? '').filter((word) => !isFiller(word));
  const words = all.slice(-TRAITS.length);
  const known = countTraits(words);
  if (readWords(words.join(' ')).ok) return undefined;
  if (!cell) return known === 3 && all.length <= TRAITS.length + 1 ? words : undefined;
  const endsWithCell = /\p{L}/u.test(after) ? isLikePiece(wordsOf(after)[0]) : !RESULT.test(cell);
  const hasFour = all.length === TRAITS.length && (known > 0 || isNumbered);
  return known >= 3 || (endsWithCell && (known === 2 || hasFour)) ? words : undefined;
}

export function parseStepWord(step: FileLine): Result<Step> {
  if (LETTERED_CELL.test(step.text)) {
    return fail(`${quoteTyped(step)} does not say which is the row; write two digits, the row first, such as 1 2`);
  }
  const digits = step.text.replace(/\D/g, '');
  const code = step.text.toUpperCase();
  if (isLikeCell(step.text)) return digits.length === 2 ? parseCell(digits) : notACell(asTyped(step));
  return isPiece(code) ? ok(code) : notAPiece(code, asTyped(step));
}
