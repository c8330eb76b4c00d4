import { parOf, SHIFT_CODEC } from '../../core/shift/game.ts';
import { counted } from '../../core/text.ts';
import type { Unfinished } from '../recording/unfinished.ts';
import { type Continuation, previewOf, readUnfinished, reopened } from '../recording/unfinished.ts';
import type { Ports } from '../ui/ports.ts';
import { type ShiftBoard, shiftBoard } from './board.ts';

/** An interrupted shift puzzle, for "Continue". */

export function shiftLeftOff(ports: Ports<ShiftBoard>, listed: Unfinished): Continuation<ShiftBoard> | undefined {
  const found = readUnfinished(ports, [SHIFT_CODEC], listed);
  if (found?.kind !== 'round') return undefined;
  const { round } = found.copy;
  const moves = round.steps.length;
  return {
    note: `Your shift puzzle of par ${parOf(round)} goes on${moves > 0 ? ` after ${counted(moves, 'move')}` : ''}.`,
    board: previewOf(round, shiftBoard),
    async open() {
      const now = await reopened(ports, [SHIFT_CODEC], listed);
      return now.kind === 'answer' ? (await import('./start.ts')).playWanted(ports, now.value) : now;
    },
  };
}
