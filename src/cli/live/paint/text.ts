/** The words of a frame. What does not fit comes in pages. */

import type { Span } from '../../report.ts';
import { widthOf, wrap, wrapTightly } from '../../text-layout.ts';
import type { Box, Canvas, Size } from '../model/canvas.ts';
import { MARGIN } from '../model/drawing.ts';
import type { TextLine } from '../model/state.ts';

/** Longer lines are hard to read. */
const WIDEST_TEXT = 100;

/** The span of a row that was wrapped knows whether its line `goesOn` in the next row. */
export type Row = readonly (Span & { readonly goesOn?: boolean })[];

/** A code or a command is never broken where the window can hold it, so its row may reach into the margins. */
export function rowsOf(lines: readonly TextLine[], width: number): Row[] {
  return lines.flatMap(({ tone, text }) => {
    const style = { isBold: tone === 'result' || tone === 'trouble' };
    const rows =
      tone === 'command' && widthOf(text) <= width + 2 * MARGIN ? [text] : wrap(text, Math.min(width, WIDEST_TEXT));
    return rows
      .flatMap((row) => (widthOf(row) <= width + 2 * MARGIN ? [row] : wrapTightly(row, width)))
      .map((row, index, all) => [{ text: row, style, goesOn: index < all.length - 1 }]);
  });
}

/** Short notes share rows if that spares a page. */
export function fitted(lines: readonly TextLine[], { width, height }: Size): Row[] {
  const rows = rowsOf(lines, width);
  if (rows.length <= height) return rows;
  const joined: TextLine[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    if (last?.tone === line.tone && last.text.endsWith('.') && /^\w/.test(line.text)) {
      joined.splice(-1, 1, { ...last, text: `${last.text} ${line.text}` });
    } else joined.push(line);
  }
  const fewer = rowsOf(joined, width);
  return fewer.length <= height ? fewer : rows;
}

/** Cuts rows after so many, or before that at the end of a sentence. The rest of its line is wrapped anew. */
function cutAfterSentence(rows: readonly Row[], room: number, width: number): [readonly Row[], readonly Row[]] {
  const whole: [readonly Row[], readonly Row[]] = [rows.slice(0, room), rows.slice(room)];
  if (!rows[room - 1][0]?.goesOn) return whole;
  const start = rows.slice(0, room).findLastIndex(([span]) => !span?.goesOn) + 1;
  const end = rows.findIndex(([span], index) => index >= room && !span?.goesOn) + 1;
  const textOf = (from: number, to: number): string =>
    rows
      .slice(from, to)
      .map(([{ text }]) => text)
      .join(' ');
  const line = textOf(start, end);
  const stop = [...`${textOf(start, room)} `.matchAll(/(?<!^\d)[.?!]"? /g)].at(-1);
  if (!stop || line.startsWith(' ')) return start > 0 ? [rows.slice(0, start), rows.slice(start)] : whole;
  const cut = stop.index + stop[0].length;
  const tone = rows[start][0].style?.isBold ? 'result' : 'note';
  const [before, after] = [line.slice(0, cut - 1), line.slice(cut)].map((text) => rowsOf([{ tone, text }], width));
  return [
    [...rows.slice(0, start), ...before],
    [...after, ...rows.slice(end)],
  ];
}

/** A page ends at an empty row if its second half has one, which keeps a table with its heading. */
function paged(rows: readonly Row[], { width, height }: Size): (readonly Row[])[] {
  const room = Math.max(1, height);
  const pages: (readonly Row[])[] = [];
  let rest = rows;
  while (rest.length > room) {
    const gap = rest.slice(0, room).findLastIndex((row) => row.every(({ text }) => text === ''));
    const [page, after] = cutAfterSentence(rest, gap >= room / 2 ? gap + 1 : room, width);
    pages.push(page);
    rest = after;
  }
  return [...pages, rest];
}

/** How many pages there are, and the row after the last that was drawn. */
export type Drawn = { readonly pages: number; readonly bottom: number };

export function drawRows(canvas: Canvas, box: Box, rows: readonly Row[], page: number): Drawn {
  const pages = paged(rows, box);
  const shown = pages[Math.min(page, pages.length - 1)];
  for (const [index, row] of shown.entries()) {
    const width = row.reduce((sum, { text }) => sum + widthOf(text), 0);
    let x = Math.max(0, Math.min(box.x, canvas.width - width));
    for (const { text, style, word } of row) {
      const at = { x, y: box.y + index };
      x = canvas.write(at, text, style);
      if (word) canvas.mark({ ...at, width: x - at.x, height: 1 }, { kind: 'word', line: word });
    }
  }
  return { pages: pages.length, bottom: box.y + shown.length };
}
