import type { Keypress } from '../model/events.ts';
import type { LiveState, TextLine } from '../model/state.ts';

/** What a message leads to, and the small changes that several kinds of message make. */

/** What the screen is to do beyond showing the new state. */
export type Effect =
  /** Without a line, the answer is the draft. With `keepsInput`, the key that led to it goes to the next question. */
  | { readonly kind: 'submit'; readonly line?: string; readonly isByHand?: boolean; readonly keepsInput?: boolean }
  | { readonly kind: 'edit'; readonly press: Keypress }
  | { readonly kind: 'write'; readonly text: string }
  | { readonly kind: 'copy'; readonly text: string }
  | { readonly kind: 'select'; readonly index: number }
  | { readonly kind: 'escape' | 'end' };

export interface Transition {
  readonly state: LiveState;
  readonly effect?: Effect;
}

/** A friend's news can bring a board again before any answer, and what is said again then stands only once. */
export function noted(state: LiveState, lines: readonly string[], tone: TextLine['tone'] = 'note'): LiveState {
  const others = state.words.filter((old) => old.text === '' || old.tone !== tone || !lines.includes(old.text));
  return { ...state, words: [...others, ...lines.map((text) => ({ tone, text }))] };
}

export function withoutNotes(state: LiveState): LiveState {
  return { ...state, page: 0, words: state.words.filter(({ tone }) => tone !== 'note' && tone !== 'refusal') };
}

export function showingCard(state: LiveState, cardIndex: number): LiveState {
  const board = state.cards[cardIndex]?.board;
  const move = board?.game === 'shift' ? board.slid : undefined;
  return { ...state, cardIndex, page: 0, slide: move && { move, share: 1 } };
}
