/** Whatever a written game has in brackets is a note, but for a cell. */

import { squeezed } from '../../text.ts';
import { type FileLine, withoutComment } from './lines.ts';

/** Angle brackets count only as a pair, and not as arrows. A face such as :( opens nothing. */
const BRACKET = /(?<open>(?<![:;]-?(?=.(?:\s|$)))\p{Ps}|<(?=[^-=<>]+>))|\p{Pe}|(?<=<[^-=<>]+)>/gu;
/** The number of a move, as in "2)". */
const NUMBERING = /^\W*\d\d?$/;
/** A cell in any of its forms, a number, or a side's letter. */
const NO_NOTE = /^\P{L}*(?:(?:at|row|col(?:umn)?|[a-d](?=\d)|(?<=\d)[a-d])\P{L}*)*$|^.\p{L}.$/iu;

const MOST_LINES_IN_NOTE = 40;

export interface Bracketed {
  /** Each line without its notes and its comment. */
  readonly lines: FileLine[];
  readonly asides: FileLine[];
}

function isClosedWithin(texts: readonly string[], depth: number): boolean {
  let open = depth;
  for (const { groups } of texts.flatMap(bracketsIn)) {
    open += groups?.open ? 1 : -1;
    if (open === 0) return true;
  }
  return false;
}

function bracketsIn(text: string): RegExpExecArray[] {
  return [...text.matchAll(BRACKET)].filter(
    (match) => match.groups?.open || !NUMBERING.test(text.slice(0, match.index)),
  );
}

/** Brackets may hold others, and go on over lines. One that nothing closes ends with its line. */
export function withoutAsides(written: readonly FileLine[]): Bracketed {
  const texts = written.map(({ text }) => withoutComment(text));
  const result: Bracketed = { lines: [], asides: [] };
  let depth = 0;
  for (const [index, text] of texts.entries()) {
    let kept = '';
    let from = 0;
    const endAside = (end: number): void => {
      const aside = text.slice(from, end);
      const isNote = !NO_NOTE.test(aside) || !/^\p{Ps}|^</u.test(aside);
      if (isNote && aside.trim() !== '') result.asides.push({ ...written[index], text: aside.trim() });
      kept += isNote ? ' ' : aside;
      from = end;
    };
    for (const { groups, index: at } of bracketsIn(text)) {
      if (groups?.open && depth++ === 0) {
        kept += text.slice(from, at);
        from = at;
      } else if (!groups?.open && depth > 0 && --depth === 0) endAside(at + 1);
    }
    if (depth > 0) endAside(text.length);
    if (depth > 0 && !isClosedWithin(texts.slice(index + 1, index + MOST_LINES_IN_NOTE), depth)) depth = 0;
    result.lines.push({ ...written[index], text: squeezed(kept + text.slice(from)) });
  }
  return result;
}
