/** Lays out one screen of live play, as a pure function of the state. */

import type { BoardView } from '../../../app/board-view.ts';
import type { Page, ReportPart } from '../../../app/ui/views.ts';
import { minutesAndSeconds, toTenths } from '../../../core/text.ts';
import type { Display } from '../../display.ts';
import { COLORS } from '../../palette.ts';
import { drawReport } from '../../report.ts';
import { wrap } from '../../text-layout.ts';
import { BLANK, type Box, Canvas } from '../model/canvas.ts';
import { type DrawContext, type Drawing, MARGIN } from '../model/drawing.ts';
import { cardOf, clockOf, dragOf, heldMoves, type LiveState, lineOf, SLIDE_MS, type TextLine } from '../model/state.ts';
import { drawKeys, drawTitle, drawTyped } from './bars.ts';
import { type MenuView, markedItem, menuAsList, menuInRows } from './menu.ts';
import { type Drawn, drawRows, fitted, type Row, rowsOf } from './text.ts';

export interface Frame {
  readonly canvas: Canvas;
  /** How many pages its words take. */
  readonly pages: number;
}

const LEAST_WIDTH = 40;
const LEAST_HEIGHT = 16;
/** On a tall window, the prompt stays this close to what is above it. */
const MOST_ROWS_BELOW = 14;
const USUAL_HEIGHT = 24;
const ASIDE_WIDTH = 35;
/** The board beside a menu, and the rows under both. */
const PREVIEW = { width: 40, height: 18, rowsBelow: 5 };

function asNotes(lines: readonly string[]): TextLine[] {
  return lines.map((text) => ({ tone: 'note', text }));
}

function menuOf(state: LiveState): MenuView | undefined {
  const { question, draft } = state;
  return !question || question.kind === 'move' || cardOf(state) ? undefined : { question, draft };
}

/** A quick move that is held is drawn as if it were made, so that the hand need not wait for it. */
function motionOf(state: LiveState): DrawContext['motion'] {
  const { press, slide, now, question } = state;
  const held = heldMoves(state);
  if (held && question?.kind === 'move' && !question.shortcuts.caution?.(held)) return { move: held[0], offset: 1 };
  const drag = press && dragOf(press);
  if (drag) return { move: drag.move, offset: drag.cells };
  if (!slide) return undefined;
  const done = (now - (slide.startedAt ?? now) + SLIDE_MS / 6) / SLIDE_MS;
  return { move: slide.move, offset: -slide.share * Math.max(0, 1 - done) };
}

/** What was said last must be in sight, so a task that has been read makes way for it, onto the next page. */
function rowsUnder(state: LiveState, { task, title }: BoardView, box: Box): Row[] {
  const card = cardOf(state);
  if (card) return fitted(asNotes(card.lines), box);
  const menu = menuOf(state);
  const note = (menu && markedItem(menu)?.note) ?? '';
  const words = [...state.words, ...asNotes([note])].filter(({ text }) => text !== '');
  const isOver = words.some(({ tone }) => tone === 'result');
  const withTask = fitted(task && !isOver ? [{ tone: 'result', text: task }, ...words] : words, box);
  if (withTask.length <= box.height || words.length === 0 || (!isOver && task && title !== state.taskRead)) {
    return withTask;
  }
  const answers = words.filter(({ tone }) => tone === 'refusal' || tone === 'trouble');
  const others = words.filter((line) => !answers.includes(line));
  // The move that ended a game shares the result's row, and else makes way for the remarks on that.
  const result = others.findIndex(({ tone }) => tone === 'result');
  const withMove = others.map((line, index): TextLine => (index < result ? { ...line, tone: 'result' } : line));
  const fromResult = others.slice(Math.max(0, result));
  const tries = [others, withMove, fromResult].map((lines) => fitted([...answers, ...lines], box));
  const rows = tries.find(({ length }) => length <= box.height) ?? tries[2];
  if (!task || isOver) return rows;
  const restOfPage = asNotes(Array(Math.max(0, box.height - rows.length)).fill(''));
  return [...rows, ...rowsOf([...restOfPage, { tone: 'result', text: task }], box.width)];
}

