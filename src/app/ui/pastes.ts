/** Reads an answer, or what a friend has sent in place of one. */

import { ok, type Result } from '../../core/result.ts';
import { tidy, trimmed } from '../../core/text.ts';
import { parseWords } from '../../core/typing/code-word.ts';
import { type Pasted, readPasted } from '../../core/typing/pasted.ts';
import type { Answer } from './answers.ts';
import type { Question } from './questions.ts';

export class AnswerReader {
  /** A damaged code, whose rest may be the next line. */
  private last: Pasted | undefined;

  read<T>(question: Question<T>, typed: string): Result<Answer<T>> {
    const line = tidy(typed);
    const own = question.read(line, trimmed(typed));
    const pasted = question.takesPastes === false ? undefined : readPasted(line, this.last);
    this.last = pasted?.ok ? pasted.value : undefined;
    if (!pasted) return own;
    const whole = pasted.ok && pasted.value.kind === 'code' ? parseWords(pasted.value.text) : pasted;
    // A file's name can look like an invitation or a damaged code, but not like a whole one.
    const isSure = pasted.ok && pasted.value.kind === 'code' && whole.ok;
    if (own.ok && !isSure) return own;
    if (!pasted.ok) return pasted;
    return whole.ok ? ok({ kind: 'pasted', pasted: pasted.value }) : whole;
  }
}
