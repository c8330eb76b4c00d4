import { onTestFinished } from 'vitest';
import { EmulatedTerminal } from '../../scripts/picture/terminal.ts';
import { tempFolder } from './dialogue.ts';

export const UP = '\x1b[A';
export const DOWN = '\x1b[B';
export const RIGHT = '\x1b[C';
export const LEFT = '\x1b[D';
export const PAGE_DOWN = '\x1b[6~';
export const ESC = '\x1b';

export const SHIFTED = { up: '\x1b[1;2A', down: '\x1b[1;2B', right: '\x1b[1;2C', left: '\x1b[1;2D' };
/** Without colour the boards are text, which a test can read. */
export const AS_TEXT = { env: { NO_COLOR: '1' } };

/** Live play on an emulated terminal, of 80x24 unless the options say otherwise. */
export function openLive(args, { folder = tempFolder(), ...options } = {}) {
  const window = new EmulatedTerminal(Array.isArray(args) ? args : args.split(' ').filter(Boolean), {
    folder: folder.path,
    ...options,
  });
  onTestFinished(async () => {
    window.stdin.end();
    await window.ended;
  });
  return window;
}

/** The codes on the board that a screen shows, as the rows of a POSITION. */
export function boardOn(text) {
  const rows = text.match(/^ ?[0-3] \|.*\|/gm) ?? [];
  return rows.map((row) => row.match(/[A-Z]+/g)?.join(' ')).join('/');
}

/** The mouse, at a column and a row from 0. */
const report = (button, [x, y], ending = 'M') => `\x1b[<${button};${x + 1};${y + 1}${ending}`;
export const hover = (at) => report(35, at);
export const pressAt = (at) => report(0, at);
export const dragTo = (at) => report(32, at);
export const releaseAt = (at) => report(0, at, 'm');
export const click = (at) => pressAt(at) + releaseAt(at);
export const drag = (from, to) => pressAt(from) + dragTo(to) + releaseAt(to);
export const WHEEL_DOWN = report(65, [0, 0]);
export const WHEEL_UP = report(64, [0, 0]);

/** Where a text last stands on the screen. */
export function placeOf(screen, text) {
  const rows = screen.split('\n');
  const y = rows.findLastIndex((row) => row.includes(text));
  if (y < 0) throw new Error(`${text} is not on the screen:\n${screen}`);
  return [rows[y].indexOf(text), y];
}

/** The stars on a live shift board, as a GRID. */
export function gridOn(screen) {
  const rows = screen.match(/^ .[a-e].\|.*\|.[A-E]/gm);
  const cellsOf = (row) => row.split('|').slice(1, 6);
  return rows
    .map((row) =>
      cellsOf(row)
        .map((cell) => (cell.includes('*') ? '*' : '.'))
        .join(''),
    )
    .join('/');
}

/** Live play that goes on from a file with this text. */
export const continued = (file, options = {}) =>
  openLive('quarto --continue --seed s', { folder: tempFolder({ 'input.txt': file }), ...options });
