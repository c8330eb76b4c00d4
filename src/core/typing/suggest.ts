import { distance } from 'fastest-levenshtein';
import { type Failure, fail } from '../result.ts';

const LONGEST_WORD = 12;

function sortedLetters(word: string): string {
  return [...word].sort().join('');
}

/** Swapped letters are the likeliest typo, so they beat a candidate that differs in one letter. */
function gap(typed: string, candidate: string): number {
  const edits = distance(typed, candidate);
  return edits <= 2 && sortedLetters(typed) === sortedLetters(candidate) ? edits / 4 : edits;
}

/** The candidate that a word is a typo of, if any. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  if (word.length < 2 || word.length > LONGEST_WORD) return undefined;
  const typed = word.toLowerCase();
  const [best] = candidates
    .map((candidate) => ({ candidate, gap: gap(typed, candidate.toLowerCase()) }))
    .sort((one, other) => one.gap - other.gap);
  return best && best.gap <= (typed.length > 5 ? 2 : 1) ? best.candidate : undefined;
}

export function guessing(cause: string, meant: string): Failure {
  return { ...fail(`${cause}; did you mean ${meant}?`), hasGuess: true };
}

/** The cause, with a guess for a near miss and the general advice otherwise. */
export function advising(cause: string, word: string, candidates: readonly string[], general: string): Failure {
  const near = nearest(word, candidates);
  return near ? guessing(cause, near) : fail(`${cause}; ${general}`);
}
