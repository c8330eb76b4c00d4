/** Every safe turn and every fork, as the search finds them. The method's own looks are held against these. */

import { type SafeMove, safeMoves } from '../engine/search.ts';
import { solver } from '../engine/solver.ts';
import {
  afterGiving,
  hasPiece,
  type Layout,
  type Position,
  piecesLeft,
  positionAfter,
  type Step,
  safePieces,
} from '../rules/board.ts';
import type { Outcome } from '../rules/outcome.ts';
import { sameStep } from '../rules/state.ts';

/** A placement with its pick, or a bare pick, and the position that it hands to the opponent. */
export interface Turn {
  readonly steps: readonly Step[];
  readonly next: Position;
}

/** The turns that give no winning piece. The piece in hand must not win at once. */
export function safeTurns(layout: Layout): Turn[] {
  if (!hasPiece(layout)) return safePieces(layout).map((give) => ({ steps: [give], next: afterGiving(layout, give) }));
  return safeMoves(layout).map(({ place, give }) => ({
    steps: [place, give],
    next: positionAfter(layout, place, give),
  }));
}

/** Each position that a step can hand to the opponent by a safe piece. */
export function handedBy(layout: Layout, step: Step): Position[] {
  return safeTurns(layout).flatMap(({ steps, next }) => (sameStep(steps[0], step) ? next : []));
}

/** Wherever the piece in hand goes, every piece left to give then wins. */
export function isForked(position: Position): boolean {
  return safeMoves(position).length === 0 && piecesLeft(position).length > 0;
}

export function forkingMove(position: Position): SafeMove | undefined {
  // The move that leaves the fewest safe replies comes first, and a fork leaves none.
  const [sharpest] = safeMoves(position);
  if (!sharpest) return undefined;
  return isForked(positionAfter(position, sharpest.place, sharpest.give)) ? sharpest : undefined;
}

/** Whether a step is proved to keep a win or a draw, with two cells or more empty and no win at once. */
export function keeps(layout: Layout, step: Step, value: Outcome['value']): boolean {
  return handedBy(layout, step).some((next) => (value === 'win' ? !solver.canHold(next) : !solver.canWin(next)));
}
