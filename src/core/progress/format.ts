export const HISTORY_FORMAT = 1;
