import { type Grid, rowsOf, type ShiftMove, slideOf } from '../../core/shift/grid.ts';
import type { Look } from '../terminal/screen.ts';

const RULE = ' +-+-+-+-+-+';

/** The characters are fixed. Colour only adds to them: a band over the line that `last` slid. */
export function drawGrid(grid: Grid, last: ShiftMove | undefined, { paint }: Look): string[] {
  const rows = rowsOf(grid).flatMap((cells, row) => [
    `${'abcde'[row]}|${cells.map((filled) => (filled ? '*' : ' ')).join('|')}|${'ABCDE'[row]}`,
    RULE,
  ]);
  const lines = ['  V W X Y Z', RULE, ...rows, '  v w x y z'];
  if (!last) return lines;
  const { line, index } = slideOf(last);
  // Cell 0 stands two characters in and two lines down, and each next one two further.
  const at = 2 + 2 * index;
  const band = paint.bold.bgAnsi256(25).ansi256(231);
  if (line === 'row') return lines.with(at, band(lines[at]));
  return lines.map((text) => text.slice(0, at) + band(text[at]) + text.slice(at + 1));
}
