import type { BoardView } from '../../../app/board-view.ts';
import type { Page, ReportPart } from '../../../app/ui/views.ts';
import type { Display } from '../../display.ts';
import { drawReport } from '../../report.ts';
import { Canvas } from '../model/canvas.ts';
import { MARGIN } from '../model/drawing.ts';
import type { LiveState } from '../model/state.ts';
import { drawKeys, drawTitle } from './bars.ts';
import { asNotes, drawColumn, type Frame, MOST_ROWS_BELOW, PREVIEW, USUAL_HEIGHT } from './layout.ts';
import { type MenuView, markedItem, menuAsList } from './menu.ts';
import { drawRows, fitted, type Row, rowsOf } from './text.ts';

/** The screens of menus, texts and reports. */

const ASIDE_WIDTH = 35;

export function textFrame(state: LiveState, title: string, fact: string | undefined, rows: readonly Row[]): Frame {
  const { display } = state;
  const canvas = new Canvas(display.width, display.height);
  const box = { x: MARGIN, y: 2, width: display.width - 2 * MARGIN, height: display.height - 4 };
  const { pages, bottom } = drawColumn(canvas, box, rows, state);
  drawTitle(canvas, title, fact ? [fact] : [], display);
  drawKeys(canvas, { x: MARGIN, y: Math.min(display.height, Math.max(USUAL_HEIGHT, bottom + 2)) - 1 }, state, pages);
  return { canvas, pages };
}

/** A menu with the picture of its marked item beside it. The page's lines come under the menu, so that it never moves. */
export function previewFrame(
  state: LiveState,
  { title, fact, lines, previews }: Page<BoardView>,
  menu: MenuView,
): Frame {
  const { display } = state;
  const canvas = new Canvas(display.width, display.height);
  const end = Math.min(display.height, USUAL_HEIGHT + MOST_ROWS_BELOW) - 1;
  const below = Math.min(end - PREVIEW.rowsBelow + 1, display.height > USUAL_HEIGHT ? end : PREVIEW.height + 1);
  const hasRoom = display.width >= 2 * PREVIEW.width && below > PREVIEW.height;
  const width =
    (hasRoom ? Math.min(display.width - PREVIEW.width, (3 * PREVIEW.width) / 2) : display.width) - 2 * MARGIN;
  const list = menuAsList(menu, { width, height: below - 2 }, display, false);
  canvas.paste(list, { x: MARGIN, y: 2 });
  const top = 3 + list.height;
  const rowsUpTo = (count: number): Row[] => rowsOf(asNotes(lines.slice(0, count)), width - 2 * MARGIN);
  const fitting = lines.findLastIndex((_, index) => top + rowsUpTo(index + 1).length <= below) + 1;
  drawRows(canvas, { x: MARGIN, y: top, width, height: below - top }, rowsUpTo(fitting), 0);
  const item = markedItem(menu);
  const board = hasRoom ? previews?.[item?.names[0] ?? ''] : undefined;
  const context = { display, rows: below - 1, isOpen: false, boardWithin: display.width - width - 2 * MARGIN };
  const [drawing] = board ? state.drawingsOf(board, context) : [];
  if (drawing) canvas.paste(drawing.picture, { x: display.width - drawing.picture.width - MARGIN, y: 1 });
  const box = { x: MARGIN, y: below, width: display.width - 2 * MARGIN, height: end - below };
  const words = state.words.length > 0 ? state.words : asNotes(['', item?.note ?? '']);
  const { pages } = drawRows(canvas, box, fitted(words, box), state.page);
  drawTitle(canvas, title, fact ? [fact] : [], display);
  drawKeys(canvas, { x: MARGIN, y: end }, state, pages);
  return { canvas, pages };
}

export function rowsOfParts(parts: readonly ReportPart[], display: Display, width: number): Row[] {
  return drawReport(parts, display).flatMap((row): Row[] =>
    row.length === 1 && !row[0].style ? rowsOf(asNotes([row[0].text]), width) : [row],
  );
}

/** A part that the end of a page would cut starts on the next. */
function inWholeParts(parts: readonly (readonly Row[])[], height: number): Row[] {
  const rows: Row[] = [];
  for (const part of parts.filter(({ length }) => length > 0)) {
    const used = rows.length % height;
    const gap = used + 1 + part.length > height ? height - used : 1;
    rows.push(...Array<Row>(used === 0 ? 0 : gap).fill([{ text: '' }]), ...part);
  }
  return rows;
}

/** A menu with something under it and something beside it. A narrow window has all of that under the menu. */
export function asideFrame(
  state: LiveState,
  { title, fact, lines, aside = [], below = [] }: Page<BoardView>,
  menu: MenuView,
): Frame {
  const { display } = state;
  const canvas = new Canvas(display.width, display.height);
  const end = Math.min(display.height, USUAL_HEIGHT + MOST_ROWS_BELOW) - 1;
  const whole = Math.min(display.width, 2 * ASIDE_WIDTH + 24) - 2 * MARGIN;
  const isWide = whole >= 2 * ASIDE_WIDTH + 4;
  const width = isWide ? whole - ASIDE_WIDTH - 2 : whole;
  const list = menuAsList(menu, { width, height: end - 2 }, display, true);
  canvas.paste(list, { x: MARGIN, y: 2 });
  const said = rowsOf(state.words.length > 0 ? state.words : asNotes(lines), whole);
  const beside = rowsOfParts(aside, display, ASIDE_WIDTH);
  const under = rowsOfParts(below, display, width);
  const top = 3 + list.height;
  const bottom = isWide ? Math.min(end - 1, 22) - said.length : end;
  const [refusal, rules] = state.words.length > 0 ? [said, []] : [[], said];
  const rows = isWide ? under : inWholeParts([refusal, under, beside, rules], bottom - top);
  const { pages } = drawRows(canvas, { x: MARGIN, y: top, width, height: bottom - top }, rows, state.page);
  if (isWide) {
    drawRows(canvas, { x: MARGIN + width + 2, y: 2, width: ASIDE_WIDTH, height: bottom - 2 }, beside, 0);
    drawRows(canvas, { x: MARGIN, y: bottom, width: whole, height: said.length }, said, 0);
  }
  drawTitle(canvas, title, fact?.split(', ') ?? [], display);
  drawKeys(canvas, { x: MARGIN, y: Math.min(end, isWide ? USUAL_HEIGHT - 1 : end) }, state, pages);
  return { canvas, pages };
}
