/** The method's lessons, in teaching order. The main menu loads this file, so it imports no engine. */
export const PIECE_LESSONS = ['block', 'spoil', 'ahead', 'count', 'fork', 'give', 'follow'] as const;

export type PieceLesson = (typeof PIECE_LESSONS)[number];

/** The last lesson of the course, which has games in place of a rule. */
export const COACHED_GAMES = 'coached';
