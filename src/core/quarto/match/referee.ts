/** The referee of a match between two players, a and b. It trusts no answer. */

import { isFields, isText } from '../../checks.ts';
import { current, extended, replayed, type Seat } from '../../play/round.ts';
import { update } from '../../play/update.ts';
import { pickOne, seededRandom, shuffled } from '../../random.ts';
import { fail, ok, type Result, unwrap } from '../../result.ts';
import { quote } from '../../text.ts';
import { finish } from '../../work.ts';
import { isMistake, type Verdict, verdictsOf } from '../analysis/judge.ts';
import { safeMoves } from '../engine/search.ts';
import { solver } from '../engine/solver.ts';
import { afterGiving, emptyLayout, hasPiece, type Position, positionAfter, type Step } from '../rules/board.ts';
import { newQuartoRound, type QuartoRound, seatsAgainst } from '../rules/game.ts';
import { formatStep } from '../rules/notation.ts';
import { isCell, isPiece, PIECES, type Rules } from '../rules/pieces.ts';
import type { Contestant, MatchGame } from './score.ts';

export const MISTAKE_KINDS = ['missed-win', 'gave-win', 'lost-in-two', 'deeper'] as const;

export type MistakeKind = (typeof MISTAKE_KINDS)[number];

export function kindOfMistake({ state, played, best }: Verdict): MistakeKind {
  if (hasPiece(state) && best.outcome.value === 'win' && best.outcome.placements === 1) return 'missed-win';
  if (played.outcome.value === 'loss' && played.outcome.placements === 1) return 'gave-win';
  if (played.outcome.value === 'loss' && played.outcome.placements === 2) return 'lost-in-two';
  return 'deeper';
}

function isDraw(position: Position): boolean {
  return !solver.canWin(position) && solver.canHold(position);
}

/** The first pick, which the protocol has no way to ask for, and so many moves that keep the draw. */
function openingSteps(rules: Rules, placements: number, seed: string): Step[] {
  const random = seededRandom(seed);
  let position = afterGiving(emptyLayout(rules), pickOne(PIECES, random));
  const steps: Step[] = [position.piece];
  for (let placed = 0; placed < placements; placed++) {
    const moves = shuffled(safeMoves(position), random);
    // The empty board is a draw under both rules, and a draw always has a move that keeps it.
    const { place, give } = moves.find((move) => isDraw(positionAfter(position, move.place, move.give))) ?? moves[0];
    steps.push(place, give);
    position = positionAfter(position, place, give);
  }
  return steps;
}

export interface MatchTerms {
  readonly seed: string;
  readonly rules: Rules;
  /** How many placements the referee makes. With any, each two games share theirs. */
  readonly opening: number;
}

export interface JudgedGame {
  readonly report: MatchGame;
  readonly mistakes: Readonly<Record<Contestant, readonly MistakeKind[]>>;
  readonly hasMoved: Readonly<Record<Contestant, boolean>>;
}

/** A placement that ends the game needs no pick, and one that comes with it is passed over. */
export function stepsOfAnswer(round: QuartoRound, answer: unknown): Result<Step[]> {
  if (!isFields(answer)) return fail('the answer is not an object with place and give');
  if (isText(answer.error)) return fail(`the answer is an error: ${quote(answer.error)}`);
  const { place, give } = answer;
  if (!isCell(place)) return fail('place is not [row, column], each 0 to 3');
  const steps: Step[] = isPiece(give) ? [[...place], give] : [[...place]];
  const { round: after, rejected } = extended(round, steps);
  if (rejected) return fail(`illegal move: ${rejected.cause ?? rejected.error}`);
  return after.ending || isPiece(give) ? ok(steps) : fail('give is not a piece such as BTSH');
}

/** A player forfeits who gives a wrong answer, or none. */
export function afterAnswer(round: QuartoRound, answer: Result<unknown>): QuartoRound {
  const steps = answer.ok ? stepsOfAnswer(round, answer.value) : answer;
  return update(round, steps.ok ? { kind: 'play', steps: steps.value } : { kind: 'resign', forfeit: steps.error })
    .round;
}

/** A game after the referee's own steps. Its seed is for the players that take one. */
export function openGame(game: number, terms: MatchTerms): QuartoRound {
  const seed = `${terms.seed} ${game}`;
  const openingSeed = terms.opening > 0 ? `${terms.seed} pair ${Math.ceil(game / 2)}` : seed;
  const seats = seatsAgainst('player 2', 'you');
  const start = newQuartoRound(emptyLayout(terms.rules), { level: 'perfect', seed, seats });
  return unwrap(replayed(start, openingSteps(terms.rules, terms.opening, openingSeed)));
}

export function contestantAt(game: number, seat: Seat): Contestant {
  return (game % 2 === 1) === (seat === 'first') ? 'a' : 'b';
}

/** A player always answers with a whole move, and so always has a piece to place. */
export function turnIn(game: number, round: QuartoRound): { contestant: Contestant; position: Position } {
  return { contestant: contestantAt(game, current(round).seat), position: current(round) as Position };
}

export function judgeGame(game: number, terms: MatchTerms, round: QuartoRound): JudgedGame {
  const refereeSteps = 1 + 2 * terms.opening;
  const byPlayers = { states: round.states.slice(refereeSteps), steps: round.steps.slice(refereeSteps) };
  const mistakes: Record<Contestant, MistakeKind[]> = { a: [], b: [] };
  const hasMoved = { a: false, b: false };
  const mistakeSteps: Record<Contestant, number[]> = { a: [], b: [] };
  for (const [index, verdict] of finish(verdictsOf(byPlayers)).entries()) {
    const side = contestantAt(game, verdict.state.seat);
    hasMoved[side] = true;
    if (!isMistake(verdict)) continue;
    mistakes[side].push(kindOfMistake(verdict));
    mistakeSteps[side].push(refereeSteps + index + 1);
  }
  const winner = round.ending?.winner;
  const report = {
    game,
    first: contestantAt(game, 'first'),
    winner: winner ? contestantAt(game, winner) : null,
    forfeit: round.ending?.forfeit ?? null,
    moves: round.steps.map(formatStep).join(' '),
    mistakes: { a: mistakes.a.length, b: mistakes.b.length },
    mistakeSteps,
    rules: terms.rules.name,
  };
  return { report, mistakes, hasMoved };
}
