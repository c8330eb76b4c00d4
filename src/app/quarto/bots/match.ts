/** Holds a match between levels and outside bots, and reports it as it goes. */

import { isLevel, LEVELS, type Level, type RulesName } from '../../../core/names.ts';
import { chooseMove } from '../../../core/quarto/engine/opponent.ts';
import { DEFAULT_GAMES, DEFAULT_SECONDS, LONGEST_OPENING } from '../../../core/quarto/limits.ts';
import {
  afterAnswer,
  type JudgedGame,
  judgeGame,
  type MatchTerms,
  MISTAKE_KINDS,
  type MistakeKind,
  openGame,
  turnIn,
} from '../../../core/quarto/match/referee.ts';
import {
  type Contestant,
  type MatchGame,
  type MatchScore,
  scoreOf,
  shareOf,
} from '../../../core/quarto/match/score.ts';
import { RULES } from '../../../core/quarto/rules/pieces.ts';
import { ok } from '../../../core/result.ts';
import { counted, listed, visible } from '../../../core/text.ts';
import type { AsyncWork } from '../../../core/work.ts';
import { BACK, type Exit, refused } from '../../ui/answers.ts';
import type { Ports } from '../../ui/ports.ts';
import { offerCommand, say } from '../../ui/talk.ts';
import { type BotRun, OutsideBot } from './outside-bot.ts';

const CONTESTANTS = ['a', 'b'] as const;
const MISTAKE_WORDS: Readonly<Record<MistakeKind, string>> = {
  'missed-win': 'missed a win',
  'gave-win': 'gave a winning piece',
  'lost-in-two': 'lost in two',
  deeper: 'made a deeper mistake',
};

export function describeGame(
  { game, winner, forfeit, mistakes, moves }: MatchGame,
  clues: readonly string[],
): string[] {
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

/** The sides that have lost by forfeit without ever moving. */
function absentIn(judged: readonly JudgedGame[]): Contestant[] {
  const { forfeits } = scoreOf(judged.map(({ report }) => report));
  return CONTESTANTS.filter((side) => forfeits[side] > 0 && !judged.some(({ hasMoved }) => hasMoved[side]));
}

/** Each kind of mistake that a side made, with the first game that has one. */
function mistakesByKind(side: Contestant, games: readonly JudgedGame[]): { line: string; game: number }[] {
  const all = games.flatMap(({ report, mistakes }) => mistakes[side].map((kind) => ({ kind, game: report.game })));
  return MISTAKE_KINDS.flatMap((kind) => {
    const found = all.filter((mistake) => mistake.kind === kind);
    if (found.length === 0) return [];
    const [{ game }] = found;
    return {
      line: `  ${side.toUpperCase()} ${MISTAKE_WORDS[kind]} ${counted(found.length, 'time')}; review game ${game}.`,
      game,
    };
  });
}

function describeMatch(judged: readonly JudgedGame[], opening: number): string[] {
  const games = judged.map(({ report }) => report);
  const score = scoreOf(games);
  const results = describeResults(score);
  if (games.length === 0) return results;
  const absent = absentIn(judged);
  const names = listed(absent.map((side) => side.toUpperCase()));
  if (absent.length > 0) return [...results, `${names} never made a move, so there is no rating.`];
  const total = (side: Contestant): number => games.reduce((sum, { mistakes }) => sum + mistakes[side], 0);
  return [
    ...results,
    ...describeShare(games, score.distinct, opening),
    `Mistakes by the solver: A ${total('a')}, B ${total('b')}.`,
    ...CONTESTANTS.flatMap((side) => mistakesByKind(side, judged).map(({ line }) => line)),
  ];
}

export interface MatchFlags {
  readonly games?: number;
  readonly opening?: number;
  readonly seed?: string;
  readonly rules?: RulesName;
  readonly timeLimit?: number;
  readonly json?: boolean;
}

interface Match extends MatchTerms {
  readonly players: Readonly<Record<Contestant, Level | OutsideBot>>;
  readonly total: number;
  readonly isJson: boolean;
  /** Grows as games end, so that Ctrl-C finds the score so far. */
  readonly played: JudgedGame[];
}

function botsOf({ players }: Match): OutsideBot[] {
  return [players.a, players.b].filter((player) => player instanceof OutsideBot);
}

function sayGame(ports: Ports, { isJson }: Match, game: MatchGame, clues: readonly string[]): void {
  const forfeit = game.forfeit && [game.forfeit, ...clues].join('\n');
  if (isJson) say(ports, JSON.stringify({ ...game, forfeit }));
  else say(ports, ...describeGame(game, clues));
}

function sayScore(ports: Ports, { isJson, played, opening }: Match): void {
  if (isJson) {
    say(ports, JSON.stringify(scoreOf(played.map(({ report }) => report))));
    return;
  }
  say(ports, ...describeMatch(played, opening));
  const game = CONTESTANTS.flatMap((side) => mistakesByKind(side, played)).at(0)?.game;
  if (game === undefined || absentIn(played).length > 0) return;
  const args = ['quarto', 'review', 'FILE', '--game', String(game)];
  offerCommand(ports, `To review game ${game}, with this output in FILE`, args);
}

async function* playGame(ports: Ports, match: Match): AsyncWork<void> {
  const { players, played, total } = match;
  const game = played.length + 1;
  let round = openGame(game, match);
  while (!round.ending) {
    yield { done: played.length, total };
    const { contestant, position } = turnIn(game, round);
    const player = players[contestant];
    const answer = isLevel(player)
      ? ok(chooseMove(position, { ...round.settings, level: player }))
      : await player.answer(position);
    round = afterAnswer(round, answer);
  }
  const judged = judgeGame(game, match, round);
  const { report } = judged;
  const loser = report.winner === 'a' ? players.b : players.a;
  const forfeiter = botsOf(match).find((bot) => report.forfeit !== null && bot === loser);
  const clues = (await forfeiter?.cluesToForfeit()) ?? [];
  played.push(judged);
  sayGame(ports, match, report, clues);
  for (const bot of botsOf(match)) await bot.endGame(bot === forfeiter);
}

async function* playGames(ports: Ports, match: Match): AsyncWork<void> {
  while (match.played.length < match.total) yield* playGame(ports, match);
}

export async function holdMatch(
  ports: Ports,
  startBot: (command: string) => BotRun,
  sides: readonly string[],
  flags: MatchFlags,
): Promise<Exit> {
  const [a, b] = sides.map((side) => {
    const level = LEVELS.find((name) => name === side.toLowerCase());
    return level ?? new OutsideBot(() => startBot(side), flags.timeLimit ?? DEFAULT_SECONDS);
  });
  const match: Match = {
    seed: flags.seed ?? ports.freshSeed(),
    rules: RULES[flags.rules ?? 'standard'],
    opening: flags.opening ?? 0,
    players: { a, b },
    total: flags.games ?? DEFAULT_GAMES,
    isJson: flags.json ?? false,
    played: [],
  };
  const terms = `Rules: ${match.rules.name}. Seed: ${visible(match.seed)}`;
  if (!match.isJson) say(ports, `A: ${visible(sides[0])}`, `B: ${visible(sides[1])}`, terms);
  const callOff = ports.onAbruptEnd(() => sayScore(ports, match));
  try {
    await ports.front.work('Games played', playGames(ports, match));
  } finally {
    await Promise.all(botsOf(match).map((bot) => bot.close()));
    callOff();
  }
  sayScore(ports, match);
  const absent = absentIn(match.played).map((side) => side.toUpperCase());
  return absent.length > 0 ? refused(`${listed(absent)} never made a move`) : BACK;
}
