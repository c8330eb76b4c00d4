/** The words of a frame, and below them a menu with its items as `prompts` has drawn them. Long words come in pages, and a long menu scrolls. */

import type { Question } from '../../../app/ui/questions.ts';
import type { Item } from '../../../core/typing/menu.ts';
import type { Display } from '../../display.ts';
import { clipped, widthOf, wrap, wrapTightly } from '../../text-layout.ts';
import type { Draft, LiveState, TextLine } from '../state/state.ts';
import { drawTyped } from './bars.ts';
import type { Box, Canvas } from './canvas.ts';
import { BOLD, COLORS, FAINT, type Style } from './palette.ts';

export interface MenuView {
  readonly question: Question<unknown>;
  readonly draft: Draft;
}

/** `prompts` starts each item's row with its pointer and three spaces. */
const POINTER_WIDTH = 4;
const NOTE_GAP = 2;
const CHOSEN: Style = { ink: COLORS.accent, isBold: true };

interface Measured {
  readonly asked: readonly string[];
  readonly labels: readonly string[];
  readonly noteColumn: number;
  /** Where the notes do not fit beside the items, that of the marked item gets so many rows below them. */
  readonly noteRows: number;
  readonly height: number;
}

function itemsOf({ question }: MenuView): readonly Item[] {
  return question.kind === 'menu' ? question.items : [];
}

function optionsOf({ question }: MenuView): readonly Item[] {
  return (question.kind === 'menu' && question.options) || [];
}

function dialText({ dial }: Item, { unicode }: Display): string {
  if (!dial) return '';
  return unicode ? ` ← ${dial.shown} →` : ` < ${dial.shown} >`;
}

export function measured(menu: MenuView, width: number, display: Display): Measured {
  const items = itemsOf(menu);
  const asked = wrap(menu.question.prompt, width - 2);
  const labels = (menu.draft.rows ?? []).map(
    (row, index) => row.slice(POINTER_WIDTH) + dialText(items[index], display),
  );
  const noteColumn = 2 + Math.max(0, ...labels.map((label) => widthOf(label))) + NOTE_GAP;
  const fits = items.every(({ note = '' }) => note === '' || noteColumn + note.length <= width);
  const noteRows = fits ? 0 : Math.max(...items.map(({ note = '' }) => wrap(note, width).length));
  const options = optionsOf(menu).length;
  return {
    asked,
    labels,
    noteColumn,
    noteRows,
    height: asked.length + labels.length + noteRows + options + Math.sign(options),
  };
}

function drawItem(canvas: Canvas, row: Box, index: number, menu: MenuView, sizes: Measured, display: Display): void {
  const { note, dial } = itemsOf(menu)[index];
  const isChosen = index === menu.draft.selected;
  const pointer = display.unicode ? '❯' : '>';
  const end = canvas.write(
    row,
    clipped(`${isChosen ? pointer : ' '} ${sizes.labels[index]}`, row.width),
    isChosen ? CHOSEN : {},
  );
  if (note && sizes.noteRows === 0) canvas.write({ ...row, x: row.x + sizes.noteColumn }, note, FAINT);
  canvas.mark(row, { kind: 'item', index });
  if (!dial) return;
  canvas.mark({ ...row, x: end - dial.shown.length - 5, width: 3 }, { kind: 'word', line: dial.less });
  canvas.mark({ ...row, x: end - 2, width: 3 }, { kind: 'word', line: dial.more });
}

/** A long list turns a page at a time, so that the item under the mouse stays there. */
export function drawMenu(canvas: Canvas, box: Box, menu: MenuView, display: Display): void {
  const sizes = measured(menu, box.width, display);
  const { asked, labels, noteRows } = sizes;
  const { selected } = menu.draft;
  let { y } = box;
  const nextRow = (): Box => ({ ...box, y: y++, height: 1 });
  for (const row of asked.slice(0, -1)) canvas.write(nextRow(), row, BOLD);
  drawTyped(canvas, nextRow(), `${asked.at(-1)} `, menu.draft);

  const isScrolling = sizes.height > box.height;
  const room = isScrolling ? Math.max(1, labels.length - (sizes.height - box.height) - 1) : labels.length;
  const top = isScrolling ? room * Math.floor((selected ?? 0) / room) : 0;
  const end = Math.min(labels.length, top + room);
  for (let index = top; index < end; index++) drawItem(canvas, nextRow(), index, menu, sizes, display);
  if (isScrolling) canvas.write(nextRow(), `  (${top + 1} to ${end} of ${labels.length})`, FAINT);
  const note = wrap(itemsOf(menu)[selected ?? -1]?.note ?? '', box.width);
  for (let row = 0; row < noteRows; row++) canvas.write(nextRow(), note[row] ?? '', FAINT);

  y++;
  for (const { label, names, note: how = '' } of optionsOf(menu)) {
    const row = nextRow();
    const x = canvas.write(row, label);
    if (x + NOTE_GAP + how.length <= row.x + row.width) canvas.write({ ...row, x: x + NOTE_GAP }, how, FAINT);
    canvas.mark(row, { kind: 'word', line: names[0] });
  }
}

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
