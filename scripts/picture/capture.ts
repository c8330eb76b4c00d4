import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { drawPane, drawSvg } from './svg.ts';
import { EmulatedTerminal } from './terminal.ts';

/** Plays the real program, and draws the window as it then stands. */
async function paneOf(args: string, columns: number, keys: string, awaited: RegExp, column: number): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'gridgames-'));
  const window = new EmulatedTerminal(args.split(' '), { folder, columns, rows: ROWS });
  await window.press(keys, awaited);
  await window.settled();
  const pane = drawPane(window.rows, column);
  window.stdin.end();
  await window.ended;
  rmSync(folder, { recursive: true });
  return pane;
}

const ROWS = 24;

export async function drawPicture(): Promise<string> {
  const [down, right] = ['\x1b[B', '\x1b[C'];
  const moves = `BTSH\r1 1\rWSRS\r0 3\rWTRH\r${down}${down}${down}${right}`;
  const quarto = await paneOf('quarto --new --level hard --seed picture', 80, moves, /gives you.*\): \d \d/s, 0);
  const shift = await paneOf('shift --par 4 --seed picture', 40, `c\r${down}${down}`, /move: b/, 84);
  return drawSvg([quarto, shift], 124, ROWS);
}
