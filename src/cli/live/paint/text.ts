/** The words of a frame. What does not fit comes in pages. */

import type { Span } from '../../report.ts';
import { widthOf, wrap, wrapTightly } from '../../text-layout.ts';
import type { Box, Canvas, Size } from '../model/canvas.ts';
import { MARGIN } from '../model/drawing.ts';
import type { TextLine } from '../model/state.ts';

/** Longer lines are hard to read. */
const WIDEST_TEXT = 100;

export type Row = readonly Span[];

/** A code or a command is never broken where the window can hold it, so its row may reach into the margins. */
export function rowsOf(lines: readonly TextLine[], width: number): Row[] {
  return lines.flatMap(({ tone, text }) => {
    const style = { isBold: tone === 'result' || tone === 'trouble' };
    const rows =
      tone === 'command' && widthOf(text) <= width + 2 * MARGIN ? [text] : wrap(text, Math.min(width, WIDEST_TEXT));
    return rows
      .flatMap((row) => (widthOf(row) <= width + 2 * MARGIN ? [row] : wrapTightly(row, width)))
      .map((row) => [{ text: row, style }]);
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

/** A page ends at an empty row if its second half has one, which keeps a table with its heading. */
function paged(rows: readonly Row[], room: number): (readonly Row[])[] {
  const pages: (readonly Row[])[] = [];
  let rest = rows;
  while (rest.length > room) {
    const gap = rest.slice(0, room).findLastIndex((row) => row.every(({ text }) => text === ''));
    const length = gap >= room / 2 ? gap + 1 : room;
    pages.push(rest.slice(0, length));
    rest = rest.slice(length);
  }
  return [...pages, rest];
}

/** How many pages there are, and the row after the last that was drawn. */
export type Drawn = { readonly pages: number; readonly bottom: number };

export function drawRows(canvas: Canvas, box: Box, rows: readonly Row[], page: number): Drawn {
  const pages = paged(rows, Math.max(1, box.height));
  const shown = pages[Math.min(page, pages.length - 1)];
  for (const [index, row] of shown.entries()) {
    const width = row.reduce((sum, { text }) => sum + widthOf(text), 0);
    let x = Math.max(0, Math.min(box.x, canvas.width - width));
    for (const { text, style } of row) x = canvas.write({ x, y: box.y + index }, text, style);
  }
  return { pages: pages.length, bottom: box.y + shown.length };
}
