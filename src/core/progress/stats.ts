/** Results in numbers. A win with help is counted apart from the wins. */

import { type GameName, LEVELS, type Level, RULES_NAMES, type RulesName } from '../names.ts';
import { dailyStreak, type Streak } from './daily.ts';
import { type Entry, isClean, isUnhelpedWin, type QuartoEntry, type RoundEntry, roundsIn } from './entry.ts';
import { levelOf } from './standing.ts';
import { attemptsBySize, type Times, timesOf } from './times.ts';

export interface Tally {
  wins: number;
  helpedWins: number;
  draws: number;
  losses: number;
}

export interface Stats {
  readonly games: number;
  /** `level` is null for two players. */
  readonly quarto: readonly (Tally & { readonly level: Level | null; readonly rules: RulesName })[];
  /** Games against the computer that count for no level, as one from a position does. */
  readonly positions: readonly (Tally & { readonly rules: RulesName })[];
  /** `winIn` is null for exercises. */
  readonly puzzles: readonly (Tally & { readonly winIn: number | null; readonly clean: number })[];
  /** `atPar` and `meanOverPar` are of the wins without help. */
  readonly shift: readonly (Tally & {
    readonly par: number;
    readonly atPar: number;
    readonly meanOverPar: number | null;
  })[];
  /** The mean of mistakes a game against the computer, in equal stretches from the first game to the last. */
  readonly mistakes: readonly number[];
  readonly dailyStreak: number;
  readonly bestDailyStreak: number;
  /** Games won in a row against the computer, without help. */
  readonly winStreak: number;
  readonly bestWinStreak: number;
  readonly times: readonly (Times & { readonly par: number })[];
  readonly puzzleTimes: readonly (Times & { readonly winIn: number })[];
}

const STRETCHES = 20;

export function tallyOf(rounds: readonly RoundEntry[]): Tally {
  const tally = { wins: 0, helpedWins: 0, draws: 0, losses: 0 };
  for (const { result, helped } of rounds) {
    if (result === 'win') tally[helped ? 'helpedWins' : 'wins']++;
    else tally[result === 'draw' ? 'draws' : 'losses']++;
  }
  return tally;
}

/** By rising key. */
function grouped<T>(items: readonly T[], keyOf: (item: T) => number): T[][] {
  const groups = new Map<number, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups].sort(([one], [other]) => one - other).map(([, group]) => group);
}

function meanOf(numbers: readonly number[]): number {
  return Math.round((100 * numbers.reduce((sum, number) => sum + number, 0)) / numbers.length) / 100;
}

function mistakesOverTime(games: readonly QuartoEntry[]): number[] {
  const count = Math.min(STRETCHES, games.length);
  const edge = (index: number): number => Math.floor((index * games.length) / count);
  return Array.from({ length: count }, (_, index) =>
    meanOf(games.slice(edge(index), edge(index + 1)).map(({ mistakes }) => mistakes)),
  );
}

function winStreakOf(games: readonly QuartoEntry[]): Streak {
  let current = 0;
  let best = 0;
  for (const game of games) {
    current = isUnhelpedWin(game) ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}

function timeRows(rounds: readonly RoundEntry[], game: GameName): [size: number, times: Times][] {
  const rows = [...attemptsBySize(rounds, game)].map(([size, attempts]): [number, Times] => [size, timesOf(attempts)]);
  return rows.filter(([, { best }]) => best !== null);
}

export function statsOf(entries: readonly Entry[], today: string): Stats {
  const rounds = roundsIn(entries);
  const pieceGames = rounds.filter((entry) => entry.kind === 'quarto');
  const isForNoLevel = (game: QuartoEntry): boolean => game.players === 1 && !levelOf(game);
  const games = pieceGames.filter((game) => !isForNoLevel(game));
  const positions = grouped(pieceGames.filter(isForNoLevel), ({ rules }) => RULES_NAMES.indexOf(rules));
  const puzzles = rounds.filter((entry) => entry.kind === 'puzzle');
  const shifts = rounds.filter((entry) => entry.kind === 'shift');
  const solo = games.filter(levelOf);
  const daily = dailyStreak(entries, today);
  const wins = winStreakOf(solo);
  const rowOf = (game: QuartoEntry): number =>
    10 * RULES_NAMES.indexOf(game.rules) + [...LEVELS, null].indexOf(levelOf(game));
  return {
    games: rounds.length,
    quarto: grouped(games, rowOf).map((all) => ({ level: levelOf(all[0]), rules: all[0].rules, ...tallyOf(all) })),
    positions: positions.map((all) => ({ rules: all[0].rules, ...tallyOf(all) })),
    puzzles: grouped(puzzles, ({ winIn }) => winIn ?? Number.MAX_VALUE).map((group) => ({
      winIn: group[0].winIn,
      ...tallyOf(group),
      clean: group.filter(isClean).length,
    })),
    shift: grouped(shifts, ({ par }) => par).map((group) => {
      const over = group.filter(isUnhelpedWin).map(({ length, par }) => length - par);
      const atPar = over.filter((moves) => moves === 0).length;
      return { par: group[0].par, ...tallyOf(group), atPar, meanOverPar: over.length > 0 ? meanOf(over) : null };
    }),
    mistakes: mistakesOverTime(solo),
    dailyStreak: daily.current,
    bestDailyStreak: daily.best,
    winStreak: wins.current,
    bestWinStreak: wins.best,
    times: timeRows(rounds, 'shift').map(([par, times]) => ({ par, ...times })),
    puzzleTimes: timeRows(rounds, 'quarto').map(([winIn, times]) => ({ winIn, ...times })),
  };
}
