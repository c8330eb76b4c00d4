import { parOf, SHIFT_CODEC } from '../../core/shift/game.ts';
import { counted } from '../../core/text.ts';
import type { RoundLeft } from '../round/left-off.ts';
import type { ListedCopy, Ports } from '../ui/ports.ts';
import { type ShiftBoard, shiftBoard } from './board.ts';

/** An interrupted shift puzzle, for "Continue". */

export function shiftLeftOff(ports: Ports<ShiftBoard>, listed: ListedCopy): RoundLeft<ShiftBoard> | undefined {
  const round = ports.copies.read(SHIFT_CODEC, listed)?.round;
  if (!round) return undefined;
  const { steps, purpose } = round;
  const puzzle = purpose.daily ? 'The daily shift puzzle' : `Your shift puzzle of par ${parOf(round)}`;
  return {
    note: `${puzzle} goes on${steps.length > 0 ? ` after ${counted(steps.length, 'move')}` : ''}.`,
    board: purpose.daily ? undefined : shiftBoard(round),
    open: async () => (await import('./start.ts')).recoverShift(ports),
  };
}