/** Words and a menu in one column. Gives the row after them. */
function drawColumn(canvas: Canvas, box: Box, rows: readonly Row[], state: LiveState): Drawn {
  const menu = menuOf(state);
  const mostRows = Math.max(box.height - rows.length, box.height >> 1);
  const list = menu && menuAsList(menu, { ...box, height: mostRows }, state.display, true);
  const room = box.height - (list?.height ?? 0);
  const { pages, bottom } = drawRows(canvas, { ...box, height: room }, rows, state.page);
  const y = bottom + (list && bottom - box.y < room && rows.at(-1)?.[0].text ? 1 : 0);
  if (list) canvas.paste(list, { x: box.x, y });
  return { pages, bottom: y + (list?.height ?? 0) };
}

/** What the move at the prompt would do takes the last rows, so that nothing else moves when it comes and goes. */
function drawCaption(canvas: Canvas, box: Box, captions: readonly string[], words: readonly Row[]): void {
  const wrapped = captions.map((caption) => wrap(caption, box.width));
  const rows = wrapped.find(({ length }) => length <= box.height) ?? wrapped.at(-1)?.slice(0, box.height) ?? [];
  const top = box.height - rows.length;
  // A sentence that it would cut goes whole.
  const kept = words.slice(0, top).findLastIndex(([{ text }]) => text.endsWith('.')) + 1;
  for (let y = words.length > top ? kept : top; y < box.height; y++) {
    canvas.rows[box.y + y].fill(BLANK, box.x);
    canvas.write({ x: box.x, y: box.y + y }, rows[y - top] ?? '', { ink: COLORS.accent });
  }
}

/** Under a board, a menu's items stand side by side, and its question shares a row with the keys if there is no other. */
function drawMenuUnder(canvas: Canvas, box: Box, state: LiveState, board: BoardView, menu: MenuView): number {
  const end = box.y + box.height;
  const items = menuInRows(menu, box.width, state.display);
  const asked = `${menu.question.prompt} `;
  const hasOwnRow = items.height === 0 || asked.length > box.width / 2 || box.height > PREVIEW.rowsBelow;
  const above = { ...box, height: box.height - items.height - Number(hasOwnRow) };
  const { pages } = drawRows(canvas, above, rowsUnder(state, board, above), state.page);
  const askedWidth = hasOwnRow ? 0 : asked.length + Math.max(6, menu.draft.typed.length + 2);
  canvas.paste(items, { x: MARGIN, y: end - items.height });
  drawKeys(canvas, { x: MARGIN + askedWidth, y: end }, state, pages);
  drawTyped(canvas, { x: MARGIN, y: hasOwnRow ? end - items.height - 1 : end }, asked, menu.draft);
  return pages;
}

/** The last row has the keys. The one above it has the prompt of a move, and otherwise belongs to the words. */
function arranged(state: LiveState, board: BoardView, { picture, wordsAt, captions }: Drawing): Frame | undefined {
  const { display, question, draft, pointedLine } = state;
  const canvas = new Canvas(display.width, display.height);
  const height = Math.min(display.height, Math.max(USUAL_HEIGHT, picture.height + MOST_ROWS_BELOW));
  const top = height - picture.height > MOST_ROWS_BELOW - 3 ? 2 : 1;
  const menu = menuOf(state);
  const hasPrompt = !menu && !cardOf(state);
  const end = height - (hasPrompt ? 2 : 1);
  const x = MARGIN + wordsAt.x;
  const y = top + wordsAt.y;
  const box = { x, y, width: display.width - MARGIN - x, height: end - y };
  if (box.height < 1 || top + picture.height > end) return undefined;
  canvas.paste(picture, { x: picture.width + MARGIN > display.width ? 0 : MARGIN, y: top });
  if (menu && wordsAt.x === 0) return { canvas, pages: drawMenuUnder(canvas, box, state, board, menu) };
  const words = rowsUnder(state, board, box);
  const { pages } = drawColumn(canvas, box, words, state);
  const atPrompt = draft.typed ? draft : { typed: pointedLine, cursor: pointedLine.length };
  if (hasPrompt && captions.some(Boolean)) drawCaption(canvas, box, captions, words);
  if (hasPrompt && question) drawTyped(canvas, { x: MARGIN, y: end }, question.prompt, atPrompt);
  drawKeys(canvas, { x: MARGIN, y: height - 1 }, state, pages);
  return { canvas, pages };
}

