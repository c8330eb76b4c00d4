/** The words of a frame, with a menu below them. Long words come in pages, and a long menu scrolls. */
import { wrapTightly } from '../../text-layout.ts';
import type { LiveState, TextLine } from '../state/state.ts';
import type { Canvas } from './canvas.ts';
import { drawMenu, type MenuView, measured } from './menu.ts';
import type { Box } from './spots.ts';

export interface Column {
  readonly pages: number;
  /** Whether there was room for all of it. */
  readonly isWhole: boolean;
  /** The row after its last. */
  readonly bottom: number;
}

/** Longer lines are hard to read. */
const WIDEST_TEXT = 100;

/** A page ends at an empty row if its second half has one, which keeps a table with its heading. */
function paged(rows: readonly TextLine[], room: number): (readonly TextLine[])[] {
  const pages: (readonly TextLine[])[] = [];
  let rest = rows;
  while (rest.length > room) {
    const gap = rest.slice(0, room).findLastIndex(({ text }) => text === '');
    const length = gap >= room / 2 ? gap + 1 : room;
    pages.push(rest.slice(0, length));
    rest = rest.slice(length);
  }
  return [...pages, rest];
}

export function drawColumn(
  canvas: Canvas,
  box: Box,
  words: readonly TextLine[],
  menu: MenuView | undefined,
  { display, page }: LiveState,
): Column {
  const rows = words.flatMap(({ tone, text }) =>
    wrapTightly(text, Math.min(box.width, WIDEST_TEXT)).map((row) => ({ tone, text: row })),
  );
  const wanted = menu ? measured(menu, box.width, display).height : 0;
  const menuHeight = Math.min(wanted, Math.max(box.height - rows.length, box.height >> 1));
  const room = Math.max(1, box.height - menuHeight);
  const pages = paged(rows, room);
  const shown = pages[Math.min(page, pages.length - 1)];
  for (const [index, { tone, text }] of shown.entries()) {
    canvas.write({ ...box, y: box.y + index }, text, { isBold: tone === 'result' || tone === 'trouble' });
  }
  const y = box.y + shown.length + (menu && shown.length < room && rows.at(-1)?.text ? 1 : 0);
  if (menu) drawMenu(canvas, { ...box, y, height: menuHeight }, menu, display);
  return { pages: pages.length, isWhole: rows.length + wanted <= box.height, bottom: y + menuHeight };
}
