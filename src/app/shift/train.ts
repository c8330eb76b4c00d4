import { unwrap } from '../../core/result.ts';
import { deal, shiftExercise } from '../../core/shift/deal.ts';
import { newShiftRound } from '../../core/shift/game.ts';
import { MAX_PAR } from '../../core/shift/limits.ts';
import { type Trainer, type TrainFlags, train } from '../course/train.ts';
import { TRAINING } from '../recording/series.ts';
import type { Exit } from '../ui/answers.ts';
import { say } from '../ui/talk.ts';
import { shiftCourse } from './course.ts';
import { playShift } from './play.ts';
import type { ShiftPorts } from './presenter.ts';

/** Training in the shift puzzle: its course, and then exercises and the ladder. */

export function trainShift(ports: ShiftPorts, flags: TrainFlags): Promise<Exit> {
  const trainer: Trainer = {
    ...shiftCourse(ports),
    game: 'shift',
    topRung: MAX_PAR,
    isPlayable: ({ slip }) => shiftExercise(slip, 0).ok,
    async playExercise({ slip, tries }) {
      say(ports, 'Exercise: you once lost your way on this board. It is turned or mirrored now. Try it again.');
      return (await playShift(ports, { round: unwrap(shiftExercise(slip, tries)) }, TRAINING)).next;
    },
    async playRung(par, rungSeed) {
      say(ports, `Training: par ${par} of ${MAX_PAR}. Solve it without help and close to par to get a harder one.`);
      const round = newShiftRound(deal({ by: 'par', number: par }, rungSeed), { ladder: true });
      return (await playShift(ports, { round, seed: rungSeed }, TRAINING)).next;
    },
  };
  return train(ports, trainer, flags);
}
