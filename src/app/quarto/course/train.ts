import type { Layout } from '../../../core/quarto/rules/board.ts';
import { RULES } from '../../../core/quarto/rules/pieces.ts';
import { dealPractice, isFairExercise, LOOKS_OF_RUNGS } from '../../../core/quarto/teaching/practice.ts';
import { lengthOfPuzzle, PUZZLE_GAME, puzzleRound, quartoExercise } from '../../../core/quarto/teaching/puzzle.ts';
import { unwrap } from '../../../core/result.ts';
import { type Trainer, type TrainFlags, train } from '../../course/train.ts';
import { TRAINING } from '../../recording/series.ts';
import type { Exit } from '../../ui/answers.ts';
import { say } from '../../ui/talk.ts';
import { solvePuzzle } from '../puzzle/puzzle.ts';
import type { QuartoPorts } from '../round/presenter.ts';
import { quartoCourse } from './course.ts';

/** Training in the piece game: its course, and then exercises and the ladder. */

export function trainQuarto(ports: QuartoPorts, flags: TrainFlags): Promise<Exit> {
  const typedRules = flags.rules ?? 'standard';
  const dealt = (rung: number, seed: string): (() => Layout) =>
    ports.front.prepare(`${rung} ${typedRules} ${seed}`, dealPractice(RULES[typedRules], rung, seed));
  const trainer: Trainer = {
    ...quartoCourse(ports, typedRules),
    game: 'quarto',
    topRung: LOOKS_OF_RUNGS.length,
    isPlayable: isFairExercise,
    prepareRung: dealt,
    async playExercise({ slip, rules, tries }) {
      say(ports, 'Exercise: you once went wrong in this position. The board is turned or mirrored now.');
      return (await solvePuzzle(ports, { round: unwrap(quartoExercise(slip, RULES[rules], tries)) }, TRAINING)).next;
    },
    async playRung(rung, seed) {
      const start = dealt(rung, seed)();
      const round = { ...puzzleRound(start, seed, PUZZLE_GAME), purpose: { ladder: true, rung } } as const;
      const grade = `a win in ${lengthOfPuzzle(round)}, at grade ${rung} of ${LOOKS_OF_RUNGS.length}`;
      say(ports, `Training: ${grade}. Solve it without help or a wrong try to get a harder one.`);
      return (await solvePuzzle(ports, { round, seed }, TRAINING)).next;
    },
  };
  return train(ports, trainer, flags);
}
