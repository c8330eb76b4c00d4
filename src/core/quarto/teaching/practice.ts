/** The ladder's puzzles: wins that the method finds against every defence, graded by the looks that they take. */
import { seededRandom } from '../../random.ts';
import { safeTurns } from '../engine/search.ts';
import { solver } from '../engine/solver.ts';
import { decide } from '../method/method.ts';
import { hasPiece, type Layout } from '../rules/board.ts';
import type { Rules } from '../rules/pieces.ts';
import { type PieceState, stateAfter } from '../rules/state.ts';
import { isExplained } from './nudge.ts';
import { createPuzzle } from './puzzle.ts';
import { candidates } from './tasks.ts';

/** The fewest looks of each rung. The first is a win at once. */
export const LOOKS_OF_RUNGS: readonly number[] = [1, 2, 10, 15, 22];

/** The looks of all its turns, against the defence that needs most. Infinite unless the method explains each turn. */
function looksToWin(layout: Layout): number {
  const state: PieceState = { ...layout, seat: 'first' };
  const decision = decide(state);
  if (decision.wins) return decision.looks;
  const placed = stateAfter(state, decision.steps[0]);
  const onward = isExplained(state, decision) ? decide(placed) : undefined;
  if (!onward || !isExplained(placed, onward)) return Number.POSITIVE_INFINITY;
  const defences = safeTurns(stateAfter(placed, onward.steps[0]));
  return decision.looks + Math.max(0, ...defences.map(({ next }) => looksToWin(next)));
}

export function dealPractice(rules: Rules, rung: number, seed: string): Layout {
  const random = seededRandom(seed);
  if (rung === 1) return createPuzzle(rules, 1, random);
  const [fewest, tooMany = Number.POSITIVE_INFINITY] = LOOKS_OF_RUNGS.slice(rung - 1);
  const starts = candidates(rules, true, random);
  for (;;) {
    const start = starts.next().value;
    const looks = hasPiece(start) && solver.canWin(start) ? looksToWin(start) : 0;
    if (looks >= fewest && looks < tooMany) return start;
  }
}
