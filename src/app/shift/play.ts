/** A sitting at one board of the shift puzzle. */

import { roundAt } from '../../core/play/round.ts';
import { SHIFT_CODEC } from '../../core/shift/codec.ts';
import { shiftEntry } from '../../core/shift/entry.ts';
import { parOf, type Shift, type ShiftRound } from '../../core/shift/game.ts';
import { formatGrid } from '../../core/shift/notation.ts';
import { toTenths } from '../../core/text.ts';
import { type Answer, answer } from '../answers.ts';
import type { Onward, Source } from '../dialogue/dialogue.ts';
import { type AfterEnding, type Begun, type Sitting, WAYS_OUT } from '../sitting.ts';
import { offerCommand } from '../talk.ts';
import { bestTime, clockOn, sitTimed } from '../timing.ts';
import type { LessonOffer } from '../training/lesson.ts';
import { shiftBoard } from './board.ts';
import { type Dressing, exhibitsOf, type ShiftPorts, shiftPresenter } from './presenter.ts';
import { reviewShift } from './review.ts';
import { describeResult, describeSolution } from './words.ts';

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

/** The clock, the personal best and the sprint so far stand beside the board. */
function dressing(ports: ShiftPorts, par: number, best: number | null, source: Source): Dressing {
  const sidelines = [
    ...(source.kind === 'sprint' && source.times ? [{ title: 'This sprint', line: source.times }] : []),
    ...(best === null ? [] : [{ title: `Your best at par ${par}`, line: toTenths(best) }]),
  ];
  const place = source.kind === 'sprint' ? [source.place] : [];
  return (board, round) => ({
    ...board,
    facts: [...place, ...board.facts],
    sidelines: [...board.sidelines, ...sidelines],
    clock: clockOn(ports, round),
  });
}

export async function playShift(ports: ShiftPorts, begun: Begun<Shift>, source: Source): Promise<Answer<Onward>> {
  const start = begun.round;
  const best = bestTime(await ports.habits.recall(), 'shift', parOf(start));
  const sitting: Sitting<Shift> = {
    game: 'shift',
    codec: SHIFT_CODEC,
    presenter: shiftPresenter(ports, dressing(ports, parOf(start), best, source)),
    waysOut: WAYS_OUT[source.kind],
    wayBack: () => ['shift', '--recover'],
    entryOf: (round, now) => ports.front.work('Reviewing', shiftEntry(round, now)),
    afterwards: (round) => afterRound(ports, round, source),
  };
  ports.dialogue.notice({ kind: 'shift begun' });
  offerCommand(ports, 'Replay', ['shift', '--board', formatGrid(start.states[0], 'X')]);
  return sitTimed(ports, sitting, begun, source);
}
