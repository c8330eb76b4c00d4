/**
 * Paints frames on the terminal's second screen, where nothing scrolls and a resize reflows nothing.
 * The packages for this job repaint relative to the cursor, and lose their place when the window shrinks.
 */

import type { Display } from '../../display.ts';
import type { OutputStream } from '../../host.ts';
import { BLANK, type Canvas, type CanvasCell, painted, usedWidth } from '../model/canvas.ts';

/** Lines are not wrapped there, so a character that is wider than it was taken for spoils only its own line. */
const ENTER = '\x1b[?1049h\x1b[?7l';
/** The terminal then tells where a paste starts and ends. */
const MARK_PASTES = '\x1b[?2004h';
const LEAVE = '\x1b[?2004l\x1b[H\x1b[J\x1b[?7h\x1b[?1049l\x1b[?25h';
const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';
const ERASE_RIGHT = '\x1b[K';
const ERASE_BELOW = '\x1b[J';
const PLAIN_INK = '\x1b[m';
/** Clicks, drags, hovering, the focus, and the form of report that has no limit on the column. */
const MOUSE_MODES = [1000, 1002, 1003, 1004, 1006];

function moveTo(row: number, column: number = 0): string {
  return `\x1b[${row + 1};${column + 1}H`;
}

function switchMouse(isOn: boolean): string {
  return MOUSE_MODES.map((mode) => `\x1b[?${mode}${isOn ? 'h' : 'l'}`).join('');
}

function isSame(one: CanvasCell, other: CanvasCell): boolean {
  const hasSameText = one.glyph === other.glyph && one.phrase === other.phrase && one.isBold === other.isBold;
  return hasSameText && one.ink === other.ink && one.upper === other.upper && one.lower === other.lower;
}

/** What turns the old cells of a row into the new ones. */
function changesIn(row: number, cells: readonly CanvasCell[], display: Display, old: CanvasCell[] = []): string {
  const hasChanged = (column: number): boolean => !isSame(cells[column], old[column] ?? BLANK);
  const used = usedWidth(cells);
  let text = '';
  for (let start = 0; start < used; start++) {
    if (!hasChanged(start)) continue;
    let end = start + 1;
    while (end < used && hasChanged(end)) end++;
    text += moveTo(row, start) + painted(cells.slice(start, end), display);
    start = end;
  }
  return usedWidth(old) > used ? text + moveTo(row, used) + ERASE_RIGHT : text;
}

export class Painter {
  private readonly stdout: Pick<OutputStream, 'write'>;
  private hasEntered = false;
  /** Undefined while it is not known what the terminal shows. */
  private shown: { frame: Canvas; hasMouse: boolean; cursor: string } | undefined;

  constructor(stdout: Pick<OutputStream, 'write'>) {
    this.stdout = stdout;
  }

  /** Writes only the cells that have changed, over the old ones, so nothing flickers. */
  paint(frame: Canvas, display: Display, hasMouse: boolean): void {
    const { shown } = this;
    const old = shown?.frame.width === frame.width && shown.frame.height === frame.height ? shown : undefined;
    let text = shown ? '' : ENTER + MARK_PASTES;
    if (!old) text += (display.colors ? PLAIN_INK : '') + moveTo(0) + ERASE_BELOW;
    if (old?.hasMouse !== hasMouse) text += switchMouse(hasMouse);
    for (const [row, cells] of frame.rows.entries()) text += changesIn(row, cells, display, old?.frame.rows[row]);
    const cursor = frame.cursor ? moveTo(frame.cursor.y, frame.cursor.x) + SHOW_CURSOR : '';
    this.hasEntered = true;
    this.shown = { frame, hasMouse, cursor };
    if (text !== '' || cursor !== old?.cursor) this.stdout.write(HIDE_CURSOR + text + cursor);
  }

  /** Asks the terminal to put a text on the clipboard. It does not say whether it has. */
  copy(text: string): void {
    this.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  /** For when something else may have written to the terminal. The next frame is painted whole. */
  forget(): void {
    this.shown = undefined;
  }

  leave(): void {
    if (this.hasEntered) this.stdout.write(switchMouse(false) + LEAVE);
    this.hasEntered = false;
    this.shown = undefined;
  }
}
