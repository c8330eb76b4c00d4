import { onTestFinished } from 'vitest';
import { EmulatedTerminal } from '../../scripts/picture/terminal.ts';
import { tempFolder } from './dialogue.ts';

export const UP = '\x1b[A';
export const DOWN = '\x1b[B';
export const RIGHT = '\x1b[C';
export const LEFT = '\x1b[D';
export const PAGE_DOWN = '\x1b[6~';
export const ESC = '\x1b';

/** Live play on an emulated terminal, of 80x24 unless the options say otherwise. */
export function openLive(args, { folder = tempFolder(), ...options } = {}) {
  const window = new EmulatedTerminal(args.split(' ').filter(Boolean), { folder: folder.path, ...options });
  onTestFinished(async () => {
    window.stdin.end();
    await window.ended;
  });
  return window;
}

/** The codes on the board that a screen shows, as the rows of a POSITION. */
export function boardOn(text) {
  const rows = text.match(/^[0-3] [│|].*[│|]/gm) ?? [];
  return rows.map((row) => row.match(/[A-Z]+/g)?.join(' ')).join('/');
}
