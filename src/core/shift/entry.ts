import type { ShiftEntry, Slip } from '../progress/entry.ts';
import { finishedOf } from '../progress/history.ts';
import type { Work } from '../work.ts';
import { SHIFT_CODEC } from './codec.ts';
import { parOf, type ShiftRound } from './game.ts';
import { brokenShiftRule } from './method/broken.ts';
import { formatGrid } from './notation.ts';
import { type WastedMove, wastedMoves } from './review.ts';

/** The board before the first wasted move that a rule explains, or else before the first of all. */
function slipAmong({ states }: ShiftRound, wasted: readonly WastedMove[]): Slip {
  for (const { number, move } of wasted) {
    const rule = brokenShiftRule(states.slice(0, number), move);
    if (rule) return { slip: formatGrid(states[number - 1]), rule };
  }
  return wasted.length > 0 ? { slip: formatGrid(states[wasted[0].number - 1]) } : {};
}

/** The history's line for a round that has ended. */
export function* shiftEntry(round: ShiftRound, now: string): Work<ShiftEntry> {
  const wasted = yield* wastedMoves(round);
  const finished = finishedOf(SHIFT_CODEC, round, 'first', now);
  const slip = finished.result === 'loss' ? slipAmong(round, wasted) : {};
  return {
    kind: 'shift',
    ...finished,
    par: parOf(round),
    length: round.steps.length,
    mistakes: wasted.length,
    ...slip,
  };
}
