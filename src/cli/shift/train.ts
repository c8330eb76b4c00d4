import type { LessonName } from '../../core/progress/training.ts';
import { certain } from '../../core/result.ts';
import { deal } from '../../core/shift/deal.ts';
import { newShiftRound, type ShiftRound } from '../../core/shift/game.ts';
import { shiftExercise, shiftLesson } from '../../core/shift/lessons.ts';
import { MAX_PAR } from '../../core/shift/limits.ts';
import { type LessonWords, playLesson, type Trainer, train } from '../progress/train.ts';
import type { Session } from '../session.ts';
import { playInSeries } from './play.ts';
import { shiftPresenter } from './presenter.ts';

const LESSONS: Readonly<Record<LessonName<'shift'>, LessonWords>> = {
  slide: {
    task: 'The stars belong on the outer ring. A letter pulls its row one step toward it. Type C, as a capital, to pull the middle row right.',
    hint: 'Capital C stands at the right end of the middle row.',
    done: 'That is the ring. The star that left on the right came in on the left: every line wraps round.',
  },
  wrap: {
    task: 'Columns move and wrap in the same way. Close the gap in the top row with one letter.',
    hint: 'Pull the second column down with w: its bottom star comes in at the top.',
    done: 'The bottom star wrapped round to the top, and the stray one took its place.',
  },
  repeat: {
    task: 'One rule is left, and it is best met here. Type b, and then B to take it back.',
    hint: 'First b, and then capital B.',
    done: 'A position came back, and in a real round that loses. So does a move that changes nothing. To go back, type undo.',
  },
  plan: {
    task: 'Par is the fewest moves that solve a board. This one has par 2: find both.',
    hint: 'Mend the middle row with c, and then the fourth column with y.',
    laterHint: 'One line is still out of place: c mends the middle row, and y the fourth column.',
    done: 'Solved at par. From here on, the boards follow your results.',
  },
};

export function trainShift(session: Session, typedSeed: string | undefined): Promise<void> {
  const play = (round: ShiftRound, news: string): Promise<boolean> => {
    session.screen.say(news);
    return playInSeries(session, round);
  };
  const trainer: Trainer<'shift'> = {
    game: 'shift',
    lesson: (name) => playLesson(session, shiftPresenter(session), shiftLesson(name), 'shift', name, LESSONS[name]),
    exercise: ({ slip, tries }) =>
      play(
        certain(shiftExercise(slip, tries)),
        'Exercise: you lost your way on this board before. It is turned or mirrored.',
      ),
    ladder: (par, seed) =>
      play(
        newShiftRound(deal({ par }, seed), { ladder: true }),
        `Training: par ${par} of ${MAX_PAR}. A clean solve leads to a harder one.`,
      ),
  };
  return train(session, trainer, typedSeed);
}
