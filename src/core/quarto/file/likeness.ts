/** How much a line looks like a row. */
import { cellTokens, isCellToken, wordsOf } from '../rules/notation.ts';
import type { Candidate } from './tokens.ts';

function cellCount({ tokens }: Candidate): number {
  return tokens.filter(isCellToken).length;
}

export function isRow(candidate: Candidate): boolean {
  return candidate.tokens.length === 4 && cellCount(candidate) === 4;
}

/** A row, or one with a typo in it: a cell too few or too many, or one piece misspelt. */
export function resemblesRow({ tokens }: Candidate): boolean {
  const strays = tokens.filter((token) => !isCellToken(token));
  return Math.abs(tokens.length - 4) <= 1 && strays.length <= 1 && strays.every((stray) => stray.length === 4);
}

/** Whether a file of steps has a board too. A lone piece is then a pick, and a line of marks only divides. */
export function showsBoard(candidates: readonly Candidate[]): boolean {
  const isPartOfBoard = (line: Candidate): boolean =>
    String(line.tokens) === 'E' || (resemblesRow(line) && /[a-z]/i.test(line.text));
  return candidates.some(isPartOfBoard) || candidates.filter(isRow).length === 4;
}

/** How sure it is that a line was meant as a row. The E in a title's word is no cell. */
function likenessOf(candidate: Candidate): number {
  if (cellCount(candidate) === 0) return 0;
  if (resemblesRow(candidate)) return 2;
  const hasCellWord = wordsOf(candidate.text).some((word) => cellTokens(word).every(isCellToken));
  return hasCellWord || cellCount(candidate) >= 3 ? 1 : 0;
}

/** With no four good rows, the lines that were most likely meant, so that a message can blame one. */
export function likeliestRows(all: readonly Candidate[]): Candidate[] {
  const candidates = all.filter(({ tokens }) => tokens.length > 0);
  const likeness = candidates.map(likenessOf);
  const scores = likeness.map(
    (first, start) => first && likeness.slice(start, start + 4).reduce((sum, next) => sum + next),
  );
  const best = scores.reduce((top, score, start) => (score > scores[top] ? start : top), 0);
  return scores[best] > 0 ? candidates.slice(best, best + 4) : [];
}

/** Among rows that use E, a row of dots is no row. But then a list of spare pieces could take its place. */
export function lostRows(candidates: readonly Candidate[], rows: readonly Candidate[]): Candidate[] {
  const isBlankRow = ({ text, tokens }: Candidate): boolean => tokens.length === 0 && /^(\. ?){4}$/.test(text);
  const lost = candidates.filter((line) => isBlankRow(line) && line.number < rows[3].number);
  const mayBeSpare = !rows[3].tokens.includes('E');
  return mayBeSpare && lost.length < 3 ? lost : [];
}
