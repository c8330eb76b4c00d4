/** A game with a friend as one number, which its code spells. */

import { DEFAULT_LEVEL, RULES_NAMES, type Side } from '../../names.ts';
import { current, extended, otherSeat, type Seat } from '../../play/round.ts';
import { update } from '../../play/update.ts';
import { allOf, fail, ok, type Result } from '../../result.ts';
import { DAMAGED, formatWord, parseWords } from '../../typing/code-word.ts';
import { emptyLayout } from '../rules/board.ts';
import { newQuartoRound, type QuartoRound, seatsAgainst } from '../rules/game.ts';
import { RULES, type Rules } from '../rules/pieces.ts';
import { legalSteps, sameStep } from '../rules/state.ts';

const MOST_STEPS = 32;
const RESIGNERS = [undefined, 'first', 'second'] as const;

/** Each game has a number below this as its seed, which tells it from another with the same steps. */
export const GAME_NUMBERS = 32_768;

export function friendRound(rules: Rules, number: number, starter: Side): QuartoRound {
  const seats = seatsAgainst('friend', starter);
  return newQuartoRound(emptyLayout(rules), { level: DEFAULT_LEVEL, seed: String(number % GAME_NUMBERS), seats });
}

export function resignerOf({ ending }: QuartoRound): Seat | undefined {
  return ending?.gaveUp && ending.winner ? otherSeat(ending.winner) : undefined;
}

function packed(round: QuartoRound): bigint {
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
  return parts.reduceRight((sum, [value, range]) => sum * BigInt(range) + BigInt(value), 0n);
}

export function formatCode(round: QuartoRound): string {
  return formatWord(packed(round));
}

function unpacked(whole: bigint): QuartoRound {
  let number = whole;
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

function gameOf(number: bigint): Result<QuartoRound> {
  const round = unpacked(number);
  // A game has only one number, so one that goes on past the game's end is refused.
  if (packed(round) !== number) return DAMAGED;
  const { seat } = current(round);
  return ok(seatedAt(round.ending ? otherSeat(resignerOf(round) ?? seat) : seat, round));
}

/** Each game as its reader has it: the one who is to act or, once it has ended, who did not end it. */
export function parseCodes(text: string): Result<QuartoRound[]> {
  const numbers = parseWords(text);
  return numbers.ok ? allOf(numbers.value.map(gameOf)) : numbers;
}

export function parseCode(text: string): Result<QuartoRound> {
  const games = parseCodes(text);
  if (!games.ok) return games;
  return games.value.length > 1 ? fail('that is more than one code') : ok(games.value[0]);
}
