import type { MoveQuestion } from '../../../app/ui/questions.ts';
import { STEPS } from '../model/canvas.ts';
import { type Input, isCharacter } from '../model/events.ts';
import { heldMoves, type LiveState } from '../model/state.ts';
import { type Effect, noted, type Transition, withoutNotes } from './transition.ts';

/** Quick moves. A letter moves without Enter, but one that may start a word waits until the next key shows that it does not. */

const HELD_BACK = 'That move would lose, so it waits for Enter. Any other move takes its place.';

function startsWord({ knownWords }: MoveQuestion<unknown>, text: string): boolean {
  return knownWords.some((word) => word.startsWith(text.toLowerCase()));
}

/** A letter at an empty prompt. Undefined unless it is a quick move. */
export function onQuickLetter(
  state: LiveState,
  question: MoveQuestion<unknown>,
  letter: string,
): Transition | undefined {
  const { atOnce, caution, wins } = question.shortcuts;
  if (!Object.hasOwn(atOnce, letter)) return undefined;
  const holding: Effect = { kind: 'write', text: letter };
  if (caution?.(letter)) return { state: noted(withoutNotes(state), [HELD_BACK]), effect: holding };
  const wonAt = wins?.(letter) ? state.now : undefined;
  return {
    state: { ...state, pointedLine: '', wonAt },
    effect: startsWord(question, letter) && wonAt === undefined ? holding : { kind: 'submit', line: letter },
  };
}

/** Whatever follows held letters. Undefined if there are none, or if it only edits them. `again` takes the input afresh. */
export function afterHeldLetters(
  state: LiveState,
  input: Input,
  again: (state: LiveState) => Transition,
): Transition | undefined {
  const { question, draft } = state;
  const line = heldMoves(state);
  if (!line || question?.kind !== 'move') return undefined;
  const isText = isCharacter(input) && input.text !== ' ';
  if (isText && startsWord(question, draft.typed + input.text) && !question.shortcuts.wins?.(`${line} ${input.text}`)) {
    return { state, effect: { kind: 'write', text: draft.typed + input.text } };
  }
  const name = input.kind === 'key' ? input.name : input.action;
  const isEnter = name === 'return';
  if (!isText && !isEnter && name !== 'space' && name !== 'press' && !Object.hasOwn(STEPS, name)) return undefined;
  if (isEnter || !question.shortcuts.caution?.(line)) {
    // The line has been drawn in its new place already, so it does not slide again.
    return {
      state: { ...state, dragged: 1 },
      effect: { kind: 'submit', line, keepsInput: !isEnter && name !== 'space' },
    };
  }
  const next = again(withoutNotes({ ...state, draft: { typed: '', cursor: 0 } }));
  const typed: Effect = { kind: 'write', text: isText ? input.text : '' };
  return { ...next, effect: next.effect && next.effect.kind !== 'edit' ? next.effect : typed };
}
