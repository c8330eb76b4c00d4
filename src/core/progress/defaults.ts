/** What live play proposes, from what the player has chosen and won before. */

import type { RulesName } from '../names.ts';
import { harderLevel, type Level } from '../names.ts';
import { type Entry, isUnhelpedWin, type QuartoEntry } from './entry.ts';

export interface QuartoDefaults {
  readonly level: Level;
  readonly rules: RulesName;
  /** The next level, after a run of wins at this one. */
  readonly promotion: Level | undefined;
}

export const WINS_FOR_PROMOTION = 3;
const FIRST_DIFFICULTY = 3;

export function isFirstVisit(entries: readonly Entry[]): boolean {
  return entries.every(({ kind }) => kind.endsWith('-chosen'));
}

export function quartoDefaults(entries: readonly Entry[]): QuartoDefaults {
  const games = entries.filter((entry): entry is QuartoEntry => entry.kind === 'quarto' && entry.players === 1);
  const { level, rules } = entries.findLast((entry) => entry.kind === 'quarto-chosen') ??
    games.at(-1) ?? { level: 'easy', rules: 'standard' };
  const run = games.slice(-WINS_FOR_PROMOTION).filter((game) => isUnhelpedWin(game) && game.level === level);
  return { level, rules, promotion: run.length === WINS_FOR_PROMOTION ? harderLevel(level) : undefined };
}

/** As it is typed at the first question. */
export function shiftDefault(entries: readonly Entry[]): string {
  const chosen = entries.findLast((entry) => entry.kind === 'shift-chosen');
  return chosen?.by === 'par' ? `par ${chosen.number}` : String(chosen?.number ?? FIRST_DIFFICULTY);
}
