/** One board of the shift puzzle, and what follows its end. */

import { roundAt } from '../../core/play/round.ts';
import { overPar, parOf, SHIFT_CODEC, type Shift, type ShiftRound, wayToWin } from '../../core/shift/game.ts';
import { MAX_PAR } from '../../core/shift/limits.ts';
import { formatGrid } from '../../core/shift/notation.ts';
import { shiftEntry } from '../../core/shift/review.ts';
import { gridsOfPar } from '../../core/shift/solver.ts';
import { toTenths } from '../../core/text.ts';
import type { LessonOffer } from '../course/lesson.ts';
import type { Start } from '../round/mode.ts';
import { type AfterEnding, playRecorded, type Recorded, type RecordedMode } from '../round/recorded.ts';
import type { Series } from '../round/series.ts';
import { bestTime } from '../round/timing.ts';
import { answer } from '../ui/questions.ts';
import { announce, narrate, offerCommand, say, showCards } from '../ui/talk.ts';
import { cardsOf, type ShiftBoard, shiftBoard } from './board.ts';
import { SHIFT_PRESENTER, type ShiftPorts } from './presenter.ts';
import { reviewShift } from './review.ts';
import { describeShiftResult, describeSolution, NO_WAY_LEFT } from './words.ts';

function announceEnd(ports: ShiftPorts, round: ShiftRound): void {
  if (round.ending?.gaveUp !== 'reveal') {
    announce(ports, describeShiftResult(round));
    if (round.ending?.winner !== 'first' || overPar(round) > 0) narrate(ports, describeSolution(round));
    return;
  }
  const way = wayToWin(round);
  if (way) showCards(ports, cardsOf(round, way, 'A shortest way'));
  announce(ports, way ? `You gave up. A shortest way from your position: ${way.join(' ')}` : NO_WAY_LEFT);
  if (!way) say(ports, describeSolution(round));
}

async function afterRound<Next>(
  ports: ShiftPorts,
  round: ShiftRound,
  series: Series<Next>,
): Promise<AfterEnding<Shift, Next>> {
  if (series.sprint) return answer(series.choices[0].value);
  const loss = round.ending?.gaveUp ? 'given up' : 'lost';
  const result = round.ending?.winner === 'first' ? 'won' : loss;
  let lesson: LessonOffer | undefined;
  for (;;) {
    const chosen = await ports.dialogue.afterShift({ ...series, result, lesson: lesson?.title });
    if (chosen.kind !== 'answer') return chosen;
    const after = chosen.value;
    if (after.kind === 'next') return answer(after.next);
    if (after.kind === 'undo' || after.kind === 'restart')
      return { kind: 'resume', round, action: { kind: after.kind } };
    if (after.kind === 'review') lesson = await reviewShift(ports, round);
    if (after.kind === 'solution') {
      const { solution } = round.settings;
      const texts = solution.map(() => describeSolution(round));
      showCards(ports, cardsOf(roundAt(round, 0), solution, 'The solution', texts));
    }
    if (after.kind === 'lesson' && lesson) {
      const exit = await lesson.take();
      if (exit.kind !== 'back') return exit;
      const ended = { line: describeShiftResult(round), remarks: [] };
      ports.front.show({ kind: 'board-again', board: shiftBoard(round), result: ended });
    }
  }
}

export async function playShift<Next>(
  ports: ShiftPorts,
  start: Start<Shift>,
  series: Series<Next>,
): Promise<Recorded<Shift, Next>> {
  const { sprint, waysOut } = series;
  const par = parOf(start.round);
  const best = bestTime(await ports.preferences.recall(), 'shift', par);
  // The next board may be harder.
  ports.front.prepare(`par ${par + 1}`, gridsOfPar(Math.min(MAX_PAR, par + 1)));
  const sidelines = [
    ...(sprint?.times ? [{ title: 'This sprint', line: sprint.times }] : []),
    ...(best === null ? [] : [{ title: `Your best at par ${par}`, line: toTenths(best) }]),
  ];
  const mode: RecordedMode<Shift, ShiftBoard, Next> = {
    presenter: SHIFT_PRESENTER,
    help: ['nudge', 'hint', 'undo'],
    isTimed: true,
    codec: SHIFT_CODEC,
    waysOut,
    board(round) {
      const board = shiftBoard(round);
      const facts = sprint ? [sprint.place, ...board.facts] : board.facts;
      return { ...board, facts, sidelines: [...board.sidelines, ...sidelines] };
    },
    wayBack: () => ['shift', '--recover'],
    entryOf: (round, now) => ports.front.work('Reviewing', shiftEntry(round, now)),
    announceEnd: (round) => announceEnd(ports, round),
    afterwards: (round) => afterRound(ports, round, series),
  };
  narrate(ports, '');
  offerCommand(ports, 'Replay', ['shift', '--board', formatGrid(start.round.states[0], 'X')]);
  return playRecorded(ports, mode, start);
}
