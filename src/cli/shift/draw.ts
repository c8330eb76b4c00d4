import { type Grid, rowsOf, type ShiftMove, slideOf } from '../../core/shift/grid.ts';
import type { Look } from '../terminal/screen.ts';

const RULE = ' +-+-+-+-+-+';

/** The characters are fixed. Colour only adds to them: the line that `last` slid is in reverse video. */
export function drawGrid(grid: Grid, last: ShiftMove | undefined, { paint }: Pick<Look, 'paint'>): string[] {
  const slide = last && slideOf(last);
  const rows = rowsOf(grid).flatMap((cells, row) => {
    const marks = cells.map((filled, col) => {
      const hasSlid = slide?.index === (slide?.line === 'row' ? row : col);
      return (hasSlid ? paint.bold.inverse : paint.bold)(filled ? '*' : ' ');
    });
    return [`${'abcde'[row]}|${marks.join('|')}|${'ABCDE'[row]}`, RULE];
  });
  return ['  V W X Y Z', RULE, ...rows, '  v w x y z'];
}
