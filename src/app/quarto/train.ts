/** The piece game's lessons, exercises and ladder. */
import type { RulesName } from '../../core/names.ts';
import { FIRST_LESSONS, type FirstLesson } from '../../core/progress/course.ts';
import { PIECE_TO_READ, quartoExercise, quartoLesson } from '../../core/quarto/coach/lessons.ts';
import { newPuzzleRound } from '../../core/quarto/coach/puzzle.ts';
import type { QuartoRound } from '../../core/quarto/game.ts';
import { LONGEST_PUZZLE } from '../../core/quarto/limits.ts';
import { RULES } from '../../core/quarto/rules.ts';
import { certain } from '../../core/result.ts';
import type { Exit } from '../answers.ts';
import { say } from '../talk.ts';
import { type LessonWords, playFirstLesson } from '../training/first-lesson.ts';
import { type Lesson, TRAINING, type Trainer, train } from '../training/train.ts';
import { type QuartoBoard, roundBoard } from './board.ts';
import { type QuartoPorts, quartoPresenter } from './presenter.ts';
import { solvePuzzle } from './puzzle.ts';
import { SaveFile } from './save-file.ts';

export interface TrainFlags {
  readonly seed?: string;
  readonly rules?: RulesName;
}

const WORDS: Readonly<Record<FirstLesson<'quarto'>, LessonWords>> = {
  read: {
    title: 'Read a piece',
    task: 'Each piece has four properties, and its code has a letter for each: Black or White, Tall or Short, Square or Round, Hollow or Solid. Pick the piece that is white, tall, round and hollow.',
    hint: `Take the first letter of each word: ${PIECE_TO_READ}.`,
    done: 'Right. You never choose your own piece: each side picks the piece that the other side must place.',
  },
  complete: {
    title: 'Complete a line',
    task: 'A line is a row, a column or a diagonal. Four pieces in a line win if they share a property. Place your piece to complete such a line: type its row, and then its column.',
    hint: 'Your piece is round, and so are all three pieces in row 1. The empty cell there is 1 2.',
    done: 'Row 1 now has four round pieces, which wins. It does not matter who placed the first three.',
  },
  safe: {
    title: 'Give a safe piece',
    task: 'Row 0 has three pieces that share a property, so a fourth like them would win. Pick a safe piece, which is one that your opponent cannot win with.',
    hint: 'The three pieces in row 0 are all black, so give any white piece.',
    done: 'That piece is safe. Before every pick, look at each line that has three pieces, and at what they share.',
  },
  trap: {
    title: 'Set a trap',
    task: 'Pick a safe piece after which your opponent has no safe piece left to give you. Then take the win.',
    hint: 'Any short piece wins in column 2. Give WTSH: wherever it goes, each piece that is left completes a line.',
    laterHint: 'Look for a line of three pieces that share a property with the piece in your hand.',
    done: 'That is how games are won: the other side runs out of safe pieces. The next lessons teach a method for getting there.',
  },
};

function firstLesson(ports: QuartoPorts, name: FirstLesson<'quarto'>): Lesson {
  const { title, task } = WORDS[name];
  return {
    name,
    title,
    play(place) {
      const boardOf = (round: QuartoRound): QuartoBoard => ({ ...roundBoard(round, 'Tutorial', title, place), task });
      const presenter = quartoPresenter(ports, new SaveFile(ports), boardOf);
      return playFirstLesson(ports, presenter, quartoLesson(name), { name, place }, WORDS[name]);
    },
  };
}

export function trainQuarto(ports: QuartoPorts, flags: TrainFlags, firstName?: string): Promise<Exit> {
  const typedRules = RULES[flags.rules ?? 'standard'];
  const trainer: Trainer = {
    game: 'quarto',
    title: 'Learn the piece game',
    topRung: LONGEST_PUZZLE,
    lessons: FIRST_LESSONS.quarto.map((name) => firstLesson(ports, name)),
    isPlayable: ({ slip, rules }) => quartoExercise(slip, RULES[rules], 0).ok,
    playExercise({ slip, rules, tries }) {
      say(ports, 'Exercise: you once went wrong in this position. The board is turned or mirrored now.');
      return solvePuzzle(ports, { round: certain(quartoExercise(slip, RULES[rules], tries)) }, TRAINING);
    },
    playRung(winIn, seed) {
      say(ports, `Training: a win in ${winIn}. Solve it without help or a wrong try to get a harder one.`);
      const round = { ...newPuzzleRound(typedRules, winIn, seed), purpose: { ladder: true } } as const;
      return solvePuzzle(ports, { round }, TRAINING);
    },
  };
  return train(ports, trainer, flags.seed, firstName);
}
