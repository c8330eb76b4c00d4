import type { Point } from '../model/canvas.ts';
import type { MouseReport } from '../model/events.ts';

/** Reads a terminal's reports of the mouse and the focus, as xterm defines them. */

/** A pointer that is dragged out of the window can have a negative place. */
const REPORT = /^\[<(\d+);(-?\d+);(-?\d+)([Mm])$/;
/** In the old form, each number is one byte, to which this has been added. */
const OLD_OFFSET = 32;
const MODIFIER_BITS = 4 | 8 | 16;
const MOTION_BIT = 32;
const LEFT_BUTTON = 0;
const DOUBLE_CLICK_MS = 400;
/** A press that comes this soon after the focus is the one that brought it. */
const FOCUS_MS = 200;
/** By the button's code. The other buttons do nothing. */
const ACTIONS: Readonly<Record<number, MouseReport['action']>> = {
  0: 'press',
  3: 'release',
  32: 'drag',
  35: 'hover',
  64: 'wheel up',
  65: 'wheel down',
};

export class Mouse {
  private readonly ticks: () => number;
  private readonly report: (report: MouseReport) => void;
  private lastPress: { readonly at: Point; readonly ms: number } | undefined;
  /** Until when a press only brings the window into focus. */
  private focusingUntil = -Infinity;

  constructor(ticks: () => number, report: (report: MouseReport) => void) {
    this.ticks = ticks;
    this.report = report;
  }

  /** Gives whether the sequence, which follows an Esc, is one of these reports. */
  takes(sequence: string): boolean {
    const [, button, column, row, ending] = REPORT.exec(sequence) ?? [];
    const oldNumber = (index: number): number => sequence.charCodeAt(index) - OLD_OFFSET;
    if (ending) this.receive(Number(button), Number(column), Number(row), ending === 'm');
    else if (sequence.startsWith('[M')) this.receive(oldNumber(2), oldNumber(3), oldNumber(4), false);
    else if (sequence === '[O') this.focusingUntil = Infinity;
    else if (sequence === '[I') this.focusingUntil = Math.min(this.focusingUntil, this.ticks() + FOCUS_MS);
    else return false;
    return true;
  }

  /** Keys go only to the window that has the focus. */
  noteKey(): void {
    this.focusingUntil = -Infinity;
  }

  private receive(code: number, column: number, row: number, endsInSmallM: boolean): void {
    const button = code & ~MODIFIER_BITS;
    // Windows Terminal before 2025 ends a hover so too, and a move is never a release.
    const isRelease = endsInSmallM && !(button & MOTION_BIT);
    const at = { x: column - 1, y: row - 1 };
    if (isRelease && button !== LEFT_BUTTON) return;
    const action = isRelease ? 'release' : ACTIONS[button];
    if (action === 'press') this.receivePress(at);
    else if (action) this.report({ kind: 'mouse', action, at, isRepeat: false });
  }

  private receivePress(at: Point): void {
    const { lastPress, focusingUntil } = this;
    const ms = this.ticks();
    this.focusingUntil = -Infinity;
    if (ms < focusingUntil) return;
    const isNear = lastPress?.at.y === at.y && Math.abs(lastPress.at.x - at.x) <= 1;
    this.lastPress = { at, ms };
    this.report({ kind: 'mouse', action: 'press', at, isRepeat: isNear && ms - lastPress.ms < DOUBLE_CLICK_MS });
  }
}
