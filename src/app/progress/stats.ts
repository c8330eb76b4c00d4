/** The numbers of `stats`, and the progress page, from which past games are opened for review. */

import type { GameName } from '../../core/names.ts';
import { type Entry, gamesAgainstComputer, type RoundEntry, roundsIn } from '../../core/progress/entry.ts';
import { type Stats, statsOf, type Tally, tallyOf } from '../../core/progress/stats.ts';
import { attemptsBySize, timesOf } from '../../core/progress/times.ts';
import { counted, toTenths } from '../../core/text.ts';
import type { BoardView } from '../board-view.ts';
import { describeSize } from '../round/timing.ts';
import type { Ports } from '../ui/ports.ts';
import { BACK, type Exit } from '../ui/questions.ts';
import { complain, openPage, say, today } from '../ui/talk.ts';
import type { ReportPart } from '../ui/views.ts';
import { readEntries, sayHowToStart } from './history.ts';

/** Fewer rounds than this show chance, and no trend. */
const GROUP = 5;
const MOST_CHARTED = 20;

function textOf(...lines: readonly string[]): ReportPart {
  return { kind: 'text', lines };
}

function barsOf<Row extends Tally>(tallies: readonly Row[], labelOf: (row: Row) => string, drawn = ''): ReportPart {
  if (tallies.length === 0) return textOf('You have not finished one of these yet.', '');
  const countsOf = ({ wins, helpedWins, draws, losses }: Tally): number[] => [wins, helpedWins, draws, losses];
  const rows = tallies.map((row) => ({ label: labelOf(row), counts: countsOf(row) }));
  return { kind: 'bars', key: ['won', 'won with help', drawn, 'lost'], rows };
}

/** A loss without a mistake is a resignation, or a game that was lost from its start. */
function countFlawless(games: readonly RoundEntry[]): number {
  return games.filter(({ mistakes, result }) => mistakes === 0 && result !== 'loss').length;
}

function flawlessChart(games: readonly RoundEntry[]): ReportPart[] {
  const length = Math.min(MOST_CHARTED, Math.floor(games.length / GROUP));
  const latest = games.slice(-GROUP * length);
  const values = Array.from({ length }, (_, index) => countFlawless(latest.slice(GROUP * index, GROUP * (index + 1))));
  const [low, high] = [0, GROUP].map((value) => ({ value, label: String(value) }));
  const title = 'Games without a mistake, out of each five, up to your latest:';
  return length > 0 ? [{ kind: 'chart', title, values, low, high }] : [];
}

function gamesPage({ quarto, winStreak, bestWinStreak }: Stats, entries: readonly Entry[]): ReportPart[] {
  const rows: (Tally & { label: string })[] = quarto.map((row) => ({
    ...row,
    label: `${row.level ?? '2 players'}${row.rules === 'standard' ? '' : ' 2x2'}`,
  }));
  // Games with a friend or a bot count for no level, and have rows of their own.
  for (const [rival, label] of Object.entries({ friend: 'friends', bot: 'your bot' })) {
    const games = roundsIn(entries).filter(({ kind }) => kind === rival);
    if (games.length > 0) rows.push({ ...tallyOf(games), label });
  }
  const bars = barsOf(rows, ({ label }) => label, 'drawn');
  const solo = gamesAgainstComputer(entries);
  const total = `You won or drew ${countFlawless(solo)} of ${solo.length} against the computer without a mistake.`;
  const streak = bestWinStreak > 1 ? [`You have won ${winStreak} in a row, and at best ${bestWinStreak}.`] : [];
  return solo.length > 0 ? [bars, ...flawlessChart(solo), textOf(total, ...streak, '')] : [bars];
}

/** One more cell for the row of each size. */
type Column = ReadonlyMap<number, string>;

