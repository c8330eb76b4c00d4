/** Lays out one screen of live play, as a pure function of the state. */

import type { BoardView } from '../../../app/board-view.ts';
import { minutesAndSeconds, toTenths } from '../../../core/text.ts';
import { drawReport } from '../../report.ts';
import { wrap } from '../../text-layout.ts';
import { cardOf, clockOf, dragOf, type LiveState, lineOf, SLIDE_MS, type TextLine } from '../state/state.ts';
import { drawKeys, drawTitle, drawTyped } from './bars.ts';
import type { Box, Point } from './canvas.ts';
import { BLANK, Canvas } from './canvas.ts';
import { type DrawContext, type Drawing, MARGIN } from './drawing.ts';
import { type Column, drawColumn, drawMenu, type MenuView } from './menu.ts';
import { COLORS } from './palette.ts';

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

function asNotes(lines: readonly string[]): TextLine[] {
  return lines.map((line) => ({ tone: 'note', text: line }));
}

function menuOf(state: LiveState): MenuView | undefined {
  const { question, draft } = state;
  return !question || question.kind === 'move' || cardOf(state) ? undefined : { question, draft };
}

function motionOf({ press, slide, now }: LiveState): DrawContext['motion'] {
  const pull = press && dragOf(press);
  if (pull) return { move: pull.move, offset: pull.cells };
  if (!slide) return undefined;
  const done = (now - (slide.startedAt ?? now) + SLIDE_MS / 6) / SLIDE_MS;
  return { move: slide.move, offset: -slide.share * Math.max(0, 1 - done) };
}

function wordsWith(state: LiveState, board: BoardView): TextLine[] {
  const card = cardOf(state);
  if (card) return asNotes(card.lines);
  const words = state.words.filter((one) => one.text !== '');
  const isOver = words.some(({ tone }) => tone === 'result');
  return board.task && !isOver ? [{ tone: 'result', text: board.task }, ...words] : words;
}

/** The drawing with its words and menu, down to the row `end`. */
function arranged(
  state: LiveState,
  { picture, wordsAt, menuAt }: Drawing,
  words: readonly TextLine[],
  end: number,
): Column & Frame {
  const { display } = state;
  const canvas = new Canvas(display.width, display.height);
  const menu = menuOf(state);
  const origin = {
    x: picture.width + MARGIN > display.width ? 0 : MARGIN,
    y: end - picture.height > MOST_ROWS_BELOW - 5 ? 2 : 1,
  };
  const boxAt = ({ x, y }: Point, bottom: number): Box => ({
    x: MARGIN + x,
    y: origin.y + y,
    width: display.width - 2 * MARGIN - x,
    height: bottom - origin.y - y,
  });
  canvas.paste(picture, origin);
  const column = drawColumn(canvas, boxAt(wordsAt, end), words, menuAt ? undefined : menu, state);
  if (menu && menuAt) drawMenu(canvas, boxAt(menuAt, origin.y + picture.height), menu, display);
  return { ...column, canvas, bottom: Math.max(column.bottom, origin.y + picture.height) };
}

/** What the move at the prompt would do takes the last rows, so that nothing else moves when it comes and goes. */
function drawPreview(canvas: Canvas, end: number, preview: string): void {
  const rows = wrap(preview, canvas.width - 2 * MARGIN);
  for (const [index, row] of rows.entries()) {
    const y = end - rows.length + index;
    canvas.rows[y].fill(BLANK);
    canvas.write({ x: MARGIN, y }, row, { ink: COLORS.accent });
  }
}

function boardFrame(state: LiveState, board: BoardView): Frame | undefined {
  const { display, draft, pointed, gridCursor } = state;
  const question = state.question?.kind === 'move' && !cardOf(state) ? state.question : undefined;
  const motion = motionOf(state);
  const focus = state.press && motion ? motion.move : (question?.shortcuts.pointsAt(lineOf(state)) ?? state.hovered);
  const hasMenu = menuOf(state) !== undefined;
  const isOpen = question !== undefined && !question.waitsFor;
  const context = {
    display,
    rows: display.height - 3,
    isOpen,
    hasMenu,
    focus,
    motion,
    gridCursor: isOpen ? gridCursor : undefined,
  };
  let best: (Column & Frame & { height: number; caption?: string }) | undefined;
  for (const drawing of state.drawingsOf(board, context)) {
    const height = Math.min(display.height, Math.max(USUAL_HEIGHT, drawing.picture.height + MOST_ROWS_BELOW));
    // The keys take a row, and so does the prompt unless a menu has its own.
    best = {
      ...arranged(state, drawing, wordsWith(state, board), height - (hasMenu ? 1 : 2)),
      height,
      caption: drawing.caption,
    };
    if (best.isWhole) break;
  }
  if (!best || best.bottom >= best.height) return undefined;
  const { canvas, height, pages } = best;
  const clock = cardOf(state) ? undefined : clockOf(state);
  const preview = focus && !hasMenu && (board.previews?.[focus] ?? best.caption);
  const promptAt = { x: MARGIN, y: height - 2 };
  drawTitle(
    canvas,
    board.title,
    board.facts,
    display,
    clock && (clock.isRunning ? minutesAndSeconds : toTenths)(clock.ms),
  );
  if (preview) drawPreview(canvas, height - 2, preview);
  if (question)
    drawTyped(canvas, promptAt, question.prompt, draft.typed ? draft : { typed: pointed, cursor: pointed.length });
  if (cardOf(state)) canvas.write(promptAt, 'Press Enter to go on.', { ink: COLORS.accent });
  drawKeys(canvas, height - 1, state, pages);
  return best;
}

function textFrame(state: LiveState, title: string, words: readonly TextLine[]): Frame {
  const { display } = state;
  const canvas = new Canvas(display.width, display.height);
  const box = { x: MARGIN, y: 2, width: display.width - 2 * MARGIN, height: display.height - 4 };
  const { pages, bottom } = drawColumn(canvas, box, words, menuOf(state), state);
  drawTitle(canvas, title, [], display);
  drawKeys(canvas, Math.min(display.height, Math.max(USUAL_HEIGHT, bottom + 2)) - 1, state, pages);
  return { canvas, pages };
}

function contentOf(state: LiveState): Frame | undefined {
  const { scene, display, words } = state;
  const card = cardOf(state);
  if (card?.board) return boardFrame(state, card.board);
  if (card) return textFrame(state, 'Help', asNotes(card.lines));
  if (scene.kind === 'board') return boardFrame(state, scene.board);
  const lines = scene.kind === 'page' ? scene.lines : drawReport(scene.parts, display);
  const commands = scene.kind === 'report' ? Object.values(state.commands) : [];
  return textFrame(state, scene.title, [...asNotes([...lines, ...commands]), ...words]);
}

export function frameOf(state: LiveState): Frame {
  const { width, height } = state.display;
  const frame = width >= LEAST_WIDTH && height >= LEAST_HEIGHT ? contentOf(state) : undefined;
  if (frame) return frame;
  const canvas = new Canvas(width, height);
  canvas.write({ x: 0, y: 0 }, `Window too small: it needs ${LEAST_WIDTH}x${USUAL_HEIGHT}.`);
  return { canvas, pages: 1 };
}
