/** A number as the word that friends send, with its checksum, and such words as a chat passes them on. */

import { fail, ok, type Result } from '../result.ts';
import { quote, tidy } from '../text.ts';

/** A code is `Q`, a version, a number and a checksum. */
const START = 'Q1';
/** Without I, L, O and U, which are misread, or make words. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHECK_LENGTH = 6;
/** A prime of six digits, so that a wrong digit always shows. */
const CHECK_PRIME = 1_073_741_789n;
const LONGEST_CODE = 40;
/** No move and no word starts like this. */
const LIKE_A_CODE = /^Q\d\w{4}/;
/** No chat has more words that start like a code, and each costs a search for its end. */
const MOST_STARTS = 200;
const SHORTEST_CODE = 9;

export const DAMAGED = fail('that code is damaged or cut short; ask your friend to send it again');

export function inDigits(number: bigint): string {
  return [...number.toString(32)].map((digit) => DIGITS[Number.parseInt(digit, 32)]).join('');
}

export function formatWord(number: bigint): string {
  return START + inDigits(number) + inDigits((number * 31n + 1n) % CHECK_PRIME).padStart(CHECK_LENGTH, '0');
}

/** Undefined unless the checksum holds. */
function numberOf(code: string): bigint | undefined {
  const digits = [...code.slice(START.length, -CHECK_LENGTH)];
  const number = digits.reduce((sum, digit) => 32n * sum + BigInt(Math.max(0, DIGITS.indexOf(digit))), 0n);
  return formatWord(number) === code ? number : undefined;
}

/** A word that starts like a code. `whole` is the code that it makes, alone or with the next words, since a chat may have broken it. */
interface Start {
  readonly word: string;
  readonly whole: string | undefined;
  /** With the words after it. */
  readonly longest: string;
}

function startsIn(text: string): Start[] {
  const words =
    tidy(text)
      .toUpperCase()
      .match(/[A-Z\d]+/g) ?? [];
  // With I or L for its 1, only a long word with a digit is no ordinary word.
  const isStart = (word: string): boolean => /^Q\d|^Q[IL](?=.*\d).{8}/.test(word);
  const starts = words.flatMap((word, index) => (isStart(word) ? index : [])).slice(-MOST_STARTS);
  return starts.map((start) => {
    const joined = [words[start]];
    for (const word of words.slice(start + 1, start + LONGEST_CODE)) joined.push(joined.at(-1) + word);
    const codes = joined.map((code) =>
      code
        .slice(0, LONGEST_CODE + 1)
        .replaceAll('O', '0')
        .replace(/[IL]/g, '1'),
    );
    return {
      word: codes[0],
      whole: [...new Set(codes)].find((code) => numberOf(code) !== undefined),
      longest: codes[codes.length - 1],
    };
  });
}

/** The whole codes in a text, in their order. If the last is damaged, it alone is given, since it was most likely meant. */
export function codesIn(text: string): string[] {
  const starts = startsIn(text);
  const last = starts.findLast(({ word, whole }) => whole ?? (word.startsWith(START) && word.length >= SHORTEST_CODE));
  return last && !last.whole ? [last.word] : [...new Set(starts.flatMap(({ whole }) => whole ?? []))];
}

/** Finds the codes within whatever a chat has put around them. */
export function parseWords(text: string): Result<bigint[]> {
  const numbers = codesIn(text).flatMap((code) => numberOf(code) ?? []);
  if (numbers.length > 0) return ok(numbers);
  const starts = startsIn(text);
  if (starts.length === 0) return fail(`${quote(text)} is not the code of a game; a code starts with ${START}`);
  if (starts.some(({ word }) => word.startsWith(START))) return DAMAGED;
  return fail('that code is damaged, or comes from a newer gridgames, which you would need too');
}

/**
 * The line, if it has a code in it, whole or damaged.
 * A chat may have broken a code in two, so the line can also be the rest of the `last` one.
 */
export function codeIn(line: string, last: string = ''): string | undefined {
  const joined = `${last} ${line}`;
  if (parseWords(line).ok) return line;
  if (last && !parseWords(last).ok && parseWords(joined).ok) return joined;
  return startsIn(line).some(({ word, longest }) => word.length > START.length && LIKE_A_CODE.test(longest))
    ? line
    : undefined;
}
