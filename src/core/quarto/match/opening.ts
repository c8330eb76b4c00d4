/** The steps that the referee makes before the players take over. */
import { pickOne, seededRandom, shuffled } from '../../random.ts';
import { afterGiving, emptyLayout, type Position, positionAfter, type Step } from '../board.ts';
import { safeMoves } from '../engine/search.ts';
import { solver } from '../engine/solver.ts';
import { PIECES } from '../piece.ts';
import type { Rules } from '../rules.ts';

function isDraw(position: Position): boolean {
  return !solver.canWin(position) && solver.canHold(position);
}

/** The first pick, which the protocol has no way to ask for, and so many moves that keep the draw. */
export function openingSteps(rules: Rules, placements: number, seed: string): Step[] {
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
