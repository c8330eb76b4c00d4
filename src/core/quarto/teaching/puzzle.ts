import type { RulesName } from '../../names.ts';
import type { Game } from '../../play/game.ts';
import { acceptingOnly, forOneTurn } from '../../play/game.ts';
import type { Codec } from '../../play/record.ts';
import { pickOne, type Random, seededRandom } from '../../random.ts';
import { ok } from '../../result.ts';
import { bestStep, isMistake, judge } from '../analysis/judge.ts';
import { safeMoves } from '../engine/search.ts';
import { solver } from '../engine/solver.ts';
import { DAILY_WIN_IN } from '../limits.ts';
import {
  afterGiving,
  EMPTY_BOARD,
  type Layout,
  type Position,
  positionAfter,
  threatsOf,
  unusedPieces,
} from '../rules/board.ts';
import { QUARTO_CODEC } from '../rules/codec.ts';
import { newQuartoRound, PIECE_GAME, type Quarto, type QuartoRound } from '../rules/game.ts';
import { type Rules, STANDARD } from '../rules/lines.ts';
import { PIECES } from '../rules/piece.ts';
import { seatsAgainst } from '../rules/seats.ts';

/** Fewer pieces leave more to think about, and a longer win needs the room. With blocks, a board is sharp sooner. */
const PIECES_DOWN: Readonly<Record<RulesName, Readonly<Record<number, readonly number[]>>>> = {
  standard: { 1: [6, 7, 8], 2: [8, 9, 10], 3: [7, 8, 9], 4: [7, 8], 5: [6, 7] },
  squares: { 1: [5, 6, 7], 2: [6, 7, 8], 3: [6, 7, 8], 4: [6, 7], 5: [6] },
};
const MOST_WINNING_MOVES = 2;
/** Without enough moves that look safe, a puzzle would solve itself. */
const FEWEST_SAFE_MOVES = 10;

/** The position after so many random safe moves, unless they run out. */
export function randomPlayout(rules: Rules, down: number, random: Random): Position | undefined {
  let position: Position = { board: EMPTY_BOARD, rules, piece: pickOne(PIECES, random) };
  for (let placed = 0; placed < down; placed++) {
    const moves = safeMoves(position);
    if (moves.length === 0) return undefined;
    const { place, give } = pickOne(moves, random);
    position = positionAfter(position, place, give);
  }
  return position;
}

function createWinAtOnce(rules: Rules, random: Random): Position {
  for (;;) {
    const ruled = randomPlayout(rules, pickOne(PIECES_DOWN[rules.name][1], random), random);
    const wins = ruled ? unusedPieces(ruled.board).map((piece) => afterGiving(ruled, piece)) : [];
    const single = wins.filter((position) => threatsOf(position).length === 1);
    if (single.length > 0) return pickOne(single, random);
  }
}

/** A position whose shortest win takes exactly so many placements, with few moves that win at all. */
export function createPuzzle(rules: Rules, placements: number, random: Random): Position {
  if (placements === 1) return createWinAtOnce(rules, random);
  for (;;) {
    const position = randomPlayout(rules, pickOne(PIECES_DOWN[rules.name][placements], random), random);
    if (!position || !solver.canWin(position, placements) || solver.canWin(position, placements - 1)) continue;
    const moves = safeMoves(position);
    const winning = moves.filter(({ place, give }) => !solver.canHold(positionAfter(position, place, give)));
    if (moves.length >= FEWEST_SAFE_MOVES && winning.length <= MOST_WINNING_MOVES) return position;
  }
}

/** The piece game, except that a step of the first seat stands only if it keeps the outcome. */
export const PUZZLE_GAME: Game<Quarto> = acceptingOnly(PIECE_GAME, (state, step) => !isMistake(judge(state, step)));

/** It is solved by one turn that keeps the outcome. */
export const ONE_TURN_GAME: Game<Quarto> = forOneTurn(PUZZLE_GAME);

export function puzzleRound(start: Layout, seed: string, game: Game<Quarto>): QuartoRound {
  return newQuartoRound(start, { level: 'perfect', seed, seats: seatsAgainst('computer', 'you') }, game);
}

export function newPuzzleRound(rules: Rules, placements: number, seed: string): QuartoRound {
  return puzzleRound(createPuzzle(rules, placements, seededRandom(seed)), seed, PUZZLE_GAME);
}

/** A day deals a puzzle under either rules, but only the standard one is the daily. */
export function puzzleOfDay(rules: Rules, day: string): QuartoRound {
  const round = newPuzzleRound(rules, DAILY_WIN_IN, day);
  return rules === STANDARD ? { ...round, purpose: { daily: day } } : round;
}

/** The N of a puzzle's win in N. An exercise has none. */
export function lengthOfPuzzle({ states, purpose }: QuartoRound): number | null {
  if (purpose.exercise) return null;
  return bestStep(states[0]).outcome.placements ?? null;
}

/** Its copies have a name of their own, because version 1.1 would take them for ordinary games. */
export const PUZZLE_CODEC: Codec<Quarto> = {
  name: 'puzzle',
  writeStart: QUARTO_CODEC.writeStart,
  readStart(fields) {
    const start = QUARTO_CODEC.readStart(fields);
    return start.ok ? ok({ ...start.value, game: fields.exercise ? ONE_TURN_GAME : PUZZLE_GAME }) : start;
  },
  formatStep: QUARTO_CODEC.formatStep,
  parseStep: QUARTO_CODEC.parseStep,
};
