/** Tells the steps in one line of a written game from the notes around them. */
import { fail, type Result } from '../../result.ts';
import { quote } from '../../text.ts';
import type { Step } from '../board.ts';
import { parseCell, parsePiece } from '../notation.ts';
import { isPiece } from '../piece.ts';

export interface StepWords {
  /** Pieces and cells as they were written, slips included. */
  readonly words: string[];
  /** All that follows the first word that is no step. */
  readonly note: string;
}

/** Far more than the longest game has. */
export const MOST_WORDS = 100;

const PIECE = '[bw][ts][sr][hs]';
const TWO_DIGITS = String.raw`(?:row )?\d[^\p{L}\d]*(?:col(?:umn)? )?\d(?![\p{L}\d])`;
const WORD = new RegExp(String.raw`player [12]|${PIECE}(?=\d)|${TWO_DIGITS}|[\p{L}\d]+(?:\?\p{L}+)*`, 'giu');
const FILLER = /^(at|on|to|and|then|you|the|computer|player [12]|puts?|place[sd]?|gave|gives?|pick(s|ed)?)$/i;
const LIKE_CELL = /^(row |\d$|\d\P{L}*\d$)/iu;
const LETTERED_CELL = /^([a-d][0-4]|[0-4][a-d])$/i;
const LIKE_PIECE = /^([bwtsrh]{3,5}$|\D[ts][sr][hs]$|[bw].[sr][hs]$|[bw][ts].[hs]$|[bw][ts][sr].$|[bw][ts][sr][hs])/i;
/** A short word that stands where a piece would, before a cell. */
const AS_PIECE = new RegExp(String.raw`^\p{L}{1,4} (at )?[0-3][ ,]?[0-3]\W*($|${PIECE})`, 'iu');
/** As in "BTSS would have been safer". */
const TALKED_ABOUT = /^\w+ (was|is|would|could|might)\b/i;

export function isLikeCell(word: string): boolean {
  return LIKE_CELL.test(word) || LETTERED_CELL.test(word);
}

/** A piece, or one with a slip in it. A vowel makes "wish" and "boss" plain words. */
export function isLikePiece(word: string): boolean {
  return LIKE_PIECE.test(word) && !/[aeiou]/.test(word);
}

export function stepWordsOf(text: string, isPickDue: boolean): StepWords {
  const words: string[] = [];
  let end = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (FILLER.test(word)) continue;
    const rest = text.slice(index);
    const last = words.at(-1);
    const mayBePick = last === undefined ? isPickDue : isLikeCell(last);
    const isPick = isLikePiece(word) ? !TALKED_ABOUT.test(rest) : mayBePick && AS_PIECE.test(rest);
    // A long number is a slip after a piece, and a date anywhere else.
    const isPlacement = isLikeCell(word) && (!/\d{3}/.test(word) || isPiece(last?.toUpperCase()));
    if (!(isPick || isPlacement) || words.length > MOST_WORDS) return { words, note: text.slice(end).trim() };
    words.push(word);
    end = index + word.length;
  }
  return { words, note: '' };
}

export function parseStepWord(word: string): Result<Step> {
  if (LETTERED_CELL.test(word)) {
    return fail(`${quote(word)} does not say which is the row; write two digits, the row first, such as 1 2`);
  }
  return isLikeCell(word) ? parseCell(word.replace(/\D/g, '')) : parsePiece(word.toUpperCase());
}
