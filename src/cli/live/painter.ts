/**
 * Paints frames on the terminal's second screen, where nothing scrolls and a resize reflows nothing.
 * The packages for this job repaint relative to the cursor, and lose their place when the window shrinks.
 */
import type { OutputStream } from '../host.ts';
import type { Look } from '../look.ts';
import { widthOf } from '../text-layout.ts';
import type { Block } from './block.ts';

/** Lines are not wrapped there, so a character that is wider than it was taken for spoils only its own line. */
const ENTER = '\x1b[?1049h\x1b[?7l';
const LEAVE = '\x1b[H\x1b[J\x1b[?7h\x1b[?1049l\x1b[?25h';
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

export class Painter {
  private readonly stdout: OutputStream;
  private hasEntered = false;
  /** Undefined while it is not known what the terminal shows. */
  private shown: { lines: readonly string[]; size: string; hasMouse: boolean; cursor: string } | undefined;

  constructor(stdout: OutputStream) {
    this.stdout = stdout;
  }

  /** Writes only the lines that have changed, over the old ones, so nothing flickers. */
  paint(frame: Block, { width, height, color }: Look, hasMouse: boolean): void {
    const size = `${width}x${height}`;
    const old = this.shown?.size === size ? this.shown : undefined;
    let text = this.shown ? '' : ENTER;
    if (!old) text += (color ? PLAIN_INK : '') + moveTo(0) + ERASE_BELOW;
    if (old?.hasMouse !== hasMouse) text += switchMouse(hasMouse);
    for (let row = 0; row < height; row++) {
      const line = frame.lines[row] ?? '';
      if (line === (old?.lines[row] ?? '')) continue;
      // At the right edge, erasing would take the last character with it.
      text += moveTo(row) + line + (widthOf(line) < width ? ERASE_RIGHT : '');
    }
    const cursor = frame.cursor ? moveTo(frame.cursor.y, frame.cursor.x) + SHOW_CURSOR : '';
    this.hasEntered = true;
    this.shown = { lines: frame.lines, size, hasMouse, cursor };
    if (text !== '' || cursor !== old?.cursor) this.stdout.write(HIDE_CURSOR + text + cursor);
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
