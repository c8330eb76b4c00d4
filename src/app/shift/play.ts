/** A sitting at one board of the shift puzzle. */

import { roundAt } from '../../core/play/round.ts';
import { bestsByPar, isBetter } from '../../core/progress/best.ts';
import type { ShiftEntry } from '../../core/progress/entry.ts';
import { SHIFT_CODEC } from '../../core/shift/codec.ts';
import { shiftEntry } from '../../core/shift/entry.ts';
import { parOf, type Shift, type ShiftRound } from '../../core/shift/game.ts';
import { formatGrid } from '../../core/shift/notation.ts';
import { minutesAndSeconds } from '../../core/text.ts';
import { type Answer, answer } from '../answers.ts';
import type { Onward, Source } from '../dialogue/dialogue.ts';
import { type AfterEnding, type Begun, type Sitting, sit, WAYS_OUT } from '../sitting.ts';
import { offerCommand } from '../talk.ts';
import type { LessonOffer } from '../training/lesson.ts';
import { shiftBoard } from './board.ts';
import { type Dressing, exhibitsOf, type ShiftPorts, shiftPresenter } from './presenter.ts';
import { reviewShift } from './review.ts';
import { describeResult, describeScore, describeSolution } from './words.ts';

function showSolution(ports: ShiftPorts, round: ShiftRound): void {
  const exhibits = exhibitsOf(roundAt(round, 0), round.settings.solution, 'The solution', () => [
    describeSolution(round),
  ]);
  ports.front.show({ kind: 'exhibits', exhibits });
}

async function afterRound(ports: ShiftPorts, round: ShiftRound, source: Source): Promise<AfterEnding<Shift>> {
  const loss = round.ending?.gaveUp ? 'given up' : 'lost';
  const result = round.ending?.winner === 'first' ? 'won' : loss;
  let lesson: LessonOffer | undefined;
  for (;;) {
    const chosen = await ports.dialogue.afterShift({ source, result, lesson: lesson?.title });
    if (chosen.kind !== 'answer') return chosen;
    switch (chosen.value) {
      case 'solution':
        showSolution(ports, round);
        break;
      case 'review':
        lesson = await reviewShift(ports, round);
        break;
      case 'lesson': {
        const exit = await lesson?.take();
        if (exit && exit.kind !== 'back') return exit;
        ports.front.show({
          kind: 'board-again',
          board: shiftBoard(round),
          result: { line: describeResult(round), remarks: [] },
        });
        break;
      }
      case 'undo':
      case 'retry':
        return { kind: 'resume', round, action: { kind: chosen.value === 'undo' ? 'undo' : 'restart' } };
      default:
        return answer(chosen.value);
    }
  }
}

function remarksOn(round: ShiftRound, best: ShiftEntry | undefined): string[] {
  if (round.ending?.winner !== 'first') return [];
  const time = `Your time was ${minutesAndSeconds(round.spentMs)}, from the first move.`;
  const score = { length: round.steps.length, ms: round.spentMs || undefined };
  const isNewBest = !round.helped && (!best || isBetter(score, best));
  if (isNewBest) return [`${time} That is your best yet at par ${parOf(round)}.`];
  return [best ? `${time} Your best at par ${parOf(round)} is ${describeScore(best)}.` : time];
}

/** The personal best stands beside the board, and the result is set against it. */
function withBest(start: ShiftRound, best: ShiftEntry | undefined): Dressing {
  const sidelines = best ? [{ title: `Your best at par ${parOf(start)}`, line: describeScore(best) }] : [];
  return {
    board: (board) => ({ ...board, sidelines: [...board.sidelines, ...sidelines] }),
    remarks: (round) => remarksOn(round, best),
  };
}

export async function playShift(ports: ShiftPorts, begun: Begun<Shift>, source: Source): Promise<Answer<Onward>> {
  const start = begun.round;
  const best = bestsByPar(await ports.habits.recall()).get(parOf(start));
  const sitting: Sitting<Shift> = {
    game: 'shift',
    codec: SHIFT_CODEC,
    presenter: shiftPresenter(ports, withBest(start, best)),
    waysOut: WAYS_OUT[source.kind],
    wayBack: () => ['shift', '--recover'],
    entryOf: (round, now) => ports.front.work('Reviewing', shiftEntry(round, now)),
    afterwards: (round) => afterRound(ports, round, source),
  };
  ports.dialogue.notice({ kind: 'shift begun' });
  offerCommand(ports, 'Replay', ['shift', '--board', formatGrid(start.states[0], 'X')]);
  return sit(ports, sitting, begun);
}
