/** The referee of a match between two players, a and b. It trusts no answer. */
import { isFields, isText } from '../../fields.ts';
import type { Seat } from '../../play/game.ts';
import { current, extended, replayed } from '../../play/round.ts';
import { update } from '../../play/update.ts';
import { certain, fail, ok, type Result } from '../../result.ts';
import { quote } from '../../text.ts';
import { finish } from '../../work.ts';
import { emptyLayout, hasPiece, type Position } from '../board.ts';
import { isCell } from '../cell.ts';
import { isMistake, verdictsOf } from '../coach/judge.ts';
import { newQuartoRound, type QuartoRound } from '../game.ts';
import { formatStep } from '../notation.ts';
import { isPiece } from '../piece.ts';
import type { Rules } from '../rules.ts';
import { kindOfMistake, type MistakeKind } from './mistakes.ts';
import { openingSteps } from './opening.ts';

export type Contestant = 'a' | 'b';

export interface MatchTerms {
  readonly seed: string;
  readonly rules: Rules;
  /** How many placements the referee makes. With any, each two games share theirs. */
  readonly opening: number;
}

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

export interface JudgedGame {
  readonly report: MatchGame;
  readonly mistakes: Readonly<Record<Contestant, readonly MistakeKind[]>>;
  readonly hasMoved: Readonly<Record<Contestant, boolean>>;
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
export function* refereeGame(game: number, terms: MatchTerms): Generator<MoveRequest, JudgedGame, Result<unknown>> {
  const seed = `${terms.seed} ${game}`;
  const openingSeed = terms.opening > 0 ? `${terms.seed} pair ${Math.ceil(game / 2)}` : seed;
  const opening = openingSteps(terms.rules, terms.opening, openingSeed);
  const start = newQuartoRound(emptyLayout(terms.rules), { level: 'perfect', seed, players: 2, starter: 'you' });
  let round = certain(replayed(start, opening));
  for (let state = current(round); hasPiece(state); state = current(round)) {
    const answer = yield { contestant: contestantAt(game, state.seat), position: state, seed };
    const next = answer.ok ? answered(round, answer.value) : answer;
    if (!next.ok) return judged(game, update(round, { kind: 'resign' }).round, opening.length, next.error);
    round = next.value;
  }
  return judged(game, round, opening.length, null);
}

function contestantAt(game: number, seat: Seat): Contestant {
  return (game % 2 === 1) === (seat === 'first') ? 'a' : 'b';
}

function judged(game: number, round: QuartoRound, refereeSteps: number, forfeit: string | null): JudgedGame {
  const byPlayers = { states: round.states.slice(refereeSteps), steps: round.steps.slice(refereeSteps) };
  const mistakes: Record<Contestant, MistakeKind[]> = { a: [], b: [] };
  const hasMoved = { a: false, b: false };
  for (const verdict of finish(verdictsOf(byPlayers))) {
    const side = contestantAt(game, verdict.state.seat);
    hasMoved[side] = true;
    if (isMistake(verdict)) mistakes[side].push(kindOfMistake(verdict));
  }
  const winner = round.ending?.winner;
  const report = {
    game,
    first: contestantAt(game, 'first'),
    winner: winner ? contestantAt(game, winner) : null,
    forfeit,
    moves: round.steps.map(formatStep).join(' '),
    mistakes: { a: mistakes.a.length, b: mistakes.b.length },
  };
  return { report, mistakes, hasMoved };
}
