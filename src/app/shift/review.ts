/** A finished round's wasted moves, and the shortest way from the first of them. */
import { roundAt } from '../../core/play/round.ts';
import { pastRound } from '../../core/progress/history.ts';
import { SHIFT_CODEC } from '../../core/shift/codec.ts';
import { type ShiftRound, wayToWin } from '../../core/shift/game.ts';
import { type WastedMove, wastedMoves } from '../../core/shift/review.ts';
import { counted } from '../../core/text.ts';
import { type Exit, refused } from '../answers.ts';
import { pause, say } from '../talk.ts';
import { shiftBoard, shiftExhibit } from './board.ts';
import type { ShiftPorts } from './presenter.ts';
import { describeMove } from './words.ts';

function describeWaste({ number, move, before, after }: WastedMove): string {
  return `Move ${number}: ${move} (${describeMove(move)}) was wasted: the ring was ${before} away before it, and ${after} after.`;
}

export async function reviewShift(ports: ShiftPorts, round: ShiftRound): Promise<void> {
  const wasted = await ports.front.work('Reviewing', wastedMoves(round));
  if (wasted.length === 0) return say(ports, 'Review: no move was wasted.');
  const turnOff = roundAt(round, wasted[0].number - 1);
  const way = wayToWin(turnOff) ?? [];
  const lines = [
    `Review: ${wasted.length} of ${counted(round.steps.length, 'move')} wasted.`,
    ...wasted.map(describeWaste),
    `A shortest way from just before move ${wasted[0].number}: ${way.join(' ')}`,
  ];
  ports.front.show({
    kind: 'exhibits',
    exhibits: [{ board: shiftExhibit(turnOff, turnOff.steps.length, 'Review'), lines }],
  });
}

export async function reviewPastShift(ports: ShiftPorts, id: number | undefined): Promise<Exit> {
  const round = pastRound(SHIFT_CODEC, await ports.history.read(), id);
  if (!round.ok) return refused(round.error);
  ports.front.show({ kind: 'board-again', board: shiftBoard(round.value) });
  await reviewShift(ports, round.value);
  return pause(ports);
}
