export const DAILY_WIN_IN = 3;
export const DEFAULT_WIN_IN = 2;
export const LONGEST_PUZZLE = 5;
export const DEFAULT_GAMES = 20;
export const MOST_GAMES = 100_000;
/** In placements, for a match. */
export const LONGEST_OPENING = 5;
/** For each move of an outside side in a match. */
export const DEFAULT_SECONDS = 10;
