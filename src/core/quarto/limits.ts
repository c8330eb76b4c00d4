export const DAILY_WIN_IN = 3;
export const LONGEST_PUZZLE = 5;
