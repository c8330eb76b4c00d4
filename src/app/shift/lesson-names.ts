import { FIRST_LESSONS } from '../../core/progress/course.ts';
import { SHIFT_LESSONS } from '../../core/shift/method/course.ts';

export const SHIFT_LESSON_NAMES: readonly string[] = [...FIRST_LESSONS.shift, ...SHIFT_LESSONS];
