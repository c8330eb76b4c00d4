import { pickOne, type Random } from '../../random.ts';
import { EMPTY_BOARD, type Position, positionAfter } from '../board.ts';
import { safeMoves } from '../engine/search.ts';
import { Solver } from '../engine/solver.ts';
import { PIECES } from '../piece.ts';

/** Fewer pieces leave more to think about, and a longer win needs the room. */
const PIECES_DOWN: Readonly<Record<number, readonly number[]>> = { 2: [8, 9, 10], 3: [7, 8, 9], 4: [7, 8] };
const MOST_WINNING_MOVES = 2;
/** Without enough moves that look safe, a puzzle would solve itself. */
const FEWEST_SAFE_MOVES = 10;

/** The position after so many random safe moves, unless they run out. */
export function randomPlayout(down: number, random: Random): Position | undefined {
  let position: Position = { board: EMPTY_BOARD, piece: pickOne(PIECES, random) };
  for (let placed = 0; placed < down; placed++) {
    const moves = safeMoves(position);
    if (moves.length === 0) return undefined;
    const { place, give } = pickOne(moves, random);
    position = positionAfter(position, place, give);
  }
  return position;
}

/** A position whose shortest win takes exactly so many placements (2 to 4), with few moves that win at all. */
export function createPuzzle(placements: number, random: Random): Position {
  const solver = new Solver();
  for (;;) {
    const position = randomPlayout(pickOne(PIECES_DOWN[placements], random), random);
    if (!position || !solver.canWin(position, placements) || solver.canWin(position, placements - 1)) continue;
    const moves = safeMoves(position);
    const winning = moves.filter(({ place, give }) => !solver.canHold(positionAfter(position, place, give)));
    if (moves.length >= FEWEST_SAFE_MOVES && winning.length <= MOST_WINNING_MOVES) return position;
  }
}
