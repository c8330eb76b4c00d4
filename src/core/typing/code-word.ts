/** A friend's code as a word: `Q`, a version, a number and a checksum. The main menu needs this, and so it knows no game. */

import { fail, ok, type Result } from '../result.ts';
import { quote, tidy } from '../text.ts';

const START = 'Q1';
/** Without I, L, O and U, which are misread, or make words. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHECK_LENGTH = 6;
/** A prime of six digits, so that a wrong digit always shows. */
const CHECK_PRIME = 1_073_741_789n;
const LONGEST_CODE = 40;
/** No move and no word starts like this. */
const LIKE_A_CODE = /^Q\d\w{4}/;
/** No chat line has more words that start like a code, and each costs a search for its end. */
const MOST_STARTS = 20;

export const DAMAGED = fail('that code is damaged or cut short; ask your friend to send it again');

function inDigits(number: bigint): string {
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

/** Each word that starts like a code, alone and joined to the next ones, since a chat may have broken it. */
function candidatesIn(text: string): string[] {
  const words =
    tidy(text)
      .toUpperCase()
      .match(/[A-Z\d]+/g) ?? [];
  // With I or L for its 1, only a long word with a digit is no ordinary word.
  const isStart = (word: string): boolean => /^Q\d|^Q[IL](?=.*\d).{8}/.test(word);
  const starts = words.flatMap((word, index) => (isStart(word) ? index : [])).slice(0, MOST_STARTS);
  return starts.flatMap((start) => {
    const joined = [words[start]];
    for (const word of words.slice(start + 1, start + LONGEST_CODE)) joined.push(joined.at(-1) + word);
    return joined.map((code) =>
      code
        .slice(0, LONGEST_CODE + 1)
        .replaceAll('O', '0')
        .replace(/[IL]/g, '1'),
    );
  });
}

/** Finds the code within whatever a chat has put around it. */
export function parseWord(text: string): Result<bigint> {
  const candidates = candidatesIn(text);
  if (candidates.length === 0) return fail(`${quote(text)} is not the code of a game; a code starts with ${START}`);
  const numbers = [...new Set(candidates.flatMap((code) => numberOf(code) ?? []))];
  if (numbers.length > 1) return fail('that line has two different codes; paste only the one that you mean');
  if (numbers.length === 1) return ok(numbers[0]);
  if (candidates.some((code) => code.startsWith(START))) return DAMAGED;
  return fail('that code is damaged, or comes from a newer gridgames, which you would need too');
}

/**
 * The line, if it has a code in it, whole or damaged.
 * A chat may have broken a code in two, so the line can also be the rest of the `last` one.
 */
export function codeIn(line: string, last: string = ''): string | undefined {
  const joined = `${last} ${line}`;
  const hasOwnCode = candidatesIn(line).some((code) => LIKE_A_CODE.test(code));
  if (hasOwnCode && parseWord(line).ok) return line;
  if (last && !parseWord(last).ok && parseWord(joined).ok) return joined;
  return hasOwnCode ? line : undefined;
}
