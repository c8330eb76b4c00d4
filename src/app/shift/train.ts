/** The shift puzzle's lessons, exercises and ladder. */
import { FIRST_LESSONS, type FirstLesson } from '../../core/progress/course.ts';
import { certain } from '../../core/result.ts';
import { deal } from '../../core/shift/deal.ts';
import { newShiftRound } from '../../core/shift/game.ts';
import { shiftExercise, shiftLesson } from '../../core/shift/lessons.ts';
import { MAX_PAR } from '../../core/shift/limits.ts';
import type { Exit } from '../answers.ts';
import { say } from '../talk.ts';
import { type LessonWords, playFirstLesson } from '../training/first-lesson.ts';
import { type Lesson, TRAINING, type Trainer, train } from '../training/train.ts';
import type { ShiftBoard } from './board.ts';
import { playShift } from './play.ts';
import { type ShiftPorts, shiftPresenter } from './presenter.ts';

const WORDS: Readonly<Record<FirstLesson<'shift'>, LessonWords>> = {
  slide: {
    title: 'Slide a row',
    task: 'All the stars belong on the ring, which is the outer edge of the board. A letter pulls its row one step toward itself. Type a capital C to pull the middle row to the right.',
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

function firstLesson(ports: ShiftPorts, name: FirstLesson<'shift'>): Lesson {
  const { title, task } = WORDS[name];
  return {
    name,
    title,
    play(place) {
      const board = (plain: ShiftBoard): ShiftBoard => ({ ...plain, title, facts: [place], task, clock: undefined });
      return playFirstLesson(ports, shiftPresenter(ports, { board }), shiftLesson(name), { name, place }, WORDS[name]);
    },
  };
}

export function trainShift(ports: ShiftPorts, seed: string | undefined, firstName?: string): Promise<Exit> {
  const trainer: Trainer = {
    game: 'shift',
    title: 'Learn the shift puzzle',
    topRung: MAX_PAR,
    lessons: FIRST_LESSONS.shift.map((name) => firstLesson(ports, name)),
    isPlayable: ({ slip }) => shiftExercise(slip, 0).ok,
    playExercise({ slip, tries }) {
      say(ports, 'Exercise: you once lost your way on this board. It is turned or mirrored now. Try it again.');
      return playShift(ports, { round: certain(shiftExercise(slip, tries)) }, TRAINING);
    },
    playRung(par, rungSeed) {
      say(ports, `Training: par ${par} of ${MAX_PAR}. Solve it without help and close to par to get a harder one.`);
      const round = newShiftRound(deal({ by: 'par', number: par }, rungSeed), { ladder: true });
      return playShift(ports, { round }, TRAINING);
    },
  };
  return train(ports, trainer, seed, firstName);
}
