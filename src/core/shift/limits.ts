export const MAX_DIFFICULTY = 10;
export const MAX_PAR = 13;
export const DAILY_PAR = 7;
export const DEFAULT_PAR = 5;
