import { current } from '../../core/play/round.ts';
import { quartoExercise } from '../../core/quarto/coach/lessons.ts';
import { lengthOfPuzzle, PUZZLE_GAME, puzzleRound } from '../../core/quarto/coach/puzzle.ts';
import { isExplained } from '../../core/quarto/method/nudge.ts';
import { dealPractice, LOOKS_OF_RUNGS } from '../../core/quarto/method/practice.ts';
import { RULES } from '../../core/quarto/rules.ts';
import { certain } from '../../core/result.ts';
import type { Exit } from '../answers.ts';
import { say } from '../talk.ts';
import { TRAINING } from '../training/lesson.ts';
import { type Trainer, type TrainFlags, train } from '../training/train.ts';
import { quartoCourse } from './lessons.ts';
import type { QuartoPorts } from './presenter.ts';
import { solvePuzzle } from './puzzle.ts';

export function trainQuarto(ports: QuartoPorts, flags: TrainFlags): Promise<Exit> {
  const typedRules = flags.rules ?? 'standard';
  const trainer: Trainer = {
    ...quartoCourse(ports, typedRules),
    game: 'quarto',
    topRung: LOOKS_OF_RUNGS.length,
    isPlayable({ slip, rules, tries }) {
      const round = quartoExercise(slip, RULES[rules], tries);
      return round.ok && isExplained(current(round.value));
    },
    playExercise({ slip, rules, tries }) {
      say(ports, 'Exercise: you once went wrong in this position. The board is turned or mirrored now.');
      return solvePuzzle(ports, { round: certain(quartoExercise(slip, RULES[rules], tries)) }, TRAINING);
    },
    playRung(rung, seed) {
      const start = dealPractice(RULES[typedRules], rung, seed);
      const round = { ...puzzleRound(start, seed, PUZZLE_GAME), purpose: { ladder: true, rung } } as const;
      const grade = `a win in ${lengthOfPuzzle(round)}, at grade ${rung} of ${LOOKS_OF_RUNGS.length}`;
      say(ports, `Training: ${grade}. Solve it without help or a wrong try to get a harder one.`);
      return solvePuzzle(ports, { round }, TRAINING);
    },
  };
  return train(ports, trainer, flags);
}
