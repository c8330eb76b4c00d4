/** The referee of a match between two players, a and b. It trusts no answer. */
import { isFields, isText } from '../fields.ts';
import type { Seat } from '../play/game.ts';
import { current, extended, replayed } from '../play/round.ts';
import { update } from '../play/update.ts';
import { pickOne, seededRandom } from '../random.ts';
import { certain, fail, ok, type Result } from '../result.ts';
import { quote } from '../text.ts';
import type { Work } from '../work.ts';
import { emptyLayout, hasPiece, type Position } from './board.ts';
import { isCell } from './cell.ts';
import { isMistake, verdictsOf } from './coach/judge.ts';
import { newQuartoRound, type QuartoRound } from './game.ts';
import { formatStep } from './notation.ts';
import { isPiece, PIECES } from './piece.ts';
import type { Rules } from './rules.ts';

export type Contestant = 'a' | 'b';

export interface MatchGame {
  /** From 1. */
  readonly game: number;
  /** Who picks first. */
  readonly first: Contestant;
  readonly winner: Contestant | null;
  /** Why the loser forfeited, if it did. */
  readonly forfeit: string | null;
  /** The value of a file's `moves:`. */
  readonly moves: string;
  readonly mistakes: Readonly<Record<Contestant, number>>;
}

export interface MatchScore {
  readonly wins: Readonly<Record<Contestant, number>>;
  readonly draws: number;
}

/** The referee asks this of a player. `seed` is the game's own, for players that take one. */
export interface MoveRequest {
  readonly contestant: Contestant;
  readonly position: Position;
  readonly seed: string;
}

/** A placement that ends the game needs no pick, and one that comes with it is passed over. */
function answered(round: QuartoRound, answer: unknown): Result<QuartoRound> {
  if (!isFields(answer)) return fail('the answer is not an object with place and give');
  if (isText(answer.error)) return fail(`the answer is an error: ${quote(answer.error)}`);
  const { place, give } = answer;
  if (!isCell(place)) return fail('place is not [row, column], each 0 to 3');
  const played = extended(round, isPiece(give) ? [[...place], give] : [[...place]]);
  // The rest of a refusal is advice for someone at a prompt.
  if (played.rejected) return fail(`illegal move: ${played.rejected.error.split(';')[0]}`);
  return played.round.ending || isPiece(give) ? ok(played.round) : fail('give is not a piece such as BTSH');
}

/** Plays one game, by yielding each request and taking its answer, or the reason why none came. */
export function* refereeGame(
  game: number,
  matchSeed: string,
  rules: Rules,
): Generator<MoveRequest, QuartoRound & Ruling, Result<unknown>> {
  const seed = `${matchSeed} ${game}`;
  const start = newQuartoRound(emptyLayout(rules), { level: 'perfect', seed, players: 2, starter: 'you' });
  // The protocol has no opening pick, and all first pieces are alike.
  let round = certain(replayed(start, [pickOne(PIECES, seededRandom(seed))]));
  for (let state = current(round); hasPiece(state); state = current(round)) {
    const answer = yield { contestant: contestantAt(game, state.seat), position: state, seed };
    const next = answer.ok ? answered(round, answer.value) : answer;
    if (!next.ok) return { ...update(round, { kind: 'resign' }).round, forfeit: next.error };
    round = next.value;
  }
  return { ...round, forfeit: null };
}

export interface Ruling {
  readonly forfeit: string | null;
}

function contestantAt(game: number, seat: Seat): Contestant {
  return (game % 2 === 1) === (seat === 'first') ? 'a' : 'b';
}

export function* reportOf(game: number, round: QuartoRound & Ruling): Work<MatchGame> {
  const mistakes = { a: 0, b: 0 };
  for (const { state } of (yield* verdictsOf(round)).filter(isMistake)) mistakes[contestantAt(game, state.seat)]++;
  const winner = round.ending?.winner;
  return {
    game,
    first: contestantAt(game, 'first'),
    winner: winner ? contestantAt(game, winner) : null,
    forfeit: round.forfeit,
    moves: round.steps.map(formatStep).join(' '),
    mistakes,
  };
}

export function scoreOf(games: readonly Pick<MatchGame, 'winner'>[]): MatchScore {
  const count = (wanted: Contestant | null): number => games.filter(({ winner }) => winner === wanted).length;
  return { wins: { a: count('a'), b: count('b') }, draws: count(null) };
}

/**
 * The share of the points that a has, with a draw as half, and its margin at 95% confidence. The
 * margin is reckoned with two more wins and losses, so that a short, one-sided match claims no certainty.
 */
export function shareOf({ wins, draws }: MatchScore): { share: number; margin: number } {
  const games = wins.a + wins.b + draws;
  const mean = (wins.a + 2 + draws / 2) / (games + 4);
  const variance = (wins.a + 2 + draws / 4) / (games + 4) - mean ** 2;
  return { share: (wins.a + draws / 2) / games, margin: 1.96 * Math.sqrt(variance / (games + 4)) };
}
