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
const BEFORE_CODE = /^.*\b(?:send ?:|message )/i;
const AROUND_CODE = /[\s\p{P}`<>]/gu;

export const DAMAGED = fail('that code is damaged or cut short; ask your friend to send it again');

function inDigits(number: bigint): string {
  return [...number.toString(32)].map((digit) => DIGITS[Number.parseInt(digit, 32)]).join('');
}

export function formatWord(number: bigint): string {
  return START + inDigits(number) + inDigits((number * 31n + 1n) % CHECK_PRIME).padStart(CHECK_LENGTH, '0');
}

/** Undoes what a chat may have made of it. */
function bare(text: string): string {
  return tidy(text).replace(BEFORE_CODE, '').replace(AROUND_CODE, '').toUpperCase();
}

export function parseWord(text: string): Result<bigint> {
  const code = bare(text);
  if (!/^Q\d/.test(code)) return fail(`${quote(text)} is not the code of a game; a code starts with ${START}`);
  if (!code.startsWith(START))
    return fail('that code is damaged, or comes from a newer gridgames, which you would need too');
  if (code.length > LONGEST_CODE) return DAMAGED;
  const digits = [...code.slice(START.length, -CHECK_LENGTH)];
  const number = digits.reduce((sum, digit) => 32n * sum + BigInt(Math.max(0, DIGITS.indexOf(digit))), 0n);
  return formatWord(number) === code ? ok(number) : DAMAGED;
}

/**
 * The code that a line is meant as, whole or damaged. No move and no word starts like one.
 * A chat may have broken a code in two, so the line can also be the rest of the `last` one.
 */
export function codeIn(line: string, last: string = ''): string | undefined {
  if (last && !parseWord(last).ok && parseWord(last + line).ok) return last + line;
  return /^Q\d\w{4}/.test(bare(line)) ? line : undefined;
}
