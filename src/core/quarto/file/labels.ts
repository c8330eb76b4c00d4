import type { Side } from '../../names.ts';
import { FOUR_PROPERTIES } from '../rules/typing.ts';
import { type FileLine, withoutComment } from './lines.ts';
import { isFiller, isLikeCell, isLikePiece, MOST_WORDS } from './step-words.ts';

/** The words before a game's steps that say who made them, or what was done: "P1 gives", "Anna:", "select". */

/** A name may have a number, as in "Player 1:". */
const WORD = /\p{L}[\p{L}\p{M}\d]*(?: \d(?=:| \p{L}))?|\d/giu;
const PIECE_IN_WORDS = new RegExp(`^${FOUR_PROPERTIES}`, 'i');
const MOVE_NUMBER = /^\W*(?:(?:move|step|turn) )?\d\d?\W+(?=\p{L})/iu;
/** Where the other side's step may begin within a line. */
const PARTS = /(?<=[,;] ?)(?=\p{L})/u;
const MOST_WORDS_IN_LABEL = 4;

/** A part of a line that has a step, and the words before that. */
interface Lead {
  readonly words: readonly { readonly name: string; readonly start: number; readonly end: number }[];
  readonly hasPiece: boolean;
  /** A bare word before a cell may as well be a misspelt piece. */
  readonly isSure: boolean;
}

function leadOf(part: string): Lead | undefined {
  const from = MOVE_NUMBER.exec(part)?.[0].length ?? 0;
  const words: Lead['words'][number][] = [];
  for (const { 0: word, index } of part.matchAll(WORD)) {
    if (index < from) continue;
    const hasPiece = isLikePiece(word.split(' ')[0]) || PIECE_IN_WORDS.test(part.slice(index));
    const isSure = hasPiece || words.length > 1 || part.slice(from, index).includes(':');
    if (hasPiece || isLikeCell(word) || isLikeCell(word.split(' ')[0])) return { words, hasPiece, isSure };
    if (words.length === MOST_WORDS_IN_LABEL) break;
    words.push({ name: word.toLowerCase(), start: index, end: index + word.length });
  }
  return undefined;
}

/** In a game whose pieces mostly have labels, the first two are the sides', and so is any word that comes again. */
function labelWordsIn(lines: readonly (readonly Lead[])[]): Set<string> {
  const withPieces = lines.filter((leads) => leads.some(({ hasPiece }) => hasPiece));
  if (2 * withPieces.filter(([first]) => first.words.length > 0).length <= withPieces.length) return new Set();
  const inGame = lines.slice(lines.indexOf(withPieces[0])).flat().slice(0, MOST_WORDS);
  const sides = new Set(inGame.filter(({ isSure }) => isSure).flatMap(({ words }) => words[0]?.name ?? []));
  const all = inGame.flatMap(({ words }) => words.map(({ name }) => name));
  return new Set([...[...sides].slice(0, 2), ...all.filter((name, index) => all.indexOf(name) < index)]);
}

function withoutLabel(part: string, labelWords: ReadonlySet<string>): string {
  const words = leadOf(part)?.words ?? [];
  const other = words.findIndex(({ name }) => !labelWords.has(name) && !isFiller(name));
  const label = other < 0 ? words : words.slice(0, other);
  if (!label.some(({ name }) => labelWords.has(name))) return part;
  return part.slice(0, label[0].start) + part.slice(label[label.length - 1].end).replace(/^[\s:]+/, '');
}

export function withoutLabels(lines: readonly FileLine[]): FileLine[] {
  const partsOf = ({ text }: FileLine): string[] => withoutComment(text).split(PARTS, MOST_WORDS);
  const leads = lines.slice(0, MOST_WORDS).map((line) => partsOf(line).flatMap((part) => leadOf(part) ?? []));
  const labelWords = labelWordsIn(leads);
  if (labelWords.size === 0) return [...lines];
  return lines.map((line) => ({
    ...line,
    text: partsOf(line)
      .map((part) => withoutLabel(part, labelWords))
      .join(''),
  }));
}

const SIDE_OF_LABEL = [
  ['you', /^(you|me|i|p1|player 1)$/],
  ['computer', /^(computer|cpu|ai|bot|p2|player 2)$/],
] as const;
const GIVING = /^(gave|give|pick|select|cho|hand)/;

export interface StepLabel {
  readonly side: Side;
  /** The line says who placed a piece, and not who gave it. */
  readonly isPlacement: boolean;
}

/** What a line's label says of its first step. Undefined for a name, which does not say whose it is. */
export function labelIn(text: string): StepLabel | undefined {
  const [part] = withoutComment(text).split(PARTS, 1);
  const { words = [], hasPiece } = leadOf(part) ?? {};
  const [subject = '', ...rest] = words.map(({ name }) => name).filter((name) => name !== 'the');
  const side = SIDE_OF_LABEL.find(([, label]) => label.test(subject))?.[0];
  const hasCell = /\d/.test(part.slice(words.at(-1)?.end));
  return side && { side, isPlacement: !hasPiece || (hasCell && !rest.some((word) => GIVING.test(word))) };
}
