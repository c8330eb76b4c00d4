/** The words of a frame, with a menu below them. Long words come in pages, and a long menu scrolls. */
import type { Item } from '../../core/typing/question.ts';
import { brush, type Look } from '../look.ts';
import { clipped, padded, widthOf, wrap, wrapTightly } from '../text-layout.ts';
import { typedRow } from './bars.ts';
import { type Block, type Spot, stacked, text } from './block.ts';
import type { Draft, Words } from './state.ts';

export interface MenuView {
  readonly prompt: string;
  readonly draft: Draft;
  readonly items: readonly Item[];
}

export interface Column {
  readonly block: Block;
  readonly pages: number;
  /** Whether there was room for all of it. */
  readonly isWhole: boolean;
}

/** The symbols of `prompts`, on any system. */
const POINTERS = /[❯›]/g;
/** `prompts` starts each item's row with its pointer and two spaces. */
const POINTER_WIDTH = 4;
const NOTE_GAP = 2;

function inSymbolsOf({ unicode, isBasic }: Look, row: string): string {
  return unicode && !isBasic ? row : row.replace(POINTERS, '>');
}

function itemRows({ draft, items }: MenuView, width: number, look: Look): { rows: string[]; hasNotes: boolean } {
  const drawn = (draft.rows ?? []).map((row, index) => {
    const pointer = index === draft.selected ? row[0] : ' ';
    return inSymbolsOf(look, `${pointer} ${row.slice(POINTER_WIDTH)}`);
  });
  const noteColumn = Math.max(0, ...drawn.map((row) => widthOf(row))) + NOTE_GAP;
  const hasNotes = items.every(({ note = '' }) => noteColumn + note.length <= width);
  const rows = drawn.map((row, index) => {
    const label = clipped(row, width);
    const painted = index === draft.selected ? brush(look, 'accent').bold(label) : label;
    const note = hasNotes && items[index].note;
    return note ? padded(painted, noteColumn) + brush(look, 'faint')(note) : painted;
  });
  return { rows, hasNotes };
}

/** Where the notes do not fit beside the items, that of the marked item stands below them. */
function noteRows({ draft, items }: MenuView, width: number, look: Look): string[] {
  const notes = items.map(({ note = '' }) => wrap(note, width));
  const height = Math.max(...notes.map(({ length }) => length));
  const shown = notes[draft.selected ?? -1] ?? [];
  return Array.from({ length: height }, (_, row) => brush(look, 'faint')(shown[row] ?? ''));
}

/** The question, with what is typed at its end. */
function askedRows({ prompt, draft }: MenuView, width: number, look: Look): Block {
  const rows = wrap(inSymbolsOf(look, `? ${prompt} ›`), width - 2);
  const asked = stacked(text(...rows.slice(0, -1)), typedRow(`${rows.at(-1)} `, draft, width));
  return { ...asked, lines: asked.lines.map((row) => look.paint.bold(row)) };
}

export function drawMenu(menu: MenuView, width: number, height: number, look: Look): Block {
  const { rows, hasNotes } = itemRows(menu, width, look);
  const question = askedRows(menu, width, look);
  const needsNotes = !hasNotes && menu.items.some(({ note }) => note);
  const notes = needsNotes ? noteRows(menu, width, look) : [];
  const free = height - question.lines.length - notes.length;
  const isScrolling = rows.length > free;
  const room = Math.max(1, isScrolling ? free - 1 : free);
  // A long list turns a page at a time, so that the item under the mouse stays there.
  const top = room * Math.floor((menu.draft.selected ?? 0) / room);
  const shown = rows.slice(top, top + room);
  const spots = shown.map(
    (_, row): Spot => ({ x: 0, y: row, width, height: 1, target: { kind: 'item', index: top + row } }),
  );
  const place = `  (${top + 1} to ${top + shown.length} of ${rows.length})`;
  if (isScrolling) notes.unshift(brush(look, 'faint')(place));
  return stacked(question, { lines: shown, spots }, text(...notes));
}

export function wordRows(words: readonly Words[], width: number, look: Look): string[] {
  return words.flatMap(({ tone, text: line }) => {
    const rows = wrapTightly(line, width);
    return tone === 'result' || tone === 'trouble' ? rows.map((row) => look.paint.bold(row)) : rows;
  });
}

/** A page ends at an empty row if its second half has one, which keeps a table with its heading. */
function paged(rows: readonly string[], room: number): (readonly string[])[] {
  const pages: (readonly string[])[] = [];
  let rest = rows;
  while (rest.length > room) {
    const gap = rest.lastIndexOf('', room - 1);
    const length = gap >= room / 2 ? gap + 1 : room;
    pages.push(rest.slice(0, length));
    rest = rest.slice(length);
  }
  return [...pages, rest];
}

export function drawColumn(
  rows: readonly string[],
  menu: MenuView | undefined,
  { width, height, page }: { width: number; height: number; page: number },
  look: Look,
): Column {
  const menuRoom = Math.max(height - rows.length, height >> 1);
  const drawn = menu ? drawMenu(menu, width, menuRoom, look) : text();
  const room = Math.max(1, height - drawn.lines.length);
  const all = paged(rows, room);
  const pages = all.length;
  const shown = all[Math.min(page, pages - 1)];
  const gap = menu && shown.length < room && rows.at(-1) ? [''] : [];
  const block = stacked(text(...shown, ...gap), drawn);
  const hasAllItems = drawn.spots.length === (menu?.items.length ?? 0);
  return { block, pages, isWhole: pages === 1 && hasAllItems && block.lines.length <= height };
}
