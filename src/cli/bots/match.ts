/** Runs a match between levels and outside commands, and reports it. */

import { BACK, type Exit } from '../../app/answers.ts';
import type { Ports } from '../../app/ports.ts';
import { say } from '../../app/talk.ts';
import { isLevel, LEVELS, type Level, type RulesName } from '../../core/names.ts';
import { chooseMove } from '../../core/quarto/engine/opponent.ts';
import { DEFAULT_GAMES, DEFAULT_SECONDS } from '../../core/quarto/limits.ts';
import { type Contestant, type MatchGame, refereeGame, reportOf, scoreOf, shareOf } from '../../core/quarto/match.ts';
import { RULES, type Rules } from '../../core/quarto/rules.ts';
import { ok } from '../../core/result.ts';
import { visible } from '../../core/text.ts';
import { type AsyncWork, finish } from '../../core/work.ts';
import type { Host } from '../host.ts';
import { OutsideBot } from './outside-bot.ts';

export interface MatchFlags {
  readonly games?: number;
  readonly seed?: string;
  readonly rules?: RulesName;
  readonly timeLimit?: number;
  readonly json?: boolean;
}

type Players = Readonly<Record<Contestant, Level | OutsideBot>>;

const CONTESTANTS = ['a', 'b'] as const;

function describeGame({ game, winner, forfeit, mistakes, moves }: MatchGame): string[] {
  const result = winner ? `${winner.toUpperCase()} won` : 'drawn';
  const cause = forfeit ? ` ${winner === 'a' ? 'B' : 'A'} forfeited: ${forfeit}.` : '';
  return [`Game ${game}: ${result}; mistakes: A ${mistakes.a}, B ${mistakes.b}.${cause}`, `  moves: ${moves}`];
}

function describeScore(games: readonly MatchGame[]): string[] {
  const score = scoreOf(games);
  const { share, margin } = shareOf(score);
  const [percent, points] = [share, margin].map((part) => Math.round(100 * part));
  const totals = CONTESTANTS.map(
    (side) => `${side.toUpperCase()} ${games.reduce((sum, { mistakes }) => sum + mistakes[side], 0)}`,
  );
  return [
    `A won ${score.wins.a}, B won ${score.wins.b}, drawn ${score.draws}.`,
    `A scored ${percent}% of the points, with a margin of error of ${points} (95% confidence).`,
    `Mistakes by the solver: ${totals.join(', ')}.`,
  ];
}

async function* playGames(
  ports: Ports,
  players: Players,
  flags: MatchFlags & { seed: string },
  rules: Rules,
): AsyncWork<MatchGame[]> {
  const games: MatchGame[] = [];
  const total = flags.games ?? DEFAULT_GAMES;
  for (let number = 1; number <= total; number++) {
    const referee = refereeGame(number, flags.seed, rules);
    let next = referee.next();
    while (!next.done) {
      yield { done: games.length, total };
      const { contestant, position, seed } = next.value;
      const player = players[contestant];
      next = referee.next(
        isLevel(player) ? ok(chooseMove(position, { level: player, seed })) : await player.answer(position),
      );
    }
    const game = finish(reportOf(number, next.value));
    games.push(game);
    say(ports, ...(flags.json ? [JSON.stringify(game)] : describeGame(game)));
    for (const side of CONTESTANTS) {
      const player = players[side];
      if (!isLevel(player)) player.endGame(game.forfeit !== null && game.winner !== side);
    }
  }
  return games;
}

export async function runMatch(ports: Ports, host: Host, sides: readonly string[], flags: MatchFlags): Promise<Exit> {
  const [rules, seed] = [RULES[flags.rules ?? 'standard'], flags.seed ?? ports.freshSeed()];
  const [a, b] = sides.map(
    (side) =>
      LEVELS.find((level) => level === side.toLowerCase()) ??
      new OutsideBot(side, host, flags.timeLimit ?? DEFAULT_SECONDS),
  );
  const stopBots = (): void => {
    for (const player of [a, b]) if (!isLevel(player)) player.stop();
  };
  host.cleanUps.add(stopBots);
  if (!flags.json)
    say(ports, `A: ${visible(sides[0])}`, `B: ${visible(sides[1])}`, `Rules: ${rules.name}. Seed: ${visible(seed)}`);
  const games = await ports.front
    .work('Games played', playGames(ports, { a, b }, { ...flags, seed }, rules))
    .finally(stopBots);
  say(ports, ...(flags.json ? [JSON.stringify(scoreOf(games))] : describeScore(games)));
  return BACK;
}
