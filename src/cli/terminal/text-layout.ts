import { stripVTControlCharacters } from 'node:util';
import type { Look } from './appearance.ts';

export function widthOf(painted: string): number {
  return stripVTControlCharacters(painted).length;
}

export function centered(text: string, width: number, filler: string = ' '): string {
  return text.padStart(Math.floor((width + text.length) / 2), filler).padEnd(width, filler);
}

/** Breaks at spaces, but not inside a cell such as `1 2`. A line that is indented, or has a column before a wide gap, keeps that margin. */
export function wrap(line: string, width: number): string[] {
  if (line.length <= width) return [line];
  const hanging = /^ *(?:\S.*? {2,})?/.exec(line)?.[0] ?? '';
  const head = hanging.length <= width / 2 ? hanging : '';
  const [first, ...words] = line.slice(head.length).split(/ (?!(?<=\b\d )\d\b)/);
  const lines = [head + first];
  for (const word of words) {
    if (lines[lines.length - 1].length + 1 + word.length <= width) lines[lines.length - 1] += ` ${word}`;
    else lines.push(' '.repeat(head.length) + word);
  }
  return lines;
}

/** As many of the parts as fit on one line, from the first. */
export function fitting(parts: readonly string[], gap: string, width: number): string {
  let count = parts.length;
  while (count > 0 && parts.slice(0, count).join(gap).length > width) count--;
  return parts.slice(0, count).join(gap);
}

/** The heading of a live screen without a board. */
export function titled(title: string, ...lines: readonly string[]): (look: Look) => string[] {
  return ({ paint, width }) => [paint.bold(title), ...lines.flatMap((line) => wrap(line, width)), ''];
}

/** A report is wrapped on a terminal, and left whole for a program. */
export function fitted(lines: readonly string[], { redraws, width }: Look): string[] {
  return lines.flatMap((line) => (redraws ? wrap(line, width) : line));
}
