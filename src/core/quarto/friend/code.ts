/** A game with a friend as one word: `Q`, a version, the game as one number, and a checksum. */

import { DEFAULT_LEVEL, RULES_NAMES } from '../../names.ts';
import { otherSeat, type Seat } from '../../play/game.ts';
import { current, extended } from '../../play/round.ts';
import { update } from '../../play/update.ts';
import { fail, ok, type Result } from '../../result.ts';
import { quote } from '../../text.ts';
import { bareCode } from '../../typing/pasted-code.ts';
import { emptyLayout } from '../board.ts';
import { newQuartoRound, type QuartoRound } from '../game.ts';
import { RULES, type Rules } from '../rules.ts';
import { type Side, seatsAgainst } from '../seats.ts';
import { legalSteps, sameStep } from '../state.ts';

const START = 'Q1';
/** Without I, L, O and U, which are misread, or make words. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHECK_LENGTH = 6;
/** A prime of six digits, so that a wrong digit always shows. */
const CHECK_PRIME = 1_073_741_789n;
const LONGEST_CODE = 40;
const MOST_STEPS = 32;
const RESIGNERS = [undefined, 'first', 'second'] as const;
const DAMAGED = fail('that code is damaged or cut short; ask your friend to send it again');

/** Each game has a number below this as its seed, which tells it from another with the same steps. */
export const GAME_NUMBERS = 32_768;

export function friendRound(rules: Rules, number: number, starter: Side): QuartoRound {
  const seats = seatsAgainst('friend', starter);
  return newQuartoRound(emptyLayout(rules), { level: DEFAULT_LEVEL, seed: String(number % GAME_NUMBERS), seats });
}

export function resignerOf({ ending }: QuartoRound): Seat | undefined {
  return ending?.gaveUp && ending.winner ? otherSeat(ending.winner) : undefined;
}

function inDigits(number: bigint): string {
  return [...number.toString(32)].map((digit) => DIGITS[Number.parseInt(digit, 32)]).join('');
}

export function formatCode(round: QuartoRound): string {
  const { states, steps, settings } = round;
  const parts: [value: number, range: number][] = [
    [Number(settings.seed) || 0, GAME_NUMBERS],
    [RULES_NAMES.indexOf(states[0].rules.name), RULES_NAMES.length],
    [RESIGNERS.indexOf(resignerOf(round)), RESIGNERS.length],
    [steps.length, MOST_STEPS + 1],
  ];
  for (const [index, step] of steps.entries()) {
    const legal = legalSteps(states[index]);
    parts.push([legal.findIndex((one) => sameStep(one, step)), legal.length]);
  }
  const number = parts.reduceRight((sum, [value, range]) => sum * BigInt(range) + BigInt(value), 0n);
  return START + inDigits(number) + inDigits((number * 31n + 1n) % CHECK_PRIME).padStart(CHECK_LENGTH, '0');
}

function unpacked(digits: string): QuartoRound {
  let number = [...digits].reduce((sum, digit) => 32n * sum + BigInt(Math.max(0, DIGITS.indexOf(digit))), 0n);
  const take = (range: number): number => {
    const value = Number(number % BigInt(range));
    number /= BigInt(range);
    return value;
  };
  const game = take(GAME_NUMBERS);
  let round = friendRound(RULES[RULES_NAMES[take(RULES_NAMES.length)]], game, 'you');
  const resigner = RESIGNERS[take(RESIGNERS.length)];
  for (let left = take(MOST_STEPS + 1); left > 0 && !round.ending; left--) {
    const legal = legalSteps(current(round));
    round = extended(round, [legal[take(legal.length)]]).round;
  }
  return resigner ? update(round, { kind: 'resign', seat: resigner }).round : round;
}

export function seatedAt(seat: Seat, round: QuartoRound): QuartoRound {
  const seats = seatsAgainst('friend', seat === 'first' ? 'you' : 'computer');
  return { ...round, settings: { ...round.settings, seats } };
}

/** The game as its reader has it: the one who is to act or, once it has ended, who did not end it. */
export function parseCode(text: string): Result<QuartoRound> {
  const code = bareCode(text);
  if (!/^Q\d/.test(code)) return fail(`${quote(text)} is not the code of a game; a code starts with ${START}`);
  if (!code.startsWith(START))
    return fail('that code is damaged, or comes from a newer gridgames, which you would need too');
  if (code.length > LONGEST_CODE) return DAMAGED;
  const round = unpacked(code.slice(START.length, -CHECK_LENGTH));
  // A game has only one code, so this checks the digits, the checksum and the length at once.
  if (formatCode(round) !== code) return DAMAGED;
  const { seat } = current(round);
  return ok(seatedAt(round.ending ? otherSeat(resignerOf(round) ?? seat) : seat, round));
}
