export const LEVELS = ['easy', 'medium', 'hard', 'perfect'] as const;

export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = 'perfect';

export function isLevel(text: unknown): text is Level {
  return LEVELS.includes(text as Level);
}

export function harderLevel(level: Level): Level | undefined {
  return LEVELS[LEVELS.indexOf(level) + 1];
}
