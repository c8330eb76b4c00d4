import { GAME_NAMES, type GameName } from '../../core/names.ts';
import { knownLessons } from '../../core/progress/advice.ts';
import type { Calendar } from '../../core/progress/course.ts';
import { dueExercise, FIRST_LESSONS, nextLesson } from '../../core/progress/course.ts';
import type { Entry } from '../../core/progress/entry.ts';
import { gameOf, isRound, roundsOfGame } from '../../core/progress/entry.ts';
import { COACHED_GAMES, PIECE_LESSONS } from '../../core/quarto/method/lessons.ts';
import { SHIFT_LESSONS } from '../../core/shift/method/lessons.ts';
import type { BoardView } from '../board-view.ts';
import type { TrainFlags } from '../course/train.ts';
import type { Exit } from '../ui/answers.ts';
import type { Ports } from '../ui/ports.ts';

/** Both courses, as far as the menus need them. Their lessons load only when one is opened. */

export const LESSONS: Readonly<Record<GameName, readonly string[]>> = {
  shift: [...FIRST_LESSONS.shift, ...SHIFT_LESSONS],
  quarto: [...FIRST_LESSONS.quarto, ...PIECE_LESSONS, COACHED_GAMES],
};

export const COURSE_NAMES: Readonly<Record<GameName, string>> = { shift: 'the shift puzzle', quarto: 'the piece game' };

/** A lesson's game, and its number from 1. Undefined for a name that only another version knows. */
export function placeOfLesson(name: string): { game: GameName; lesson: number } | undefined {
  const game = GAME_NAMES.find((one) => LESSONS[one].includes(name));
  return game && { game, lesson: LESSONS[game].indexOf(name) + 1 };
}

/** The first lesson of a course that is still open, and that play has not shown to be known. */
export function comingLessonOf(entries: readonly Entry[], game: GameName): string | undefined {
  const known = knownLessons(entries);
  return nextLesson(
    entries,
    LESSONS[game].filter((name) => !known.includes(name)),
  );
}

/** The game in which an exercise is due, if there is one. The latest played comes first. */
export async function gameWithExercise(entries: readonly Entry[], calendar: Calendar): Promise<GameName | undefined> {
  for (const game of byLastPlayed(entries)) {
    const rounds = roundsOfGame(entries, game);
    if (!dueExercise(rounds, () => true, calendar)) continue;
    if (game === 'shift') return game;
    // The solver loads only if there is a mistake to look at.
    const { isFairExercise } = await import('../../core/quarto/teaching/practice.ts');
    if (dueExercise(rounds, isFairExercise, calendar)) return game;
  }
  return undefined;
}

export function byLastPlayed(entries: readonly Entry[]): readonly GameName[] {
  const last = entries.findLast(isRound);
  return last && gameOf(last) === 'quarto' ? GAME_NAMES.toReversed() : GAME_NAMES;
}

export async function startTraining(ports: Ports<BoardView>, game: GameName, flags: TrainFlags): Promise<Exit> {
  if (game === 'shift') return (await import('../shift/train.ts')).trainShift(ports, flags);
  return (await import('../quarto/course/train.ts')).trainQuarto(ports, flags);
}
