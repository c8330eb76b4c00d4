/** The reader changes letter case and cuts words apart, but a message quotes what the person wrote. */
import { normalized, squeezed } from '../../text.ts';
import { LOST_MARKS, quoteWords } from '../rules/notation.ts';
import type { FileLine } from './lines.ts';

const WORD_OR_MARK = /[\p{L}\p{N}\p{M}\p{Cf}\ufffd]+|./gsu;

function bare(text: string): string {
  return normalized(text).replace(LOST_MARKS, '').replaceAll(' ', '').toUpperCase();
}

/** The whole words of a line that a part of it was read from. */
export function asTyped({ text, typed }: FileLine, part: string = text): string {
  const words: string[] = typed.match(WORD_OR_MARK) ?? [];
  const [all, wanted] = [words.map(bare), bare(part)];
  if (wanted && all.includes(wanted)) return words[all.indexOf(wanted)];
  const from = all.join('').lastIndexOf(wanted);
  let end = 0;
  const within = words.filter((_, index) => {
    end += all[index].length;
    const to = from + wanted.length;
    return all[index] ? end > from && end - all[index].length < to : end >= from && end <= to;
  });
  return squeezed(from < 0 ? typed : within.join(''));
}

export function quoteTyped(line: FileLine, part?: string): string {
  return quoteWords(asTyped(line, part));
}
