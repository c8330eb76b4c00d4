/** A shift round, and in live play what comes after it. */

import { roundAt } from '../../core/play/round.ts';
import type { Intent } from '../../core/play/update.ts';
import { shiftEntry } from '../../core/progress/finished.ts';
import { SHIFT_CODEC } from '../../core/shift/codec.ts';
import { dailyShift } from '../../core/shift/deal.ts';
import type { Shift, ShiftRound } from '../../core/shift/game.ts';
import { formatGrid } from '../../core/shift/notation.ts';
import type { Choice } from '../../core/typing/question.ts';
import { drive } from '../driver.ts';
import { chooseNext, GO_ON } from '../next-step.ts';
import { noticingDaily, recording } from '../progress/recording.ts';
import type { Session } from '../session.ts';
import { Recovery } from '../storage/recovery.ts';
import { exhibitsOf, shiftPresenter } from './presenter.ts';
import { reviewShift } from './review.ts';
import { describeSolution, SHORT_GOAL } from './words.ts';

type Return = Intent<Shift> | 'solution' | 'review';

/** The ways back into a round that has ended, around the ways on. */
function choicesAfter<T>(round: ShiftRound, onward: readonly Choice<T>[]): Choice<{ back: Return } | { on: T }>[] {
  const back = (label: string, names: string[], way: Return): Choice<{ back: Return }> => ({
    label,
    names,
    value: { back: way },
  });
  const on = onward.map((choice) => ({ ...choice, value: { on: choice.value } }));
  const retry = back('Retry this board', ['retry', 'restart'], { kind: 'restart' });
  const review = back('Review', ['review'], 'review');
  if (round.ending?.winner === 'first') return [...on, review];
  if (round.ending?.resigned) return [on[0], retry, review];
  const undo = back('Undo (counts as help)', ['undo'], { kind: 'undo' });
  return [undo, retry, back('Show the solution', ['solution', 'solve'], 'solution'), review, on[0]];
}

/** Gives the way on that the player has chosen, `ended` in plain play, and undefined if they have left. */
export async function playShift<T>(
  session: Session,
  recovery: Recovery<Shift>,
  start: ShiftRound,
  onward: readonly Choice<T>[],
): Promise<T | 'ended' | undefined> {
  const { screen } = session;
  screen.say('');
  screen.offer('Replay', `shift --board ${formatGrid(start.states[0], 'X')}`);
  const noting = [noticingDaily<Shift>(session, 'shift', start.settings.purpose.daily), recording(session, shiftEntry)];
  return recovery.during(async (listener) => {
    const play = (from: ShiftRound, first?: Intent<Shift>): Promise<ShiftRound> =>
      drive(session, shiftPresenter(session), from, [...noting, listener], first);
    for (let round = await play(start); round.ending; ) {
      if (!screen.isLive) return 'ended';
      const next = await chooseNext(session, choicesAfter(round, onward));
      if (!next || 'on' in next) return next?.on;
      if (next.back === 'review') await reviewShift(session, round);
      else if (next.back !== 'solution') round = await play(round, next.back);
      else screen.walk(exhibitsOf(roundAt(round, 0), round.settings.solution, describeSolution(round)));
    }
    return undefined;
  });
}

/** One of several rounds. Gives whether the player wants the next. */
export async function playInSeries(session: Session, round: ShiftRound): Promise<boolean> {
  return (await playShift(session, new Recovery(session, SHIFT_CODEC), round, [GO_ON])) !== undefined;
}

/** Gives whether the player wants to go on. */
export async function playDailyShift(session: Session, day: string): Promise<boolean> {
  const recovery = new Recovery(session, SHIFT_CODEC);
  const begun = recovery.interrupted().find(({ round }) => round.settings.purpose.daily === day);
  session.screen.say(begun ? 'Your try goes on where it was interrupted.' : SHORT_GOAL);
  return (await playShift(session, recovery, begun ? recovery.adopt(begun) : dailyShift(day), [GO_ON])) !== undefined;
}
