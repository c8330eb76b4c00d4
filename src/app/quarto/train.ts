import { quartoExercise } from '../../core/quarto/coach/lessons.ts';
import { newPuzzleRound } from '../../core/quarto/coach/puzzle.ts';
import { LONGEST_PUZZLE } from '../../core/quarto/limits.ts';
import { RULES } from '../../core/quarto/rules.ts';
import { certain } from '../../core/result.ts';
import type { Exit } from '../answers.ts';
import { say } from '../talk.ts';
import { TRAINING } from '../training/lesson.ts';
import { type Trainer, train } from '../training/train.ts';
import { quartoCourse } from './lessons.ts';
import type { QuartoPorts } from './presenter.ts';
import { type PuzzleFlags, solvePuzzle } from './puzzle.ts';

export function trainQuarto(ports: QuartoPorts, flags: PuzzleFlags): Promise<Exit> {
  const typedRules = flags.rules ?? 'standard';
  const trainer: Trainer = {
    ...quartoCourse(ports, typedRules),
    game: 'quarto',
    topRung: LONGEST_PUZZLE,
    isPlayable: ({ slip, rules }) => quartoExercise(slip, RULES[rules], 0).ok,
    playExercise({ slip, rules, tries }) {
      say(ports, 'Exercise: you once went wrong in this position. The board is turned or mirrored now.');
      return solvePuzzle(ports, { round: certain(quartoExercise(slip, RULES[rules], tries)) }, TRAINING);
    },
    playRung(winIn, seed) {
      say(ports, `Training: a win in ${winIn}. Solve it without help or a wrong try to get a harder one.`);
      const round = { ...newPuzzleRound(RULES[typedRules], winIn, seed), purpose: { ladder: true } } as const;
      return solvePuzzle(ports, { round }, TRAINING);
    },
  };
  return train(ports, trainer, flags.seed);
}
