/** A task of the shift method, as a lesson shows and explains it. */

import { extended } from '../../core/play/round.ts';
import { firstVisit, newShiftRound, type Shift, type ShiftRound } from '../../core/shift/game.ts';
import type { ShiftMove } from '../../core/shift/grid.ts';
import type { ShiftLesson } from '../../core/shift/method/course.ts';
import { gainOf } from '../../core/shift/method/ring.ts';
import { dealShiftTask, taskAnswerFrom } from '../../core/shift/method/tasks.ts';
import { counted } from '../../core/text.ts';
import type { Presenter } from '../round/presenter.ts';
import type { Example } from '../training/lesson.ts';
import type { ShownTask } from '../training/method-lesson.ts';
import type { Captions, Exhibit } from '../views.ts';
import { type ShiftBoard, shiftBoard, shiftExhibit } from './board.ts';
import { describeGapAndStar, explainShiftTask, SHIFT_LESSON_WORDS } from './method-words.ts';
import { exhibitsOf, type ShiftPorts, shiftPresenter } from './presenter.ts';
import { describeLine, describeMove, hintAt } from './words.ts';

/** A lesson's board has its task in place of the usual goal, and no clock. */
export function lessonPresenter(ports: ShiftPorts, captions: Captions): Presenter<Shift> {
  return shiftPresenter(ports, (board) => ({ ...board, ...captions, goal: undefined }));
}

function faultOf(lesson: ShiftLesson, tried: ShiftRound, movesLeft: number): string {
  const visit = firstVisit(tried);
  if (visit === tried.steps.length - 1) return 'changes nothing, which would lose';
  if (visit < tried.steps.length) return 'brings back a position, which would lose';
  if (lesson === 'centre' && gainOf(tried.states[0], tried.steps) < 0) return 'takes a star off the ring';
  return `is not the way to close a gap in ${counted(movesLeft, 'move')}`;
}

function showMiss(lesson: ShiftLesson, round: ShiftRound, move: ShiftMove, movesLeft: number): Exhibit<ShiftBoard> {
  const tried = extended(newShiftRound(round.states[0]), [...round.steps, move]).round;
  const board = shiftExhibit(tried, tried.steps.length, 'Your move');
  return { board, lines: [`Not quite: sliding ${describeMove(move)} ${faultOf(lesson, tried, movesLeft)}.`] };
}

export function shiftExample(lesson: ShiftLesson): Example<ShiftBoard> {
  const task = dealShiftTask(lesson, 'example');
  const sentences = explainShiftTask(lesson, task);
  const start = { ...shiftBoard(task.round), goal: undefined, marked: task.cells };
  return { start, steps: exhibitsOf(task.round, task.answer, 'Example', (index) => [sentences[index]]) };
}

export function shiftTask(ports: ShiftPorts, lesson: ShiftLesson, seed: string): ShownTask<Shift, ShiftBoard> {
  const task = dealShiftTask(lesson, seed);
  const { round, cells } = task;
  return {
    round,
    presenter: (captions) => lessonPresenter(ports, captions),
    missed: (now, move) => [showMiss(lesson, now, move, taskAnswerFrom(task, now).length)],
    hint(now) {
      const way = taskAnswerFrom(task, now);
      return [`${hintAt(way[0])} A gap can be closed in ${counted(way.length, 'move')}.`];
    },
    nudges(now) {
      const [move] = taskAnswerFrom(task, now);
      const where =
        now.steps.length === round.steps.length
          ? `Look at ${describeGapAndStar(cells)}.`
          : `Look at ${describeLine(move)}.`;
      return [SHIFT_LESSON_WORDS[lesson].teaching, where, `Type ${move}, which slides ${describeMove(move)}.`];
    },
  };
}
