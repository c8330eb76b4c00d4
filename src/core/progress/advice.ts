import { GAME_NAMES, LEVELS, type Level, type RulesName } from '../names.ts';
import { FIRST_LESSONS } from './course.ts';
import { lessonsDone } from './defaults.ts';
import type { RoundEntry } from './entry.ts';
import { type Entry, gameOf, isRound } from './entry.ts';
import { gamesAgainstComputer } from './standing.ts';

/** What the history has to advise: the rule to learn next, and whether the player is improving. */

const RECENT_GAMES = 20;
/** One slip is chance. */
const FEWEST_BREACHES = 2;

export interface Breaches {
  readonly rule: string;
  readonly count: number;
  /** How many games were looked at. */
  readonly games: number;
}

function recentGames(entries: readonly Entry[]): RoundEntry[] {
  const games: RoundEntry[] = [];
  for (let index = entries.length - 1; index >= 0 && games.length < RECENT_GAMES; index--) {
    const entry = entries[index];
    if (isRound(entry) && entry.kind !== 'puzzle' && !entry.exercise) games.unshift(entry);
  }
  return games;
}

/** Whoever wins a game knows its rules, so the lessons on those are no advice. */
export function knownLessons(entries: readonly Entry[]): string[] {
  const won = new Set(entries.filter((entry) => 'result' in entry && entry.result === 'win').map(gameOf));
  return GAME_NAMES.filter((game) => won.has(game)).flatMap((game) => FIRST_LESSONS[game]);
}

/** The rule behind the latest mistake that a review has explained, unless its lesson has been done since. */
export function lastNamedRule(entries: readonly Entry[]): string | undefined {
  const known = knownLessons(entries);
  const game = recentGames(entries).findLast(({ rule }) => rule !== undefined && !known.includes(rule));
  return game && !lessonsDone(entries.slice(entries.lastIndexOf(game))).includes(game.rule ?? '')
    ? game.rule
    : undefined;
}

/** The rule that decided most of the recent games. In a tie, it is the one that was broken last. */
export function mostBrokenRule(entries: readonly Entry[]): Breaches | undefined {
  const games = recentGames(entries);
  const known = knownLessons(entries);
  const rules = games.flatMap(({ rule }) => (rule === undefined || known.includes(rule) ? [] : rule)).reverse();
  const counted = rules.map((rule) => ({
    rule,
    count: rules.filter((one) => one === rule).length,
    games: games.length,
  }));
  return counted.sort((one, other) => other.count - one.count).find(({ count }) => count >= FEWEST_BREACHES);
}

/** In each of the two stretches that a trend compares. */
const FEWEST_FOR_TREND = 5;
const MOST_FOR_TREND = 10;
/** Chance alone gives a difference of so many standard errors, one way or the other, about one time in ten. */
const CLEAR_DIFFERENCE = 1.645;
const POINTS = { win: 1, draw: 0.5, loss: 0 };

export interface Trend {
  readonly level: Level;
  readonly rules: RulesName;
  readonly helped: boolean;
  /** The points are of the last `length` games, and of as many before. */
  readonly change: {
    readonly length: number;
    readonly before: number;
    readonly lately: number;
    readonly verdict: 'better' | 'worse' | 'unclear';
  };
}

function changeIn(points: readonly number[]): Trend['change'] | undefined {
  const length = Math.min(MOST_FOR_TREND, Math.floor(points.length / 2));
  if (length < FEWEST_FOR_TREND) return undefined;
  const both = points.slice(-2 * length);
  const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
  const before = sum(both.slice(0, length));
  const lately = sum(both.slice(length));
  const mean = (before + lately) / both.length;
  const variance = sum(both.map((point) => (point - mean) ** 2)) / (both.length - 1);
  const isClear = Math.abs(lately - before) > CLEAR_DIFFERENCE * Math.sqrt(2 * length * variance);
  const direction = lately > before ? 'better' : 'worse';
  return { length, before, lately, verdict: isClear ? direction : 'unclear' };
}

/** Only games like the last one against a level are compared, since the guide or other rules would change the score by themselves. */
export function trendsOf(entries: readonly Entry[]): Trend[] {
  const all = gamesAgainstComputer(entries);
  return LEVELS.flatMap((level) => {
    const last = all.findLast((game) => game.level === level);
    if (!last) return [];
    const { rules, helped } = last;
    const games = all.filter((game) => game.level === level && game.rules === rules && game.helped === helped);
    const change = changeIn(games.map(({ result }) => POINTS[result]));
    return change ? { level, rules, helped, change } : [];
  });
}
