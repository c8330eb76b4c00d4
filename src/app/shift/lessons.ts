/** The shift puzzle's course: four lessons on the rules, and then those of the method. */

import { FIRST_LESSONS, type FirstLesson } from '../../core/progress/course.ts';
import { shiftLesson } from '../../core/shift/lessons.ts';
import { SHIFT_LESSONS } from '../../core/shift/method/course.ts';
import { type FirstLessonWords, firstLesson } from '../training/first-lesson.ts';
import type { Course } from '../training/lesson.ts';
import { methodLesson } from '../training/method-lesson.ts';
import { SHIFT_LESSON_WORDS } from './method-words.ts';
import type { ShiftPorts } from './presenter.ts';
import { lessonPresenter, shiftExample, shiftTask } from './task.ts';

const WORDS: Readonly<Record<FirstLesson<'shift'>, FirstLessonWords>> = {
  slide: {
    title: 'Slide a row',
    task: 'All the stars belong on the ring, which is the outer edge of the board. One star is not there yet. A letter pulls its row one step toward itself. Type a capital C to pull the middle row to the right.',
    hint: 'The capital C stands at the right end of the middle row.',
    done: 'Now every star is on the ring. The star that left on the right came back in on the left, as happens in every row and column.',
  },
  wrap: {
    title: 'Slide a column',
    task: 'Columns slide in the same way. The top row has a gap, which is an empty cell of the ring. Close it with one letter.',
    hint: 'Pull the second column down with w. Its bottom star then comes in at the top.',
    done: 'The bottom star came in at the top, and the star above it moved down to take its place.',
  },
  repeat: {
    title: 'The rule about repeats',
    task: 'There is one more rule, and it is best to meet it here. Type b, and then a capital B to slide the row back.',
    hint: 'First type b, and then a capital B.',
    done: 'A position came back, and in a real puzzle that loses. So does a move that changes nothing. To take a move back safely, type undo.',
  },
  plan: {
    title: 'Solve a board at par',
    task: 'Par is the fewest moves that can solve a board. This one has par 2. Find both moves.',
    hint: 'Mend the middle row with c, and then the fourth column with y.',
    laterHint: 'One move is left: c mends the middle row, and y mends the fourth column.',
    done: 'Solved at par. You know all the rules now, and the next lessons teach a method that solves any board.',
  },
};

export function shiftCourse(ports: ShiftPorts): Course {
  const first = FIRST_LESSONS.shift.map((name) =>
    firstLesson(
      ports,
      name,
      WORDS[name],
      () => shiftLesson(name),
      (captions) => lessonPresenter(ports, captions),
    ),
  );
  const method = SHIFT_LESSONS.map((name) =>
    methodLesson(ports, {
      name,
      words: SHIFT_LESSON_WORDS[name],
      rules: 'standard',
      example: () => shiftExample(name),
      deal: (_, seed) => shiftTask(ports, name, seed),
    }),
  );
  return { title: 'Learn the shift puzzle', lessons: [...first, ...method] };
}