function timesOfGame(entries: readonly Entry[], game: GameName, heading: string, extras: Column): ReportPart[] {
  const rowOf = (label: string, ...cells: readonly string[]): string =>
    label.padEnd(9) + cells.map((cell, index) => cell.padStart(index < 3 ? 8 : 3 + heading.length)).join('');
  const bySize = attemptsBySize(entries, game);
  const rows = [...extras].map(([size, extra]) => {
    const { best, average5, average12 } = timesOf(bySize.get(size) ?? []);
    const times = [best, average5, average12].map((time) => (time === null ? '-' : toTenths(time)));
    return rowOf(game === 'shift' ? `par ${size}` : `win in ${size}`, ...times, extra);
  });
  const charts = [...bySize].flatMap(([size, attempts]): ReportPart[] => {
    const values = attempts.filter((time) => time !== null).slice(-MOST_CHARTED);
    const [low, high] = [Math.min(...values), Math.max(...values)].map((value) => ({ value, label: toTenths(value) }));
    const title = `Your last ${values.length} times at ${describeSize(game, size)}; lower is faster:`;
    return values.length < GROUP ? [] : [{ kind: 'chart', title, values, low, high }];
  });
  const key = 'Last 5 and last 12 are averages without the best and the worst time.';
  const table = textOf(rowOf('Times', 'best', 'last 5', 'last 12', heading), ...rows, key, '');
  return rows.length > 0 ? [table, ...charts] : [];
}

function puzzlesPage({ puzzles }: Stats, entries: readonly Entry[]): ReportPart[] {
  const atOnce = new Map(puzzles.flatMap(({ winIn, clean }) => (winIn ? [[winIn, String(clean)] as const] : [])));
  const bars = barsOf(puzzles, ({ winIn }) => (winIn ? `win in ${winIn}` : 'exercises'));
  return [bars, ...timesOfGame(entries, 'quarto', 'won at the first try', atOnce)];
}

function shiftPage({ shift }: Stats, entries: readonly Entry[]): ReportPart[] {
  const over = new Map(shift.map(({ par, meanOverPar }) => [par, meanOverPar?.toFixed(1) ?? '-']));
  return [barsOf(shift, ({ par }) => `par ${par}`), ...timesOfGame(entries, 'shift', 'moves over par', over)];
}

const PAGES = { 'Piece game': gamesPage, 'Piece puzzles': puzzlesPage, 'Shift puzzle': shiftPage };

/** Without a tab, all the pages follow each other. */
export async function showStats(ports: Ports, asJson: boolean | undefined, tab?: number): Promise<Exit> {
  const entries = await readEntries(ports);
  const stats = statsOf(entries, today(ports));
  const streak = `Daily streak: ${counted(stats.dailyStreak, 'day')} (best ${stats.bestDailyStreak})`;
  const pages = Object.entries(PAGES);
  const parts = (): ReportPart[] =>
    tab === undefined
      ? [textOf(streak, ''), ...pages.flatMap(([name, page]) => [textOf(`${name}:`), ...page(stats, entries)])]
      : [{ kind: 'tabs', names: Object.keys(PAGES), shown: tab }, ...Object.values(PAGES)[tab](stats, entries)];
  if (asJson) say(ports, JSON.stringify(stats));
  else if (stats.games === 0) sayHowToStart(ports);
  else ports.front.show({ kind: 'report', title: 'Your progress', fact: streak, parts: parts() });
  return BACK;
}

async function review(ports: Ports<BoardView>, entry: RoundEntry, game: number): Promise<Exit> {
  if (entry.kind === 'shift') return (await import('../shift/review.ts')).reviewPastShift(ports, game);
  return (await import('../quarto/game/from-study.ts')).reviewCommand(ports, undefined, { game });
}

async function reviewPastGames(ports: Ports<BoardView>): Promise<Exit> {
  let last: number | undefined;
  for (;;) {
    const rounds = roundsIn(await ports.history.read());
    const chosen = await ports.dialogue.whichPastGame(rounds, last);
    if (chosen.kind !== 'answer') return chosen;
    last = chosen.value;
    const exit = await review(ports, rounds[last - 1], last);
    if (exit.kind === 'refused') complain(ports, exit.reason);
    else if (exit.kind !== 'back') return exit;
  }
}

export async function showProgress(ports: Ports<BoardView>): Promise<Exit> {
  const tabs = Object.keys(PAGES).length;
  const last = roundsIn(await ports.history.read()).at(-1);
  for (let tab = ['puzzle', 'shift'].indexOf(last?.kind ?? '') + 1; ; ) {
    openPage(ports, 'Your progress');
    await showStats(ports, false, ports.policy.hasTabs ? tab : undefined);
    const chosen = await ports.dialogue.afterProgress(last !== undefined);
    if (chosen.kind !== 'answer') return chosen;
    tab = (tab + tabs + { left: -1, review: 0, right: 1 }[chosen.value]) % tabs;
    const exit = chosen.value === 'review' ? await reviewPastGames(ports) : BACK;
    if (exit.kind !== 'back') return exit;
  }
}
