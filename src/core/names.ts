/** The names that flags, files and the history share. They stand here so that reading a history loads neither game. */
import { type Check, oneOf } from './checks.ts';

export const GAME_NAMES = ['shift', 'quarto'] as const;
export const LEVELS = ['easy', 'medium', 'hard', 'perfect'] as const;
export const RULES_NAMES = ['standard', 'squares'] as const;

export type GameName = (typeof GAME_NAMES)[number];
export type Level = (typeof LEVELS)[number];
export type RulesName = (typeof RULES_NAMES)[number];

/** A shift board by how it is asked for. */
export interface Deal {
  readonly by: 'difficulty' | 'par';
  readonly number: number;
}

export type WantedBoard =
  | { readonly kind: 'deal'; readonly deal: Deal }
  | { readonly kind: 'grid'; readonly grid: number }
  | { readonly kind: 'daily' };

/**
 * Whoever can make the steps of the computer's side, the weakest first. A person's or a bot's strength is not known,
 * and an old save does not say who has played.
 */
export const OPPONENTS = ['person', 'unknown', 'bot', ...LEVELS] as const;

export type OpponentName = (typeof OPPONENTS)[number];

export const isOpponentName: Check<OpponentName> = oneOf(...OPPONENTS);

export function weakerOf(one: OpponentName, other: OpponentName = one): OpponentName {
  return OPPONENTS.indexOf(one) < OPPONENTS.indexOf(other) ? one : other;
}

export const DEFAULT_LEVEL: Level = 'perfect';

export const isLevel: Check<Level> = oneOf(...LEVELS);
export const isRulesName: Check<RulesName> = oneOf(...RULES_NAMES);

export function harderLevel(level: Level): Level | undefined {
  return LEVELS[LEVELS.indexOf(level) + 1];
}

export function easierLevel(level: Level): Level | undefined {
  return LEVELS[LEVELS.indexOf(level) - 1];
}

/** How a screen draws the boards: in pictures of fine blocks, in pictures of half blocks, or in text. */
export const LOOKS = ['fine', 'coarse', 'text'] as const;
export type Look = (typeof LOOKS)[number];

/** A seat in the words of files and flags. With two people, these stand for players 1 and 2. */
export type Side = 'you' | 'computer';

export const SIDES = ['you', 'computer'] as const;
