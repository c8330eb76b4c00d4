import type { Game } from '../../play/game.ts';
import { pickOne, type Random, seededRandom } from '../../random.ts';
import { fail } from '../../result.ts';
import { EMPTY_BOARD, type Position, positionAfter } from '../board.ts';
import { safeMoves } from '../engine/search.ts';
import { solver } from '../engine/solver.ts';
import { newQuartoRound, PIECE_GAME, type Quarto, type QuartoRound } from '../game.ts';
import { PIECES } from '../piece.ts';
import type { Rules, RulesName } from '../rules.ts';
import { applyStep } from '../state.ts';
import { isMistake, judge } from './judge.ts';

export const DAILY_WIN_IN = 3;
export const LONGEST_PUZZLE = 4;

/** Fewer pieces leave more to think about, and a longer win needs the room. With blocks, a board is sharp sooner. */
const PIECES_DOWN: Readonly<Record<RulesName, Readonly<Record<number, readonly number[]>>>> = {
  standard: { 2: [8, 9, 10], 3: [7, 8, 9], 4: [7, 8] },
  squares: { 2: [6, 7, 8], 3: [6, 7, 8], 4: [6, 7] },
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

/** A position whose shortest win takes exactly so many placements (2 to 4), with few moves that win at all. */
export function createPuzzle(rules: Rules, placements: number, random: Random): Position {
  for (;;) {
    const position = randomPlayout(rules, pickOne(PIECES_DOWN[rules.name][placements], random), random);
    if (!position || !solver.canWin(position, placements) || solver.canWin(position, placements - 1)) continue;
    const moves = safeMoves(position);
    const winning = moves.filter(({ place, give }) => !solver.canHold(positionAfter(position, place, give)));
    if (moves.length >= FEWEST_SAFE_MOVES && winning.length <= MOST_WINNING_MOVES) return position;
  }
}

/** The piece game, except that a step of the first seat stands only if it keeps the outcome. */
export const PUZZLE_GAME: Game<Quarto> = {
  ...PIECE_GAME,
  apply(state, step) {
    const next = applyStep(state, step);
    const isWrong = next.ok && state.seat === 'first' && isMistake(judge(state, step));
    return isWrong ? { ...fail('that lets the win go'), isWrongTry: true } : next;
  },
};

export function newPuzzleRound(rules: Rules, placements: number, seed: string): QuartoRound {
  const position = createPuzzle(rules, placements, seededRandom(seed));
  return newQuartoRound(position, { level: 'perfect', seed, players: 1, starter: 'you' }, PUZZLE_GAME);
}
