/** A shift round, and in live play what comes after it. */

import { roundAt } from '../../core/play/round.ts';
import type { Intent } from '../../core/play/update.ts';
import { type Deal, harderDeal } from '../../core/shift/deal.ts';
import type { Shift, ShiftRound } from '../../core/shift/game.ts';
import { formatGrid } from '../../core/shift/notation.ts';
import type { Choice } from '../../core/typing/question.ts';
import { drive } from '../driver.ts';
import { chooseNext } from '../next-step.ts';
import type { Session } from '../session.ts';
import type { Recovery } from '../storage/recovery.ts';
import { exhibitsOf, shiftPresenter } from './presenter.ts';
import { reviewShift } from './review.ts';
import { describeSolution } from './words.ts';

type Next = Intent<Shift> | 'solution' | 'review' | { readonly deal: Deal };

function nextChoices(round: ShiftRound, wanted: Deal | undefined): Choice<Next>[] {
  const par = round.settings.solution.length;
  const same = wanted ?? { par };
  const harder = harderDeal(same, par);
  const again: Choice<Next> = { label: 'Another board', names: ['again', 'next'], value: { deal: same } };
  const solution: Choice<Next> = { label: 'Show the solution', names: ['solution', 'solve'], value: 'solution' };
  const retry: Choice<Next> = { label: 'Retry this board', names: ['retry', 'restart'], value: { kind: 'restart' } };
  const review: Choice<Next> = { label: 'Review', names: ['review'], value: 'review' };
  if (round.ending?.resigned) return [again, retry, review];
  if (round.ending?.winner !== 'first') {
    return [
      { label: 'Undo (counts as help)', names: ['undo'], value: { kind: 'undo' } },
      retry,
      solution,
      review,
      again,
    ];
  }
  return [again, ...(harder ? [{ label: 'A harder one', names: ['harder'], value: { deal: harder } }] : []), review];
}

async function askNext(
  session: Session,
  round: ShiftRound,
  wanted: Deal | undefined,
): Promise<Exclude<Next, string> | undefined> {
  for (;;) {
    const next = await chooseNext(session, nextChoices(round, wanted));
    if (typeof next !== 'string') return next;
    if (next === 'review') await reviewShift(session, round);
    else session.screen.walk(exhibitsOf(roundAt(round, 0), round.settings.solution, describeSolution(round)));
  }
}

/** Gives the next board to deal, if the player wants one. `wanted` is how this one was dealt. */
export async function playShift(
  session: Session,
  recovery: Recovery<Shift>,
  start: ShiftRound,
  wanted: Deal | undefined,
): Promise<Deal | undefined> {
  session.screen.say('');
  session.screen.offer('Replay', `shift --board ${formatGrid(start.states[0], 'X')}`);
  return recovery.during(async (listener) => {
    let round = start;
    for (let intent: Intent<Shift> = { kind: 'open' }; ; ) {
      round = await drive(session, shiftPresenter(session), round, [listener], intent);
      const next = round.ending && (await askNext(session, round, wanted));
      if (!next || 'deal' in next) return next?.deal;
      intent = next;
    }
  });
}
