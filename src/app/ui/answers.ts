import type { Pasted } from '../../core/typing/pasted.ts';

/** How a question ends: with the value that was asked for, or with an exit, which leads away from it. */

export type Exit =
  /** To whatever led here: the menu before, or the shell. */
  | { readonly kind: 'back' }
  /** To the main menu, even from a command that did not start there. */
  | { readonly kind: 'menu' }
  /** The program is to end, or no more input can come. */
  | { readonly kind: 'closed' }
  /** A file or a position cannot be used. A menu shows the reason and asks again, and a command fails. */
  | { readonly kind: 'refused'; readonly reason: string }
  /** What a friend has sent was pasted in place of an answer, and is to be opened. */
  | { readonly kind: 'pasted'; readonly pasted: Pasted }
  /** A command fails whose errors have each been shown already. */
  | { readonly kind: 'failed' };

export type Answer<T> = { readonly kind: 'answer'; readonly value: T } | Exit;

export const BACK: Exit = { kind: 'back' };
export const TO_MENU: Exit = { kind: 'menu' };
export const CLOSED: Exit = { kind: 'closed' };

export function answer<const T>(value: T): Answer<T> {
  return { kind: 'answer', value };
}

export function mapAnswer<From, To>(given: Answer<From>, change: (value: From) => To): Answer<To> {
  return given.kind === 'answer' ? answer(change(given.value)) : given;
}

export function refused(reason: string): Exit {
  return { kind: 'refused', reason };
}
