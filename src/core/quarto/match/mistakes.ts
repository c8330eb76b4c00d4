/** Sorts mistakes by the lesson that would have prevented them. */
import { hasPiece } from '../board.ts';
import type { Verdict } from '../coach/judge.ts';

export const MISTAKE_KINDS = ['missed-win', 'gave-win', 'lost-in-two', 'deeper'] as const;

export type MistakeKind = (typeof MISTAKE_KINDS)[number];

export function kindOfMistake({ state, played, best }: Verdict): MistakeKind {
  if (hasPiece(state) && best.outcome.value === 'win' && best.outcome.placements === 1) return 'missed-win';
  if (played.outcome.value === 'loss' && played.outcome.placements === 1) return 'gave-win';
  if (played.outcome.value === 'loss' && played.outcome.placements === 2) return 'lost-in-two';
  return 'deeper';
}
