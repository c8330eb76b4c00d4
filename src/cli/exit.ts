import type { Result } from '../core/result.ts';

export const EXIT = { fine: 0, refused: 1, usage: 2 } as const;

/** A file or position that cannot be used. It ends a command; a menu shows it and asks again. */
export class Refusal extends Error {}

/** Ends a command whose refusals have each been shown already. */
export class Spoiled extends Error {}

/** Thrown by any question once no answer can come. It ends the program calmly. */
export class InputEnded extends Error {}

export function orRefuse<T>(result: Result<T>, subject?: string): T {
  if (result.ok) return result.value;
  throw new Refusal(subject ? `${subject}: ${result.error}` : result.error);
}
