import { FIRST_LESSONS } from '../../core/progress/course.ts';

export const SHIFT_LESSON_NAMES: readonly string[] = [...FIRST_LESSONS.shift];
