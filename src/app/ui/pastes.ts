/** Reads an answer, or what a friend has sent in place of one. */

import { ok, type Result } from '../../core/result.ts';
import { type Pasted, parseWord, readPasted } from '../../core/typing/pasted.ts';
import type { Answer, Question } from './questions.ts';

export class AnswerReader {
  /** In live play, every question takes a code or an invitation. */
  private readonly takesAllPastes: boolean;
  /** A damaged code, whose rest may be the next line. */
  private last: Pasted | undefined;

  constructor(takesAllPastes: boolean) {
    this.takesAllPastes = takesAllPastes;
  }

  read<T>(question: Question<T>, line: string): Result<Answer<T>> {
    const own = question.read(line);
    const takesPastes = question.takesPastes ?? this.takesAllPastes;
    const pasted = takesPastes ? readPasted(line, this.last) : undefined;
    this.last = pasted?.ok ? pasted.value : undefined;
    if (!pasted) return own;
    const whole = pasted.ok && pasted.value.kind === 'code' ? parseWord(pasted.value.text) : pasted;
    // A file's name can look like an invitation or a damaged code, but not like a whole one.
    const isSure = pasted.ok && pasted.value.kind === 'code' && whole.ok;
    if (own.ok && !isSure) return own;
    if (!pasted.ok) return pasted;
    return whole.ok ? ok({ kind: 'pasted', pasted: pasted.value }) : whole;
  }
}
