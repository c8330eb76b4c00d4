/** The numbers of `stats`, and the progress page, from which past games are opened for review. */

import type { GameName } from '../../core/names.ts';
import { type Entry, type RivalEntry, type RoundEntry, roundsIn } from '../../core/progress/entry.ts';
import { type Stats, statsOf, type Tally, tallyOf } from '../../core/progress/stats.ts';
import { attemptsBySize, timesOf } from '../../core/progress/times.ts';
import { counted, toTenths } from '../../core/text.ts';
import type { BoardView } from '../board-view.ts';
import type { Ports } from '../ui/ports.ts';
import { BACK, type Exit } from '../ui/questions.ts';
import { complain, openPage, say, today } from '../ui/talk.ts';
import type { ReportPart, TableRow } from '../ui/views.ts';
import { readEntries, sayHowToStart } from './history.ts';

const LEGEND = [
  'A win with help is counted under "help", and not under "won". A "clean" win had no help and no wrong try. "over" is how many moves your wins took beyond par, on average. "2x2" marks games with the squares rule. "last 5" and "last 12" are averages without the best and the worst time.',
];

/** Fewer games than this show chance, and no trend. */
const FEWEST_FOR_TREND = 5;
const MOST_CHARTED = 20;

/** The third number differs from table to table. */
function rowOf(label: string, { wins, helpedWins, draws, losses }: Tally, third: number | string): TableRow {
  return { cells: [label, wins, helpedWins, third, losses].map(String), shares: [wins, helpedWins, draws, losses] };
}

function tableOf(title: string, third: string, rows: readonly TableRow[]): ReportPart[] {
  return rows.length > 0 ? [{ kind: 'table', titles: [title, 'won', 'help', third, 'lost'], rows }] : [];
}

function chartOf(values: readonly number[]): ReportPart[] {
  if (values.length < FEWEST_FOR_TREND) return [];
  return [
    { kind: 'text', lines: ['Your mistakes in a piece game, on average, from your first games to your latest:'] },
    { kind: 'chart', before: `at first ${values[0]}`, values, after: `lately ${values.at(-1)}` },
  ];
}

/** Games with a friend or a bot count for no level, and have rows of their own. */
function rivalRows(entries: readonly Entry[]): TableRow[] {
  return (['friend', 'bot'] as const).flatMap((rival) => {
    const games = entries.filter((entry): entry is RivalEntry => entry.kind === rival);
    const tally = tallyOf(games);
    return games.length > 0 ? rowOf(rival === 'bot' ? 'your bot' : 'friends', tally, tally.draws) : [];
  });
}

function timesPart(entries: readonly Entry[], game: GameName, title: string): ReportPart[] {
  const rowText = (label: string, cells: readonly string[]): string =>
    label.padEnd(14) + cells.map((cell) => cell.padStart(8)).join('');
  const rows = [...attemptsBySize(entries, game)].flatMap(([size, attempts]) => {
    const { best, average5, average12 } = timesOf(attempts);
    const times = attempts.filter((time) => time !== null).slice(-MOST_CHARTED);
    const cells = [best, average5, average12].map((time) => (time === null ? '-' : toTenths(time)));
    const label = game === 'shift' ? `par ${size}` : `win in ${size}`;
    return best === null ? [] : { text: rowText(label, cells), values: times.length < FEWEST_FOR_TREND ? [] : times };
  });
  const heading = { text: rowText(title, ['best', 'last 5', 'last 12']), values: [] };
  return rows.length > 0 ? [{ kind: 'trends', rows: [heading, ...rows] }] : [];
}

function partsOf(stats: Stats, entries: readonly Entry[]): ReportPart[] {
  const games = stats.quarto.map((row) => {
    const rules = row.rules === 'standard' ? '' : ' 2x2';
    return rowOf(`${row.level ?? '2 players'}${rules}`, row, row.draws);
  });
  const puzzles = stats.puzzles.map((row) => rowOf(row.winIn ? `win in ${row.winIn}` : 'exercises', row, row.clean));
  const shifts = stats.shift.map((row) => {
    const over = row.meanOverPar === null ? '-' : `+${row.meanOverPar.toFixed(1)}`;
    return rowOf(`par ${row.par}`, row, over);
  });
  const streaks = [
    `Daily streak: ${counted(stats.dailyStreak, 'day')} (best ${stats.bestDailyStreak})`,
    `Piece games won in a row: ${stats.winStreak} (best ${stats.bestWinStreak})`,
    '',
  ];
  return [
    { kind: 'text', lines: streaks },
    ...tableOf('Piece games', 'drawn', [...games, ...rivalRows(entries)]),
    ...chartOf(stats.mistakes),
    ...tableOf('Piece puzzles', 'clean', puzzles),
    ...timesPart(entries, 'quarto', 'Puzzle times'),
    ...tableOf('Shift puzzles', 'over', shifts),
    ...timesPart(entries, 'shift', 'Shift times'),
    { kind: 'text', lines: LEGEND },
  ];
}

export async function showStats(ports: Ports, asJson: boolean | undefined): Promise<Exit> {
  const entries = await readEntries(ports);
  const stats = statsOf(entries, today(ports));
  if (asJson) say(ports, JSON.stringify(stats));
  else if (stats.games === 0) sayHowToStart(ports);
  else ports.front.show({ kind: 'report', title: 'Your progress', parts: partsOf(stats, entries) });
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
  for (;;) {
    openPage(ports, 'Your progress');
    await showStats(ports, false);
    const chosen = await ports.dialogue.afterProgress(roundsIn(await ports.history.read()).length > 0);
    if (chosen.kind !== 'answer') return chosen;
    const exit = await reviewPastGames(ports);
    if (exit.kind !== 'back') return exit;
  }
}
