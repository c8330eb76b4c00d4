/** The numbers of `stats` as small tables and charts. */

import { type Stats, statsOf, type Tally } from '../../core/progress/stats.ts';
import { counted } from '../../core/text.ts';
import { type Session, today } from '../session.ts';
import type { Look } from '../terminal/appearance.ts';
import { fitted } from '../terminal/text-layout.ts';
import { readEntries, sayHowToStart } from './history.ts';

const BAR_WIDTH = 10;
/** Below this width there is no room for the bars. */
const BARS_FROM = 50;
const HEIGHTS = { unicode: '▁▂▃▄▅▆▇█', ascii: '_.:-=+*#' };

/** The shares of wins, wins with help, draws and losses. */
function barOf({ wins, helpedWins, draws, losses }: Tally, { unicode }: Look): string {
  const ends = [wins, wins + helpedWins, wins + helpedWins + draws, Number.POSITIVE_INFINITY];
  const each = (ends[2] + losses) / BAR_WIDTH;
  const marks = Array.from({ length: BAR_WIDTH }, (_, index) => ends.findIndex((end) => (index + 0.5) * each < end));
  return marks.map((mark) => (unicode ? '█▓▒·' : '#+=.')[mark]).join('');
}

function tableOf<Row extends Tally>(
  titles: readonly string[],
  rows: readonly Row[],
  cellsOf: (row: Row) => (string | number)[],
  look: Look,
): string[] {
  const lineOf = ([label, ...cells]: readonly (string | number)[]): string =>
    String(label).padEnd(15) + cells.map((cell) => ` ${String(cell).padStart(5)}`).join('');
  const lines = rows.map((row) => lineOf(cellsOf(row)) + (look.width >= BARS_FROM ? `  ${barOf(row, look)}` : ''));
  return rows.length > 0 ? [lineOf(titles), ...lines, ''] : [];
}

function chartOf(means: readonly number[], { unicode }: Look): string[] {
  if (means.length === 0) return [];
  const [heights, most] = [HEIGHTS[unicode ? 'unicode' : 'ascii'], Math.max(1, ...means)];
  const chart = means.map((mean) => heights[Math.ceil((mean / most) * (heights.length - 1))]).join('');
  return ['Your mistakes in a piece game', `  at first ${means[0]}  ${chart}  lately ${means.at(-1)}`, ''];
}

function drawStats(stats: Stats, look: Look): string[] {
  return [
    `Daily streak: ${counted(stats.dailyStreak, 'day')} (best ${stats.bestDailyStreak})`,
    `Wins in a row: ${stats.winStreak} (best ${stats.bestWinStreak})`,
    '',
    ...tableOf(
      ['Piece games', 'won', 'help', 'drawn', 'lost'],
      stats.quarto,
      (row) => [
        `${row.level ?? 'two'}${row.rules === 'standard' ? '' : ` ${row.rules}`}`,
        row.wins,
        row.helpedWins,
        row.draws,
        row.losses,
      ],
      look,
    ),
    ...chartOf(stats.mistakes, look),
    ...tableOf(
      ['Piece puzzles', 'won', 'help', 'clean', 'lost'],
      stats.puzzles,
      (row) => [row.winIn ? `win in ${row.winIn}` : 'exercises', row.wins, row.helpedWins, row.clean, row.losses],
      look,
    ),
    ...tableOf(
      ['Shift rounds', 'won', 'help', 'over', 'lost'],
      stats.shift,
      (row) => [
        `par ${row.par}`,
        row.wins,
        row.helpedWins,
        row.meanOverPar === null ? '-' : `+${row.meanOverPar.toFixed(1)}`,
        row.losses,
      ],
      look,
    ),
    'Wins with help are under "help", and not under "won". "clean" means no wrong try either, and "over" is the mean of moves over par.',
  ];
}

export async function showStats(session: Session, asJson: boolean | undefined): Promise<void> {
  const { screen } = session;
  const stats = statsOf(await readEntries(session), today(session));
  if (asJson) screen.say(JSON.stringify(stats));
  else if (stats.games === 0) sayHowToStart(session);
  else screen.say(...fitted(drawStats(stats, screen.look), screen.look));
}