function boardFrame(state: LiveState, board: BoardView): Frame | undefined {
  const { display } = state;
  const question = state.question?.kind === 'move' && !cardOf(state) ? state.question : undefined;
  const motion = motionOf(state);
  const pointed =
    state.press && motion ? motion.move : (question?.shortcuts.pointedBy(lineOf(state)) ?? state.pointedName);
  const isOpen = question !== undefined && !question.waitsFor;
  const gridCursor = isOpen ? state.gridCursor : undefined;
  const context = { display, rows: display.height - 3, isOpen, pointed, motion, gridCursor };
  let best: Frame | undefined;
  for (const drawing of state.drawingsOf(board, context)) {
    best = arranged(state, board, drawing) ?? best;
    if (best?.pages === 1) break;
  }
  const clock = cardOf(state) ? undefined : clockOf(state);
  const time = clock && (clock.isRunning ? minutesAndSeconds : toTenths)(clock.ms);
  if (best) drawTitle(best.canvas, board.title, board.facts, display, time);
  return best;
}

function textFrame(state: LiveState, title: string, fact: string | undefined, rows: readonly Row[]): Frame {
  const { display } = state;
  const canvas = new Canvas(display.width, display.height);
  const box = { x: MARGIN, y: 2, width: display.width - 2 * MARGIN, height: display.height - 4 };
  const { pages, bottom } = drawColumn(canvas, box, rows, state);
  drawTitle(canvas, title, fact ? [fact] : [], display);
  drawKeys(canvas, { x: MARGIN, y: Math.min(display.height, Math.max(USUAL_HEIGHT, bottom + 2)) - 1 }, state, pages);
  return { canvas, pages };
}

/** A menu with the picture of its marked item beside it. The page's lines come under the menu, so that it never moves. */
function previewFrame(state: LiveState, { title, fact, lines, previews }: Page<BoardView>, menu: MenuView): Frame {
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

function rowsOfParts(parts: readonly ReportPart[], display: Display, width: number): Row[] {
  return drawReport(parts, display).flatMap((row): Row[] =>
    row.length === 1 && !row[0].style ? rowsOf(asNotes([row[0].text]), width) : [row],
  );
}

/** A menu with something under it and something beside it. A narrow window has all of that under the menu. */
function asideFrame(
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
  const rows = isWide ? under : [...said, ...under, ...beside];
  const { pages } = drawRows(canvas, { x: MARGIN, y: top, width, height: bottom - top }, rows, state.page);
  if (isWide) {
    drawRows(canvas, { x: MARGIN + width + 2, y: 2, width: ASIDE_WIDTH, height: bottom - 2 }, beside, 0);
    drawRows(canvas, { x: MARGIN, y: bottom, width: whole, height: said.length }, said, 0);
  }
  drawTitle(canvas, title, fact ? [fact] : [], display);
  drawKeys(canvas, { x: MARGIN, y: Math.min(end, isWide ? USUAL_HEIGHT - 1 : end) }, state, pages);
  return { canvas, pages };
}

function contentOf(state: LiveState): Frame | undefined {
  const { scene, display, words } = state;
  const width = display.width - 2 * MARGIN;
  const card = cardOf(state);
  const menu = menuOf(state);
  if (card?.board) return boardFrame(state, card.board);
  if (card) return textFrame(state, card.title ?? 'Help', undefined, rowsOf(asNotes(card.lines), width));
  if (scene.kind === 'board') return boardFrame(state, scene.board);
  if (scene.kind === 'page' && scene.aside && menu) return asideFrame(state, scene, menu);
  if (scene.kind === 'page' && scene.previews && menu) return previewFrame(state, scene, menu);
  if (scene.kind === 'page') {
    return textFrame(state, scene.title, scene.fact, rowsOf([...asNotes(scene.lines), ...words], width));
  }
  const commands = Object.entries(state.commands).flatMap(([label, text]): TextLine[] => [
    { tone: 'note', text: `${label}:` },
    { tone: 'command', text },
  ]);
  const report = rowsOfParts(scene.parts, { ...display, width }, width);
  return textFrame(state, scene.title, scene.fact, [...report, ...rowsOf([...commands, ...words], width)]);
}

export function frameOf(state: LiveState): Frame {
  const { width, height } = state.display;
  const frame = width >= LEAST_WIDTH && height >= LEAST_HEIGHT ? contentOf(state) : undefined;
  if (frame) return frame;
  const canvas = new Canvas(width, height);
  canvas.write({ x: 0, y: 0 }, `Window too small: it needs ${LEAST_WIDTH}x${USUAL_HEIGHT}.`);
  return { canvas, pages: 1 };
}
