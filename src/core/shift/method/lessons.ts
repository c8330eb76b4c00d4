/** In teaching order. */
export const SHIFT_LESSONS = ['close', 'carry', 'open', 'across', 'centre', 'fresh'] as const;

export type ShiftLesson = (typeof SHIFT_LESSONS)[number];
