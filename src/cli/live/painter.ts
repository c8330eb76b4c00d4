/**
 * Paints frames on the terminal's second screen, where nothing scrolls and a resize reflows nothing.
 * The packages for this job repaint relative to the cursor, and lose their place when the window shrinks.
 */
import type { OutputStream } from '../host.ts';
import { widthOf } from '../terminal/text-layout.ts';
import { type Frame, rowsTaken } from './frame.ts';

const ENTER = '\x1b[?1049h';
const LEAVE = '\x1b[H\x1b[J\x1b[?1049l\x1b[?25h';
const [HIDE_CURSOR, SHOW_CURSOR] = ['\x1b[?25l', '\x1b[?25h'];
const [ERASE_RIGHT, ERASE_BELOW] = ['\x1b[K', '\x1b[J'];

function moveTo(row: number, column: number = 0): string {
  return `\x1b[${row + 1};${column + 1}H`;
}

export class Painter {
  private readonly stdout: OutputStream;
  /** By the row on which each line starts. Undefined while the terminal's own screen shows. */
  private shown: Map<number, string> | undefined;
  private size = '';

  constructor(stdout: OutputStream) {
    this.stdout = stdout;
  }

  /** Writes only the lines that have changed, over the old ones, so nothing flickers. */
  paint({ lines, cursor }: Frame, width: number, height: number): void {
    const size = `${width}x${height}`;
    const old = size === this.size ? this.shown : undefined;
    let text = (this.shown ? '' : ENTER) + HIDE_CURSOR + (old ? '' : moveTo(0) + ERASE_BELOW);
    const shown = new Map<number, string>();
    let row = 0;
    for (const line of lines) {
      // At the right edge, erasing would take the last character with it.
      const fillsRow = widthOf(line) > 0 && widthOf(line) % width === 0;
      if (old?.get(row) !== line) text += moveTo(row) + line + (fillsRow ? '' : ERASE_RIGHT);
      shown.set(row, line);
      row += rowsTaken(line, width);
    }
    if (row < height) text += moveTo(row) + ERASE_BELOW;
    [this.shown, this.size] = [shown, size];
    this.stdout.write(text + (cursor ? moveTo(cursor.row, cursor.column) + SHOW_CURSOR : ''));
  }

  leave(): void {
    if (this.shown) this.stdout.write(LEAVE);
    this.shown = undefined;
  }
}
