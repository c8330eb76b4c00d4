import { parOf, SHIFT_CODEC } from '../../core/shift/game.ts';
import { counted } from '../../core/text.ts';
import type { RoundLeft } from '../round/left-off.ts';
import type { ListedCopy, Ports } from '../ui/ports.ts';
import { type ShiftBoard, shiftBoard } from './board.ts';

/** An interrupted shift puzzle, for "Continue". */

export function shiftLeftOff(ports: Ports<ShiftBoard>, listed: ListedCopy): RoundLeft<ShiftBoard> | undefined {
  const round = ports.copies.read(SHIFT_CODEC, listed)?.round;
  if (!round) return undefined;
  const moves = round.steps.length;
  return {
    note: `Your shift puzzle of par ${parOf(round)} goes on${moves > 0 ? ` after ${counted(moves, 'move')}` : ''}.`,
    board: shiftBoard(round),
    open: async () => (await import('./start.ts')).recoverShift(ports),
  };
}
