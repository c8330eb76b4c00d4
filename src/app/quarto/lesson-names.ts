import { FIRST_LESSONS } from '../../core/progress/course.ts';

export const QUARTO_LESSON_NAMES: readonly string[] = [...FIRST_LESSONS.quarto];
