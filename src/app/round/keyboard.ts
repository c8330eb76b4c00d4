/** The seat at the keyboard: its question, and what a line that answers it does. */

import type { Parts } from '../../core/play/game.ts';
import type { Round } from '../../core/play/round.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { commandLines, readRoundLine, type Typed } from '../../core/typing/round-line.ts';
import { type Answer, answer } from '../answers.ts';
import type { Onward } from '../dialogue/dialogue.ts';
import type { MoveQuestion } from '../questions.ts';
import { type Action, type Commands, leaving, type Presenter, type Reaction, type StepQuestion } from './presenter.ts';

export type Reply<P extends Parts> =
  Typed<P['step']> | { readonly kind: 'round menu' } | { readonly kind: 'other'; run(round: Round<P>): Reaction<P> };

/** While another seat is to act, the question takes words only. */
export function moveQuestion<P extends Parts>(
  question: StepQuestion<P>,
  commands: Commands<Parts>,
  waitsFor: MoveQuestion<unknown>['waitsFor'],
): MoveQuestion<Reply<P>> {
  const read = (line: string): Result<Answer<Reply<P>>> => {
    const other = question.readOther?.(line);
    if (other) return ok(answer({ kind: 'other', run: other }));
    const typed = readRoundLine(line, question, commands);
    if (waitsFor && (!typed.ok || typed.value.kind === 'steps')) return fail(NOT_YOUR_TURN);
    return typed.ok ? ok(answer(typed.value)) : typed;
  };
  const escaped: Reply<P> = question.escape
    ? { kind: 'command', name: question.escape, option: '' }
    : { kind: 'round menu' };
  const completions = [...question.words, ...commandLines(commands)];
  return {
    kind: 'move',
    prompt: question.prompt,
    completions,
    shortcuts: question.shortcuts,
    waitsFor,
    isForCopying: question.isForCopying,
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
