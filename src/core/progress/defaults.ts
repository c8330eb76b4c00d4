/** What is proposed to a person, from what the player has chosen and won before. */

import { type Deal, harderLevel, type Level, type RulesName } from '../names.ts';
import { type Entry, isUnhelpedWin, type Switches } from './entry.ts';
import { gamesAgainstComputer } from './standing.ts';

export interface QuartoDefaults {
  readonly level: Level;
  readonly rules: RulesName;
  /** The next level, after a run of wins at this one. */
  readonly promotion: Level | undefined;
}

export const WINS_FOR_PROMOTION = 3;
export const FIRST_SWITCHES: Switches = { guide: false, quick: false, mouse: true, clock: true, words: false };

const FIRST_GAME = { level: 'easy', rules: 'standard' } as const;
const FIRST_DEAL = { by: 'difficulty', number: 3 } as const;

export function isFirstVisit(entries: readonly Entry[]): boolean {
  return entries.every(({ kind }) => kind.endsWith('-chosen') || kind === 'board-shown');
}

export function quartoDefaults(entries: readonly Entry[]): QuartoDefaults {
  const games = gamesAgainstComputer(entries);
  const chosen = entries.findLast((entry) => entry.kind === 'quarto-chosen');
  const { level, rules } = chosen ?? games.at(-1) ?? FIRST_GAME;
  const run = games.slice(-WINS_FOR_PROMOTION).filter((game) => isUnhelpedWin(game) && game.level === level);
  return { level, rules, promotion: run.length === WINS_FOR_PROMOTION ? harderLevel(level) : undefined };
}

export function shiftDefault(entries: readonly Entry[]): Deal {
  return entries.findLast((entry) => entry.kind === 'shift-chosen') ?? FIRST_DEAL;
}

export function lessonsDone(entries: readonly Entry[]): string[] {
  return entries.filter((entry) => entry.kind === 'lesson').flatMap(({ name, skipped }) => (skipped ? [] : name));
}

export function switchesIn(entries: readonly Entry[]): Switches {
  const chosen = entries.findLast((entry) => entry.kind === 'settings-chosen');
  const { guide, quick, mouse, clock = true, words = false } = chosen ?? FIRST_SWITCHES;
  return { guide, quick, mouse, clock, words };
}
