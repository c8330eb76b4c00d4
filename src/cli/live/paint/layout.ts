import type { Box, Canvas } from '../model/canvas.ts';
import { cardOf, type LiveState, type TextLine } from '../model/state.ts';
import { type MenuView, menuAsList } from './menu.ts';
import { type Drawn, drawRows, type Row } from './text.ts';

/** What the frames of boards and of pages share. */

export interface Frame {
  readonly canvas: Canvas;
  /** How many pages its words take. */
  readonly pages: number;
}

/** On a tall window, the prompt stays this close to what is above it. */
export const MOST_ROWS_BELOW = 14;
export const USUAL_HEIGHT = 24;
/** The board beside a menu, and the rows under both. */
export const PREVIEW = { width: 40, height: 18, rowsBelow: 5 };

export function asNotes(lines: readonly string[]): TextLine[] {
  return lines.map((text) => ({ tone: 'note', text }));
}

export function menuOf(state: LiveState): MenuView | undefined {
  const { question, draft } = state;
  return !question || question.kind === 'move' || cardOf(state) ? undefined : { question, draft };
}

/** Words and a menu in one column. Gives the row after them. */
export function drawColumn(canvas: Canvas, box: Box, rows: readonly Row[], state: LiveState): Drawn {
  const menu = menuOf(state);
  const mostRows = Math.max(box.height - rows.length, box.height >> 1);
  const list = menu && menuAsList(menu, { ...box, height: mostRows }, state.display, true);
  const room = box.height - (list?.height ?? 0);
  const { pages, bottom } = drawRows(canvas, { ...box, height: room }, rows, state.page);
  const y = bottom + (list && bottom - box.y < room && rows.at(-1)?.[0].text ? 1 : 0);
  if (list) canvas.paste(list, { x: box.x, y });
  return { pages, bottom: y + (list?.height ?? 0) };
}
