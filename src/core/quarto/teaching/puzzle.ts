/** Positions to solve: puzzles, the lessons on the rules, and exercises from a player's own mistakes. */

import { turned } from '../../mirror.ts';
import type { RulesName } from '../../names.ts';
import type { Codec } from '../../play/record.ts';
import { acceptingOnly, forOneTurn, type Game } from '../../play/round.ts';
import type { FirstLesson } from '../../progress/course.ts';
import { pickOne, type Random, seededRandom } from '../../random.ts';
import { ok, type Result, unwrap } from '../../result.ts';
import { bestStep, isMistake, judge } from '../analysis/judge.ts';
import { safeMoves } from '../engine/search.ts';
import { solver } from '../engine/solver.ts';
import { DAILY_WIN_IN } from '../limits.ts';
import {
  afterGiving,
  EMPTY_BOARD,
  isOver,
  type Layout,
  type Position,
  positionAfter,
  type Step,
  safePieces,
  threatsOf,
  unusedPieces,
} from '../rules/board.ts';
import { QUARTO_CODEC } from '../rules/codec.ts';
import { newQuartoRound, PIECE_GAME, type Quarto, type QuartoRound, seatsAgainst } from '../rules/game.ts';
import { parseLayout, parsePlayable } from '../rules/notation.ts';
import { PIECES, type Piece, type Rules, STANDARD } from '../rules/pieces.ts';
import { isPick, type PieceState, stateAfter } from '../rules/state.ts';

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
const ONE_TURN_GAME: Game<Quarto> = forOneTurn(PUZZLE_GAME);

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

/** The piece that the first lesson asks for. */
export const PIECE_TO_READ: Piece = 'WTRH';

/** The example before the trap: a fork with few pieces on the board. */
export const SMALL_FORK: Layout = unwrap(parseLayout('E E BSRH BTSH/EEEE/E BTRS BTRH E/E WSRS WSRH WSSS', STANDARD));

/** Before that fork, a block that does help. */
export const SMALL_BLOCK: Layout = unwrap(parseLayout('BTSH BTSS BTRS E/EEEE/WSSH E WSRS E/E WSRH E E WSSS', STANDARD));

const completes = (state: PieceState, step: Step): boolean => isOver(stateAfter(state, step));
const isSafe = (state: PieceState, step: Step): boolean => isPick(step) && safePieces(state).includes(step);

const LESSONS: Readonly<Record<FirstLesson<'quarto'>, readonly [layout: string, game: Game<Quarto>]>> = {
  read: ['EEEE/EEEE/EEEE/EEEE', forOneTurn(acceptingOnly(PIECE_GAME, (_, step) => step === PIECE_TO_READ))],
  complete: ['E E E WSSH/BTRH WSRS E BTRS/E E E E/E BSSS E E WSRH', acceptingOnly(PIECE_GAME, completes)],
  safe: ['BTSH BSRS BSSS E/EEEE/E WTRH E E/EEEE', forOneTurn(acceptingOnly(PIECE_GAME, isSafe))],
  trap: ['BTRH E WSSS BSSS/WSRS WTSS WSRH BTRS/E WTRH E BTSH/BTSS E BSRS WSSH', PUZZLE_GAME],
};

export function quartoLesson(name: FirstLesson<'quarto'>): QuartoRound {
  const [layout, game] = LESSONS[name];
  return puzzleRound(unwrap(parseLayout(layout, STANDARD)), name, game);
}

/** The position of a mistake in disguise. It is solved by one move that keeps the outcome. */
export function quartoExercise(slip: string, rules: Rules, tries: number): Result<QuartoRound> {
  const layout = parsePlayable(slip, rules);
  if (!layout.ok) return layout;
  const start = { ...layout.value, board: turned(layout.value.board, tries) };
  return ok({ ...puzzleRound(start, 'exercise', ONE_TURN_GAME), purpose: { exercise: slip } });
}
