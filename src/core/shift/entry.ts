import type { ShiftEntry } from '../progress/entry.ts';
import { finishedOf } from '../progress/finished.ts';
import type { Work } from '../work.ts';
import { SHIFT_CODEC } from './codec.ts';
import { parOf, type ShiftRound } from './game.ts';
import { formatGrid } from './notation.ts';
import { wastedMoves } from './review.ts';

/** The history's line for a round that has ended. */
export function* shiftEntry(round: ShiftRound, now: string): Work<ShiftEntry> {
  const wasted = yield* wastedMoves(round);
  const finished = finishedOf(SHIFT_CODEC, round, 'first', now);
  const hasSlip = finished.result === 'loss' && wasted.length > 0;
  return {
    kind: 'shift',
    ...finished,
    par: parOf(round),
    length: round.steps.length,
    mistakes: wasted.length,
    slip: hasSlip ? formatGrid(round.states[wasted[0].number - 1]) : undefined,
  };
}
