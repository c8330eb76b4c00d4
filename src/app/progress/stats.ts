/** The numbers of `stats`, as bars, tables and charts. */

import type { GameName } from '../../core/names.ts';
import { lessonsDone } from '../../core/progress/defaults.ts';
import { type Entry, type RoundEntry, roundsIn } from '../../core/progress/entry.ts';
import { gamesAgainstComputer } from '../../core/progress/standing.ts';
import { type Stats, statsOf, type Tally, tallyOf } from '../../core/progress/stats.ts';
import { attemptsBySize, timesOf } from '../../core/progress/times.ts';
import { counted, listed, sentence, toTenths } from '../../core/text.ts';
import { describeSize } from '../recording/timing.ts';
import { BACK, type Exit } from '../ui/answers.ts';
import type { Ports } from '../ui/ports.ts';
import { calendarOf, say, showReport, today } from '../ui/talk.ts';
import type { ReportPart } from '../ui/views.ts';
import type { Advice } from './advice.ts';
import { adviceFrom, advicePage } from './advice.ts';
import { readEntries } from './entries.ts';
import { sayHowToStart } from './history.ts';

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
  const key = ['won', 'won with help', drawn, 'lost'];
  const inWords = rows.map(({ label, counts }) => {
    const shares = counts.flatMap((count, index) => (count > 0 ? `${count} ${key[index]}` : []));
    return sentence(`${label}: ${listed(shares)}`);
  });
  return { kind: 'bars', key, rows, inWords };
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
  return length > 0
    ? [{ kind: 'chart', title, values, low, high, inWords: [`${title} ${listed(values.map(String))}.`] }]
    : [];
}

function gamesPage({ quarto, positions, winStreak, bestWinStreak }: Stats, entries: readonly Entry[]): ReportPart[] {
  const rows: (Tally & { label: string })[] = quarto.map((row) => ({
    ...row,
    label: `${row.level ?? '2 players'}${row.rules === 'standard' ? '' : ' 2x2'}`,
  }));
  // These games count for no level, and have rows of their own.
  rows.push(...positions.map((row) => ({ ...row, label: `positions${row.rules === 'standard' ? '' : ' 2x2'}` })));
  for (const [rival, label] of Object.entries({ friend: 'friends', bot: 'your bot' })) {
    const games = roundsIn(entries.filter(({ kind }) => kind === rival));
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
  const cells = [...extras].map(([size, extra]) => {
    const { best, average5, average12 } = timesOf(bySize.get(size) ?? []);
    const times = [best, average5, average12].map((time) => (time === null ? '-' : toTenths(time)));
    return [game === 'shift' ? `par ${size}` : `win in ${size}`, ...times, extra];
  });
  const rows = cells.map(([label, ...rest]) => rowOf(label, ...rest));
  const columns = ['best time', 'average of the last 5', 'average of the last 12', heading];
  const inWords = cells.flatMap(([label, ...rest]) => {
    const known = rest.flatMap((cell, index) => (cell === '-' ? [] : `${columns[index]} ${cell}`));
    return known.length > 0 ? sentence(`${label}: ${known.join(', ')}`) : [];
  });
  const charts = [...bySize].flatMap(([size, attempts]): ReportPart[] => {
    const values = attempts.filter((time) => time !== null).slice(-MOST_CHARTED);
    const [low, high] = [Math.min(...values), Math.max(...values)].map((value) => ({ value, label: toTenths(value) }));
    const title = `Your last ${values.length} times at ${describeSize(game, size)}; lower is faster:`;
    const spoken = [`${title} ${listed(values.map(toTenths))}.`];
    return values.length < GROUP ? [] : [{ kind: 'chart', title, values, low, high, inWords: spoken }];
  });
  const key = 'Last 5 and last 12 are averages without the best and the worst time.';
  const table = textOf(rowOf('Times', 'best', 'last 5', 'last 12', heading), ...rows, key, '');
  return rows.length > 0 ? [{ ...table, inWords }, ...charts] : [];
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

type PageOf = (stats: Stats, entries: readonly Entry[], advice: Advice) => ReportPart[];

export const PAGES: Readonly<Record<string, PageOf>> = {
  'What to learn': (_, entries, advice) => advicePage(advice, entries),
  'Piece game': gamesPage,
  'Piece puzzles': puzzlesPage,
  'Shift puzzle': shiftPage,
};

/** Without a tab, all the pages follow each other. */
export function showPages(ports: Ports, entries: readonly Entry[], advice: Advice, tab?: number): void {
  const stats = statsOf(entries, today(ports));
  if (stats.games === 0 && tab === undefined && lessonsDone(entries).length === 0) {
    sayHowToStart(ports);
    return;
  }
  const streak = `Daily streak: ${counted(stats.dailyStreak, 'day')} (best ${stats.bestDailyStreak})`;
  const pages = Object.entries(PAGES);
  const parts: ReportPart[] =
    tab === undefined
      ? [textOf(streak, ''), ...pages.flatMap(([name, page]) => [textOf(`${name}:`), ...page(stats, entries, advice)])]
      : [{ kind: 'tabs', names: Object.keys(PAGES), shown: tab }, ...pages[tab][1](stats, entries, advice)];
  showReport(ports, { title: 'Your progress', fact: streak, parts });
}

export async function showStats(ports: Ports, asJson: boolean | undefined): Promise<Exit> {
  const read = await readEntries(ports);
  if (read.kind !== 'answer') return read;
  const entries = read.value;
  if (asJson) say(ports, JSON.stringify(statsOf(entries, today(ports))));
  else showPages(ports, entries, await adviceFrom(entries, calendarOf(ports)));
  return BACK;
}
