/** One board of the shift puzzle, and what follows its end. */

import { roundAt } from '../../core/play/round.ts';
import { overPar, parOf, SHIFT_CODEC, type Shift, type ShiftRound, wayToWin } from '../../core/shift/game.ts';
import { MAX_PAR } from '../../core/shift/limits.ts';
import { formatGrid } from '../../core/shift/notation.ts';
import { shiftEntry } from '../../core/shift/review.ts';
import { gridsOfPar } from '../../core/shift/solver.ts';
import { toTenths } from '../../core/text.ts';
import type { Choice } from '../../core/typing/menu.ts';
import type { LessonOffer } from '../course/lesson.ts';
import type { Start } from '../recording/facts.ts';
import { type AfterEnding, playRecorded, type Recorded, type RecordedMode } from '../recording/recorded.ts';
import { type Series, unattendedIn } from '../recording/series.ts';
import { bestTime } from '../recording/timing.ts';
import { answer, BACK, type Exit } from '../ui/answers.ts';
import { askAndDo } from '../ui/ask.ts';
import { lessonItems, MAIN_MENU, type MenuAction, menu, option } from '../ui/menus.ts';
import type { Menu } from '../ui/questions.ts';
import { announce, narrate, say, showCards } from '../ui/talk.ts';
import { cardsOf, type ShiftBoard, shiftBoard } from './board.ts';
import { SHIFT_PRESENTER, type ShiftPorts } from './presenter.ts';
import { reviewShift } from './review.ts';
import { describeShiftResult, describeSolution, NO_WAY_LEFT } from './words.ts';

function announceEnd(ports: ShiftPorts, round: ShiftRound): void {
  if (round.ending?.gaveUp !== 'reveal') {
    announce(ports, describeShiftResult(round));
    // A person is first offered the board again, and can then ask for the solution.
    const isAtPar = round.ending?.winner === 'first' && overPar(round) === 0;
    if (!isAtPar && !ports.front.hasPerson) narrate(ports, describeSolution(round));
    return;
  }
  const way = wayToWin(round);
  if (way) showCards(ports, cardsOf(round, way, 'A shortest way'));
  announce(ports, way ? `You gave up. A shortest way from your position: ${way.join(' ')}` : NO_WAY_LEFT);
  if (!way) say(ports, describeSolution(round));
}

function showSolution(ports: ShiftPorts, round: ShiftRound): Exit {
  const { solution } = round.settings;
  const cards = cardsOf(roundAt(round, 0), solution, 'The solution');
  const last = cards[cards.length - 1];
  showCards(ports, cards.with(-1, { ...last, lines: [...last.lines, describeSolution(round)] }));
  return BACK;
}

async function afterRound<Next>(
  ports: ShiftPorts,
  round: ShiftRound,
  series: Series<Next>,
): Promise<AfterEnding<Shift, Next>> {
  type After = AfterEnding<Shift, Next>;
  if (series.sprint) return answer(series.choices[0].value);
  let lesson: LessonOffer | undefined;

  const going =
    (after: After): MenuAction<After> =>
    () =>
      answer(after);
  const resuming = (kind: 'undo' | 'restart'): MenuAction<After> => going({ kind: 'resume', round, action: { kind } });
  const takeLesson = async (): Promise<Exit> => {
    const exit = (await lesson?.take()) ?? BACK;
    const result = { line: describeShiftResult(round), remarks: [] };
    if (exit.kind === 'back') ports.front.show({ kind: 'board-again', board: shiftBoard(round), result });
    return exit;
  };
  const review = option('Review', 'review', async () => {
    lesson = await reviewShift(ports, round);
    return BACK;
  });

  const onward = series.choices.map((item) => ({ ...item, value: going(answer(item.value)) }));
  const retry = { label: 'Retry this board', names: ['retry', 'restart'], value: resuming('restart') };
  const solution = {
    label: 'Show the solution',
    names: ['solution', 'solve'],
    value: () => showSolution(ports, round),
  };
  let items: Choice<MenuAction<After>>[] = [
    option('Undo (counts as help)', 'undo', resuming('undo')),
    retry,
    solution,
    review,
    onward[0],
  ];
  if (round.ending?.gaveUp) items = [onward[0], retry, solution, review];
  if (round.ending?.winner === 'first') {
    const again = { ...retry, label: 'This board again' };
    items = [...onward, ...(overPar(round) > 0 ? [again] : []), review];
  }

  const unattended = answer(going(unattendedIn(series)));
  // A review adds its lesson at the end, so that no item moves under the player's hand.
  const open = (): Menu<MenuAction<After>> =>
    menu('What next?', [...items, MAIN_MENU, ...lessonItems(lesson, takeLesson)], { unattended });
  const chosen = await askAndDo(ports, open);
  return chosen.kind === 'answer' ? chosen.value : chosen;
}

export async function playShift<Next>(
  ports: ShiftPorts,
  start: Start<Shift>,
  series: Series<Next>,
): Promise<Recorded<Shift, Next>> {
  const { sprint, waysOut } = series;
  const par = parOf(start.round);
  const best = bestTime(await ports.preferences.remembered(), 'shift', par);
  // The next board may be harder.
  ports.front.prepare(`par ${par + 1}`, gridsOfPar(Math.min(MAX_PAR, par + 1)));
  const sidelines = [
    ...(sprint?.times ? [{ title: 'This sprint', line: sprint.times }] : []),
    ...(best === null ? [] : [{ title: `Your best at par ${par}`, line: toTenths(best) }]),
  ];
  const mode: RecordedMode<Shift, ShiftBoard, Next> = {
    presenter: SHIFT_PRESENTER,
    help: ['nudge', 'hint', 'undo'],
    hasClock: true,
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
  return playRecorded(ports, mode, { ...start, replay: ['shift', '--board', formatGrid(start.round.states[0], 'X')] });
}
