/** How a match is reported to a person. */
import { LONGEST_OPENING } from '../../../core/quarto/limits.ts';
import type { Contestant, JudgedGame, MatchGame } from '../../../core/quarto/match/referee.ts';
import { MISTAKE_KINDS, type MistakeKind } from '../../../core/quarto/match/referee.ts';
import { type MatchScore, scoreOf, shareOf } from '../../../core/quarto/match/score.ts';
import { counted, listed } from '../../../core/text.ts';

const CONTESTANTS = ['a', 'b'] as const;
const MISTAKE_WORDS: Readonly<Record<MistakeKind, string>> = {
  'missed-win': 'missed a win',
  'gave-win': 'gave a winning piece',
  'lost-in-two': 'lost in two',
  deeper: 'made a deeper mistake',
};

export function describeGame({ game, winner, forfeit, mistakes, moves }: MatchGame, clues: string[]): string[] {
  const result = winner ? `${winner.toUpperCase()} won` : 'drawn';
  const loser = winner === 'a' ? 'B' : 'A';
  const cause = forfeit ? ` ${loser} forfeited: ${forfeit}.` : '';
  const details = [`moves: ${moves}`, ...clues].map((line) => `  ${line}`);
  return [`Game ${game}: ${result}; mistakes: A ${mistakes.a}, B ${mistakes.b}.${cause}`, ...details];
}

function describeResults({ wins, draws, forfeits }: MatchScore): string[] {
  const results = `A won ${wins.a}, B won ${wins.b}, drawn ${draws}.`;
  if (forfeits.a + forfeits.b === 0) return [results];
  const onBoard = `Lost on the board: A ${wins.b - forfeits.a}, B ${wins.a - forfeits.b}.`;
  return [results, `Forfeited: A ${forfeits.a}, B ${forfeits.b}. ${onBoard}`];
}

function describeShare(games: readonly MatchGame[], distinct: number, opening: number): string[] {
  const { share, margin } = shareOf(games, opening);
  const [percent, points] = [share, margin].map((part) => Math.round(100 * part));
  const lines = [`A scored ${percent}% of the points, with a margin of error of ${points} (95% confidence).`];
  if (distinct === games.length) return lines;
  lines.push(`Only ${distinct} of the ${games.length} games differ, and repeats do not narrow the margin.`);
  if (opening < LONGEST_OPENING) lines.push(`For more variety, try --opening ${LONGEST_OPENING}.`);
  return lines;
}

function describeMistakesOf(side: Contestant, games: readonly JudgedGame[]): string[] {
  const all = games.flatMap(({ report, mistakes }) => mistakes[side].map((kind) => ({ kind, game: report.game })));
  return MISTAKE_KINDS.flatMap((kind) => {
    const found = all.filter((mistake) => mistake.kind === kind);
    if (found.length === 0) return [];
    return `  ${side.toUpperCase()} ${MISTAKE_WORDS[kind]} ${counted(found.length, 'time')}; review game ${found[0].game}.`;
  });
}

export function describeMatch(judged: readonly JudgedGame[], opening: number): string[] {
  const games = judged.map(({ report }) => report);
  const score = scoreOf(games);
  const results = describeResults(score);
  if (games.length === 0) return results;
  const absent = CONTESTANTS.filter(
    (side) => score.forfeits[side] > 0 && !judged.some(({ hasMoved }) => hasMoved[side]),
  );
  const names = listed(absent.map((side) => side.toUpperCase()));
  if (absent.length > 0) return [...results, `${names} never made a move, so there is no rating.`];
  const total = (side: Contestant): number => games.reduce((sum, { mistakes }) => sum + mistakes[side], 0);
  return [
    ...results,
    ...describeShare(games, score.distinct, opening),
    `Mistakes by the solver: A ${total('a')}, B ${total('b')}.`,
    ...CONTESTANTS.flatMap((side) => describeMistakesOf(side, judged)),
  ];
}
