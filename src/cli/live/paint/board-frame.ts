import type { BoardView } from '../../../app/board-view.ts';
import { minutesAndSeconds, toTenths } from '../../../core/text.ts';
import { COLORS } from '../../palette.ts';
import { wrap } from '../../text-layout.ts';
import { BLANK, type Box, Canvas } from '../model/canvas.ts';
import { type DrawContext, type Drawing, MARGIN } from '../model/drawing.ts';
import { cardOf, clockOf, dragOf, heldMoves, type LiveState, lineOf, SLIDE_MS, type TextLine } from '../model/state.ts';
import { drawKeys, drawTitle, drawTyped } from './bars.ts';
import { asNotes, drawColumn, type Frame, MOST_ROWS_BELOW, menuOf, PREVIEW, USUAL_HEIGHT } from './layout.ts';
import { type MenuView, markedItem, menuInRows } from './menu.ts';
import { drawRows, fitted, type Row, rowsOf } from './text.ts';

/** The screen of a board, with its words and its prompt or menu. */

/** A quick move that is held is drawn as if it were made, so that the hand need not wait for it. The words go along, as with a drag. */
function boardInHand(state: LiveState, board: BoardView): BoardView {
  const { press, question } = state;
  const drag = press && dragOf(press);
  const line = drag ? Array(Math.round(drag.cells)).fill(drag.move).join(' ') : heldMoves(state);
  if (!line || question?.kind !== 'move' || board.game !== 'shift' || (!drag && question.shortcuts.caution?.(line)))
    return board;
  const after = { ...board, ...question.boardAfter?.(line) };
  return drag ? { ...board, progress: after.progress } : after;
}

function motionOf(state: LiveState): DrawContext['motion'] {
  const { press, slide, now } = state;
  const drag = press && dragOf(press);
  if (drag) return { move: drag.move, offset: drag.cells };
  if (!slide || heldMoves(state)) return undefined;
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

export function boardFrame(state: LiveState, given: BoardView): Frame | undefined {
  const board = boardInHand(state, given);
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
