/** A menu within a frame, with its items as `prompts` has drawn them: as a list, or in a row or two under a board. */

import type { Question } from '../../../app/ui/questions.ts';
import type { Item } from '../../../core/typing/menu.ts';
import type { Display } from '../../display.ts';
import { BOLD, COLORS, FAINT, type Style } from '../../palette.ts';
import { clipped, widthOf, wrap } from '../../text-layout.ts';
import { type Box, Canvas, type Size } from '../model/canvas.ts';
import type { Draft } from '../model/state.ts';
import { drawTyped } from './bars.ts';

export interface MenuView {
  readonly question: Question<unknown>;
  readonly draft: Draft;
}

/** `prompts` starts each item's row with its pointer and three spaces. */
const POINTER_WIDTH = 4;
const GAP = 2;
const CHOSEN: Style = { ink: COLORS.accent, isBold: true };

function itemsOf({ question }: MenuView): readonly Item[] {
  return question.kind === 'menu' ? question.items : [];
}

/** The item that is marked, or was until something else was typed. */
export function markedItem(menu: MenuView): Item | undefined {
  return itemsOf(menu)[menu.draft.selected ?? menu.draft.last ?? -1];
}

function labelsOf(menu: MenuView, { unicode, hasFineBlocks }: Display): string[] {
  return (menu.draft.rows ?? []).map((row, index) => {
    const { dial } = itemsOf(menu)[index];
    // A font without the fine blocks lacks this pointer too.
    const pointer = index === menu.draft.selected ? '>❯'[Number(hasFineBlocks)] : ' ';
    const value = dial && (unicode ? ` ← ${dial.shown} →` : ` < ${dial.shown} >`);
    return `${pointer} ${row.slice(POINTER_WIDTH)}${value ?? ''}`;
  });
}

function drawItem(canvas: Canvas, row: Box, label: string, index: number, menu: MenuView): void {
  const { dial } = itemsOf(menu)[index];
  const end = canvas.write(row, clipped(label, row.width), index === menu.draft.selected ? CHOSEN : {});
  canvas.mark(row, { kind: 'item', index });
  if (!dial) return;
  canvas.mark({ ...row, x: end - dial.shown.length - 5, width: 3 }, { kind: 'word', line: dial.less });
  canvas.mark({ ...row, x: end - 2, width: 3 }, { kind: 'word', line: dial.more });
}

/** The items side by side, in as many rows as they need. */
export function menuInRows(menu: MenuView, width: number, display: Display): Canvas {
  const labels = labelsOf(menu, display);
  const boxes: Box[] = [];
  for (const label of labels) {
    const last = boxes.at(-1);
    const next = { x: last ? last.x + last.width + 1 : 0, y: last?.y ?? 0, width: widthOf(label), height: 1 };
    boxes.push(last && next.x + next.width > width ? { ...next, x: 0, y: next.y + 1 } : next);
  }
  const canvas = new Canvas(width, (boxes.at(-1)?.y ?? -1) + 1);
  for (const [index, box] of boxes.entries()) drawItem(canvas, box, labels[index], index, menu);
  return canvas;
}

/** The question, and under it the items. A long list turns a page at a time, so that the item under the mouse stays there. */
export function menuAsList(menu: MenuView, size: Size, display: Display, hasNotes: boolean): Canvas {
  const { width, height: mostRows } = size;
  const { question, draft } = menu;
  const items = itemsOf(menu);
  const labels = labelsOf(menu, display);
  const asked = wrap(question.prompt, width - 2);
  const noteColumn = Math.max(0, ...labels.map(widthOf)) + GAP;
  const notesFit = hasNotes && items.every(({ note }) => !note || noteColumn + note.length <= width);
  // Where the notes do not fit beside the items, that of the marked one stands below them.
  const noteRows = notesFit || !hasNotes ? 0 : Math.max(0, ...items.map(({ note = '' }) => wrap(note, width).length));
  const options = (question.kind === 'menu' && question.options) || [];
  const spaced = labels.flatMap((_, index): (number | string)[] => {
    const { heading } = items[index];
    return heading && heading !== items[index - 1]?.heading ? ['', heading, index] : [index];
  });
  const otherRows = asked.length + noteRows + options.length + Math.sign(options.length);
  const rows = otherRows + spaced.length > mostRows ? spaced.filter((row) => row !== '') : spaced;
  const isScrolling = otherRows + rows.length > mostRows;
  const room = isScrolling ? Math.max(1, mostRows - otherRows - 1) : rows.length;
  const top = isScrolling ? room * Math.floor(Math.max(0, rows.indexOf(draft.selected ?? draft.last ?? 0)) / room) : 0;
  const shown = rows.slice(top, top + room);

  const canvas = new Canvas(width, otherRows + room + Number(isScrolling));
  let y = 0;
  const nextRow = (): Box => ({ x: 0, y: y++, width, height: 1 });
  for (const row of asked.slice(0, -1)) canvas.write(nextRow(), row, BOLD);
  drawTyped(canvas, nextRow(), `${asked.at(-1)} `, draft);
  for (const entry of shown) {
    const row = nextRow();
    if (typeof entry === 'string') canvas.write(row, entry, FAINT);
    else drawItem(canvas, row, labels[entry], entry, menu);
    if (typeof entry === 'number' && notesFit) canvas.write({ ...row, x: noteColumn }, items[entry].note ?? '', FAINT);
  }
  const numbers = shown.filter((entry) => typeof entry === 'number');
  if (isScrolling) {
    canvas.write(nextRow(), `  (${numbers[0] + 1} to ${numbers[0] + numbers.length} of ${labels.length})`, FAINT);
  }
  const note = wrap(markedItem(menu)?.note ?? '', width);
  for (let row = 0; row < noteRows; row++) canvas.write(nextRow(), note[row] ?? '', FAINT);

  y++;
  for (const { label, names, note: how = '' } of options) {
    const row = nextRow();
    const x = canvas.write(row, label);
    if (x + GAP + how.length <= width) canvas.write({ ...row, x: x + GAP }, how, FAINT);
    canvas.mark(row, { kind: 'word', line: names[0] });
  }
  return canvas;
}
