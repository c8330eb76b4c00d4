/** The ways in which a question, a round or a whole activity can end. */

export type Exit =
  /** To whatever led here: the menu before, or the shell. */
  | { readonly kind: 'back' }
  /** To the main menu, even from a command that did not start there. */
  | { readonly kind: 'menu' }
  /** The program is to end, or no more input can come. */
  | { readonly kind: 'closed' }
  /** A file or a position cannot be used. A menu shows the reason and asks again, and a command fails. */
  | { readonly kind: 'refused'; readonly reason: string }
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

/** Follows a question's answer up. Whoever goes back from there is asked again. */
export async function askAndFollow<First, Last>(
  askFirst: () => Promise<Answer<First>>,
  follow: (first: First) => Promise<Answer<Last>>,
): Promise<Answer<Last>> {
  for (;;) {
    const first = await askFirst();
    if (first.kind !== 'answer') return first;
    const last = await follow(first.value);
    if (last.kind !== 'back') return last;
  }
}
