import type { RulesName } from '../../core/names.ts';
import type { Purpose } from '../../core/progress/entry.ts';
import type { LessonName } from '../../core/progress/training.ts';
import { PIECE_TO_READ, quartoExercise, quartoLesson } from '../../core/quarto/coach/lessons.ts';
import { newPuzzleRound } from '../../core/quarto/coach/puzzle.ts';
import type { QuartoRound } from '../../core/quarto/game.ts';
import { LONGEST_PUZZLE } from '../../core/quarto/limits.ts';
import { RULES } from '../../core/quarto/rules.ts';
import { certain } from '../../core/result.ts';
import { goesOn } from '../next-step.ts';
import { type LessonWords, playLesson, type Trainer, train } from '../progress/train.ts';
import type { Session } from '../session.ts';
import { piecePresenter } from './presenter.ts';
import { solvePuzzle } from './puzzle.ts';
import { SaveFile } from './save-file.ts';

const LESSONS: Readonly<Record<LessonName<'quarto'>, LessonWords>> = {
  read: {
    task: "A piece's code says Black or White, Tall or Short, Square or Round, Hollow or Solid. Pick the one that is white, tall, round and hollow.",
    hint: `Take the first letter of each word: ${PIECE_TO_READ}.`,
    done: 'Right. You never choose your own piece: each side picks the one that the other must place.',
  },
  complete: {
    task: 'Four pieces in a row, column or diagonal win if they share a property. Place yours to complete such a line: row, then column.',
    hint: 'Your piece is round, as are all three in row 1. Its gap is at 1 2.',
    done: 'Four round pieces in row 1: a win. It does not matter who placed the first three.',
  },
  safe: {
    task: 'Row 0 is one short. Pick a piece that your opponent cannot win with.',
    hint: 'The three in row 0 are all black, so give any white piece.',
    done: 'Safe. Before every pick, look at the lines that are one short, and at what they share.',
  },
  trap: {
    task: 'Set a trap: pick a safe piece after which your opponent has no safe piece for you. Then take the win.',
    hint: 'Short pieces complete column 2. Give WTSH: wherever it goes, each piece left completes a line.',
    laterHint: 'Look for the line that is one short, and shares a property with your piece.',
    done: 'That is how games are won: the other side runs out of safe pieces. In any game, type why to see such a line.',
  },
};

export function trainQuarto(session: Session, flags: { seed?: string; rules?: RulesName }): Promise<void> {
  const { screen } = session;
  const play = async (round: QuartoRound, winIn: number | null, purpose: Purpose): Promise<boolean> =>
    (await solvePuzzle(session, round, winIn, purpose)) && goesOn(session);
  const trainer: Trainer<'quarto'> = {
    game: 'quarto',
    lesson(name) {
      const presenter = piecePresenter(session, new SaveFile(session), () => 'Tutorial', 'A lesson has no level.');
      return playLesson(session, presenter, quartoLesson(name), 'quarto', name, LESSONS[name]);
    },
    exercise({ slip, rules, tries }) {
      screen.say('Exercise: you went wrong here in a game. The board is turned or mirrored. Find a better move.');
      return play(certain(quartoExercise(slip, RULES[rules], tries)), null, { exercise: slip });
    },
    ladder(winIn, seed) {
      screen.say(`Training: a win in ${winIn}, of up to ${LONGEST_PUZZLE}. A clean solve leads to a harder one.`);
      return play(newPuzzleRound(RULES[flags.rules ?? 'standard'], winIn, seed), winIn, { ladder: true });
    },
  };
  return train(session, trainer, flags.seed);
}
