/** The ladder's puzzles: wins that the method finds against every defence, graded by the looks that they take. */

import { current } from '../../play/round.ts';
import type { Exercise } from '../../progress/course.ts';
import { seededRandom } from '../../random.ts';
import type { Work } from '../../work.ts';
import { safeTurns } from '../engine/search.ts';
import { solver } from '../engine/solver.ts';
import { decide } from '../method/method.ts';
import { hasPiece, type Layout } from '../rules/board.ts';
import { RULES, type Rules } from '../rules/pieces.ts';
import { type PieceState, stateAfter } from '../rules/state.ts';
import { isExplained } from './nudge.ts';
import { createPuzzle, quartoExercise } from './puzzle.ts';
import { candidates, firstAmong } from './tasks.ts';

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

export function* dealPractice(rules: Rules, rung: number, seed: string): Work<Layout> {
  const random = seededRandom(seed);
  if (rung === 1) return createPuzzle(rules, 1, random);
  const [fewest, tooMany = Number.POSITIVE_INFINITY] = LOOKS_OF_RUNGS.slice(rung - 1);
  return yield* firstAmong(candidates(rules, true, random), (start) => {
    const looks = hasPiece(start) && solver.canWin(start) ? looksToWin(start) : 0;
    return looks >= fewest && looks < tooMany ? start : undefined;
  });
}

/** A mistake comes back only if the method finds the right move there. */
export function isFairExercise({ slip, rules, tries }: Exercise): boolean {
  const round = quartoExercise(slip, RULES[rules], tries);
  return round.ok && isExplained(current(round.value));
}
