/** Lays out one screen of live play, as a pure function of the state. */
import type { BoardView } from '../../app/board-view.ts';
import { minutesAndSeconds } from '../../core/text.ts';
import { brush } from '../look.ts';
import { drawReport } from '../report.ts';
import { clipped, wrap } from '../text-layout.ts';
import { keysRow, promptRow, titleBar } from './bars.ts';
import { type Block, beside, lengthened, stacked, text } from './block.ts';
import { type Column, drawColumn, drawMenu, type MenuView, wordRows } from './column.ts';
import type { Drawing, Easel } from './drawing.ts';
import { clockOf, exhibitOf, type LiveState, lineOf, pullOf, SLIDE_MS, type Words } from './state.ts';

export interface Frame extends Block {
  /** How many pages its words take. */
  readonly pages: number;
}

const LEAST_WIDTH = 40;
const LEAST_HEIGHT = 16;
/** Longer lines are hard to read. */
const WIDEST_TEXT = 100;
/** Fewer rows than this are not worth paging through. */
const LEAST_PAGE = 4;
/** On a tall window, the prompt stays this close to the board. */
const MOST_ROWS_BELOW = 12;
const USUAL_ROWS = 22;

function asNotes(lines: readonly string[]): Words[] {
  return lines.map((line) => ({ tone: 'note', text: line }));
}

function menuOf(state: LiveState): MenuView | undefined {
  const { question, draft } = state;
  if (!question || question.kind === 'move' || exhibitOf(state)) return undefined;
  return { prompt: question.prompt, draft, items: question.kind === 'menu' ? question.items : [] };
}

function motionOf({ press, slide, now }: LiveState): Easel['motion'] {
  const pull = press && pullOf(press);
  if (pull) return { move: pull.line, offset: pull.share };
  if (!slide) return undefined;
  const done = (now - (slide.startedAt ?? now) + SLIDE_MS / 6) / SLIDE_MS;
  return { move: slide.move, offset: -slide.share * Math.max(0, 1 - done) };
}

/** The board with its words and menu, in so many rows. */
function arranged(state: LiveState, drawing: Drawing, words: readonly Words[], rows: number): Column {
  const { look, page } = state;
  const { board, panel, panelX } = drawing;
  const menu = menuOf(state);
  const columnOf = (width: number, height: number, shown: MenuView | undefined): Column =>
    drawColumn(wordRows(words, Math.min(width, WIDEST_TEXT), look), shown, { width, height, page }, look);
  const below = (top: Block, shown: MenuView | undefined): Column => {
    const height = rows - top.lines.length;
    const column = columnOf(look.width, height, shown);
    const isPageable = panelX !== undefined && !shown && height >= LEAST_PAGE;
    return { ...column, block: stacked(top, column.block), isWhole: height > 0 && (column.isWhole || isPageable) };
  };
  if (panelX === undefined) return below(menu ? board : stacked(board, panel), menu);
  const sideWidth = look.width - panelX;
  if (drawing.wordsBeside) {
    const underPanel = columnOf(sideWidth - 1, rows - 1 - panel.lines.length, menu);
    const column = underPanel.isWhole ? underPanel : columnOf(sideWidth - 1, rows - 2, menu);
    const side = stacked(underPanel.isWhole ? panel : text(''), column.block);
    return { ...column, block: beside(board, side, panelX), isWhole: true };
  }
  const withPanel = below(beside(board, panel, panelX), menu);
  if (withPanel.isWhole || !menu) return withPanel;
  const side = stacked(text(''), drawMenu(menu, sideWidth - 1, board.lines.length - 1, look));
  return below(beside(board, side, panelX + 1), undefined);
}

function wordsWith(state: LiveState, board: BoardView): Words[] {
  const exhibit = exhibitOf(state);
  if (exhibit) return asNotes(exhibit.lines);
  const words = state.words.filter((one) => one.text !== '');
  const isOver = words.some(({ tone }) => tone === 'result');
  return board.task && !isOver ? [{ tone: 'result', text: board.task }, ...words] : words;
}

/** What the move at the prompt would do takes the last rows, so that nothing else moves when it comes and goes. */
function withPreview(body: Block, preview: string | undefined, { look }: LiveState): Block {
  if (!preview) return body;
  const rows = wrap(preview, look.width).map((row) => brush(look, 'accent')(row));
  return { ...body, lines: [...body.lines.slice(0, -rows.length), ...rows] };
}

function boardFrame(state: LiveState, board: BoardView): Frame {
  const { look } = state;
  const question = state.question?.kind === 'move' && !exhibitOf(state) ? state.question : undefined;
  const motion = motionOf(state);
  const focus = state.press && motion ? motion.move : question?.shortcuts.pointsAt(lineOf(state));
  // The title and the keys take a row each, and so does the prompt unless a menu has its own.
  const rows = look.height - (menuOf(state) ? 2 : 3);
  const words = wordsWith(state, board);
  let column: Column = { block: text(), pages: 1, isWhole: false };
  let height = rows;
  for (const drawing of state.drawingsOf(board, {
    look,
    rows: look.height - 4,
    isOpen: question !== undefined,
    focus,
    motion,
  })) {
    height = Math.min(rows, Math.max(USUAL_ROWS, drawing.board.lines.length + MOST_ROWS_BELOW));
    column = arranged(state, drawing, words, height);
    if (column.isWhole) break;
  }
  const clock = exhibitOf(state) ? undefined : clockOf(state);
  const title = titleBar(board.title, board.facts, look, clock && minutesAndSeconds(clock.ms));
  const body = withPreview(lengthened(column.block, height), focus && board.previews?.[focus], state);
  const waiting = exhibitOf(state) ? brush(look, 'accent')('Press Enter to go on.') : '';
  const prompt = question ? promptRow(state, question) : text(...(menuOf(state) ? [] : [waiting]));
  return { ...stacked(text(title), body, prompt, keysRow(state, column.pages)), pages: column.pages };
}

function textFrame(state: LiveState, title: string, words: readonly Words[]): Frame {
  const { look, page } = state;
  const margin = look.width > LEAST_WIDTH ? 1 : 0;
  const width = Math.min(look.width - 2 * margin, WIDEST_TEXT);
  const column = drawColumn(
    wordRows(words, width, look),
    menuOf(state),
    { width, height: look.height - 4, page },
    look,
  );
  const body = beside(text(), column.block, margin);
  return {
    ...stacked(text(titleBar(title, [], look), ''), body, text(''), keysRow(state, column.pages)),
    pages: column.pages,
  };
}

function contentOf(state: LiveState): Frame {
  const { scene, look, words } = state;
  const exhibit = exhibitOf(state);
  if (exhibit?.board) return boardFrame(state, exhibit.board);
  if (exhibit) return textFrame(state, 'Help', asNotes(exhibit.lines));
  if (scene.kind === 'board') return boardFrame(state, scene.board);
  const lines = scene.kind === 'page' ? scene.lines : drawReport(scene.parts, look);
  return textFrame(state, scene.title, [...asNotes(lines), ...words]);
}

export function frameOf(state: LiveState): Frame {
  const { width, height } = state.look;
  const frame = width >= LEAST_WIDTH && height >= LEAST_HEIGHT ? contentOf(state) : undefined;
  if (frame && frame.lines.length <= height) return frame;
  return { ...text(clipped(`Window too small: it needs ${LEAST_WIDTH}x24.`, width)), pages: 1 };
}
