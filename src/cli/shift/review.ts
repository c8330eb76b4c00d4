/** A finished round's wasted moves, and the shortest way from the first of them. */

import { roundAt } from '../../core/play/round.ts';
import { pastRound } from '../../core/progress/history.ts';
import { SHIFT_CODEC } from '../../core/shift/codec.ts';
import { type ShiftRound, wayToWin } from '../../core/shift/game.ts';
import { type WastedMove, wastedMoves } from '../../core/shift/review.ts';
import { counted } from '../../core/text.ts';
import { orRefuse } from '../exit.ts';
import type { Session } from '../session.ts';
import { shiftScene } from './draw.ts';
import { exhibitsOf } from './presenter.ts';
import { describeMove } from './words.ts';

function describeWaste({ number, move, before, after }: WastedMove): string {
  return `Move ${number}: ${move} (${describeMove(move)}) was wasted: the ring was ${before} away before it, and ${after} after.`;
}

export async function reviewShift({ screen }: Session, round: ShiftRound): Promise<void> {
  const wasted = await screen.work('Reviewing', wastedMoves(round));
  if (wasted.length === 0) return screen.say('Review: no move was wasted.');
  const turnOff = roundAt(round, wasted[0].number - 1);
  const way = wayToWin(turnOff) ?? [];
  const better = `A shortest way from just before move ${wasted[0].number}: ${way.join(' ')}`;
  const lines = [
    `Review: ${wasted.length} of ${counted(round.steps.length, 'move')} wasted.`,
    ...wasted.map(describeWaste),
    better,
  ];
  if (!screen.isLive) return screen.say(...shiftScene(turnOff, turnOff.steps.length).plain(screen.look), ...lines);
  screen.walk([{ scene: shiftScene(turnOff, turnOff.steps.length), lines }, ...exhibitsOf(turnOff, way, better)]);
}

export async function reviewPastShift(session: Session, id: number | undefined): Promise<void> {
  const round = orRefuse(pastRound(SHIFT_CODEC, await session.history.read(), id));
  const { screen } = session;
  if (screen.isLive) screen.show(shiftScene(round, round.steps.length));
  await reviewShift(session, round);
  await session.dialogue.pause();
}
