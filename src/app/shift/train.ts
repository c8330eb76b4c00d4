/** The shift puzzle's training: its lessons, exercises and ladder. */

import { certain } from '../../core/result.ts';
import { deal } from '../../core/shift/deal.ts';
import { newShiftRound } from '../../core/shift/game.ts';
import { shiftExercise } from '../../core/shift/lessons.ts';
import { MAX_PAR } from '../../core/shift/limits.ts';
import type { Exit } from '../answers.ts';
import { say } from '../talk.ts';
import { TRAINING } from '../training/lesson.ts';
import { type Trainer, type TrainFlags, train } from '../training/train.ts';
import { shiftCourse } from './lessons.ts';
import { playShift } from './play.ts';
import type { ShiftPorts } from './presenter.ts';

export function trainShift(ports: ShiftPorts, flags: TrainFlags): Promise<Exit> {
  const trainer: Trainer = {
    ...shiftCourse(ports),
    game: 'shift',
    topRung: MAX_PAR,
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
  return train(ports, trainer, flags);
}
