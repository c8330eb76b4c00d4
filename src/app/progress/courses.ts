import { GAME_NAMES, type GameName } from '../../core/names.ts';
import { FIRST_LESSONS } from '../../core/progress/course.ts';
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

export async function startTraining(ports: Ports<BoardView>, game: GameName, flags: TrainFlags): Promise<Exit> {
  if (game === 'shift') return (await import('../shift/train.ts')).trainShift(ports, flags);
  return (await import('../quarto/course/train.ts')).trainQuarto(ports, flags);
}
