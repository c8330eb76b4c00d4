/** The seat at the keyboard: its question, and what a line that answers it does. */

import type { Parts } from '../../core/play/game.ts';
import type { Round } from '../../core/play/round.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { commandLines, readRoundLine, type Typed } from '../../core/typing/round-line.ts';
import { type Answer, answer } from '../answers.ts';
import type { Onward } from '../dialogue/dialogue.ts';
import type { MoveQuestion } from '../questions.ts';
import { type Action, type Commands, leaving, type Presenter, type StepQuestion } from './presenter.ts';

export type Reply<Step> = Typed<Step> | { readonly kind: 'round menu' };

/** While another seat is to act, the question takes words only. */
export function moveQuestion<Step>(
  question: StepQuestion<Step>,
  commands: Commands<Parts>,
  waitsFor: MoveQuestion<unknown>['waitsFor'],
): MoveQuestion<Reply<Step>> {
  const read = (line: string): Result<Answer<Reply<Step>>> => {
    const typed = readRoundLine(line, question, commands);
    if (waitsFor && (!typed.ok || typed.value.kind === 'steps')) return fail(NOT_YOUR_TURN);
    return typed.ok ? ok(answer(typed.value)) : typed;
  };
  const escaped: Reply<Step> = question.escape
    ? { kind: 'command', name: question.escape, option: '' }
    : { kind: 'round menu' };
  const completions = [...question.words, ...commandLines(commands)];
  return {
    kind: 'move',
    prompt: question.prompt,
    completions,
    shortcuts: question.shortcuts,
    waitsFor,
    escape: answer(escaped),
    read,
  };
}

export const NOT_YOUR_TURN = 'it is not your turn; wait, or type resign or quit';

/** Undefined if the player stays after all. */
export async function parting<P extends Parts>(
  presenter: Presenter<P>,
  round: Round<P>,
  to: Answer<Onward>,
): Promise<Action<P> | undefined> {
  const how = (await presenter.beforeLeaving?.(round, to.kind === 'back' ? 'quit' : 'leave')) ?? answer('unsaved');
  if (how.kind !== 'answer') return leaving(how);
  return how.value === 'stay' ? undefined : { kind: 'leave', isSaved: how.value === 'saved', to };
}
