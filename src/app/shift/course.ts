/** The shift puzzle's course: four lessons on the rules, and then those of the method. */

import { extended } from '../../core/play/round.ts';
import { FIRST_LESSONS } from '../../core/progress/course.ts';
import { shiftLesson } from '../../core/shift/deal.ts';
import { firstVisit, newShiftRound, type Shift, type ShiftRound } from '../../core/shift/game.ts';
import type { ShiftMove } from '../../core/shift/grid.ts';
import { SHIFT_LESSONS, type ShiftLesson } from '../../core/shift/method/lessons.ts';
import { gainOf } from '../../core/shift/method/ring.ts';
import { dealShiftTask, taskAnswerFrom } from '../../core/shift/method/tasks.ts';
import { counted } from '../../core/text.ts';
import { inOnePiece } from '../../core/work.ts';
import type { Course, Example } from '../course/lesson.ts';
import { type DealtTask, firstLesson, type LessonView, methodLesson } from '../course/tasks.ts';
import type { Card } from '../ui/views.ts';
import { cardsOf, type ShiftBoard, shiftBoard, shiftDiagram } from './board.ts';
import { describeGapAndStar, explainShiftTask, FIRST_SHIFT_LESSONS, SHIFT_LESSON_WORDS } from './lesson-words.ts';
import { SHIFT_PRESENTER, type ShiftPorts } from './presenter.ts';
import { describeLine, describeMove, hintAt } from './words.ts';

function faultOf(lesson: ShiftLesson, tried: ShiftRound, movesLeft: number): string {
  const visit = firstVisit(tried);
  if (visit === tried.steps.length - 1) return 'changes nothing, which would lose';
  if (visit < tried.steps.length) return 'brings back a position, which would lose';
  if (lesson === 'centre' && gainOf(tried.states[0], tried.steps) < 0) return 'takes a star off the ring';
  return `is not the way to close a gap in ${counted(movesLeft, 'move')}`;
}

function showMiss(lesson: ShiftLesson, round: ShiftRound, move: ShiftMove, movesLeft: number): Card<ShiftBoard> {
  const tried = extended(newShiftRound(round.states[0]), [...round.steps, move]).round;
  const board = shiftDiagram(tried, tried.steps.length, 'Your move');
  return { board, lines: [`Not quite: sliding ${describeMove(move)} ${faultOf(lesson, tried, movesLeft)}.`] };
}

function shiftExample(lesson: ShiftLesson): Example<ShiftBoard> {
  const task = dealShiftTask(lesson, 'example');
  const start = { ...shiftBoard(task.round), goal: undefined, marked: task.cells };
  return { start, steps: cardsOf(task.round, task.answer, 'Example', explainShiftTask(lesson, task)) };
}

function shiftTask(lesson: ShiftLesson, seed: string): DealtTask<Shift, ShiftBoard> {
  const task = dealShiftTask(lesson, seed);
  const { round, cells } = task;
  return {
    round,
    missed: (now, move) => [showMiss(lesson, now, move, taskAnswerFrom(task, now).length)],
    hint(now) {
      const way = taskAnswerFrom(task, now);
      return { text: `${hintAt(way[0])} A gap can be closed in ${counted(way.length, 'move')}.` };
    },
    nudge(now) {
      const [move] = taskAnswerFrom(task, now);
      const where = now.steps.length === round.steps.length ? describeGapAndStar(cells) : describeLine(move);
      const { teaching } = SHIFT_LESSON_WORDS[lesson];
      return [teaching, `Look at ${where}.`, `Type ${move}, which slides ${describeMove(move)}.`].map((text) => ({
        text,
      }));
    },
  };
}

/** A lesson's board has its task in place of the usual goal. */
const VIEW: LessonView<Shift, ShiftBoard> = {
  presenter: () => SHIFT_PRESENTER,
  board: (round, captions) => ({ ...shiftBoard(round), ...captions, goal: undefined }),
};

export function shiftCourse(ports: ShiftPorts): Course {
  const first = FIRST_LESSONS.shift.map((name) =>
    firstLesson(ports, VIEW, name, FIRST_SHIFT_LESSONS[name], { round: shiftLesson(name) }),
  );
  const method = SHIFT_LESSONS.map((name) =>
    methodLesson(ports, VIEW, {
      name,
      words: SHIFT_LESSON_WORDS[name],
      rules: 'standard',
      example: () => inOnePiece(() => shiftExample(name)),
      deal: (_, seed) => inOnePiece(() => shiftTask(name, seed)),
    }),
  );
  return { title: 'Learn the shift puzzle', lessons: [...first, ...method] };
}
