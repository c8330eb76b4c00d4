/** Holds a match between levels and outside bots, and reports it as it goes. */

import { isLevel, LEVELS, type Level, type RulesName } from '../../../core/names.ts';
import { chooseMove } from '../../../core/quarto/engine/opponent.ts';
import { DEFAULT_GAMES, DEFAULT_SECONDS } from '../../../core/quarto/limits.ts';
import {
  afterAnswer,
  type Contestant,
  type JudgedGame,
  judgeGame,
  type MatchGame,
  type MatchTerms,
  openGame,
  turnIn,
} from '../../../core/quarto/match/referee.ts';
import { scoreOf } from '../../../core/quarto/match/score.ts';
import { RULES } from '../../../core/quarto/rules/lines.ts';
import { ok } from '../../../core/result.ts';
import { visible } from '../../../core/text.ts';
import type { AsyncWork } from '../../../core/work.ts';
import { BACK, type Exit } from '../../ui/answers.ts';
import type { Ports } from '../../ui/ports.ts';
import { say } from '../../ui/talk.ts';
import { type BotRun, OutsideBot } from './outside-bot.ts';
import { describeGame, describeMatch } from './report.ts';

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

function sayGame(ports: Ports, { isJson }: Match, game: MatchGame, clues: string[]): void {
  const forfeit = game.forfeit && [game.forfeit, ...clues].join('\n');
  if (isJson) say(ports, JSON.stringify({ ...game, forfeit }));
  else say(ports, ...describeGame(game, clues));
}

function sayScore(ports: Ports, { isJson, played, opening }: Match): void {
  if (isJson) say(ports, JSON.stringify(scoreOf(played.map(({ report }) => report))));
  else say(ports, ...describeMatch(played, opening));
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
  return BACK;
}
