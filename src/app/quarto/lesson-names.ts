import { FIRST_LESSONS } from '../../core/progress/course.ts';
import { PIECE_LESSONS } from '../../core/quarto/method/course.ts';

export const QUARTO_LESSON_NAMES: readonly string[] = [...FIRST_LESSONS.quarto, ...PIECE_LESSONS];
