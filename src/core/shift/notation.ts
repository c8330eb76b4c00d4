import { fail, ok, type Result } from '../result.ts';
import { counted, quote, tidy } from '../text.ts';
import { FILLED_CELLS, type Grid, isShiftMove, rowsOf, type ShiftMove, SIZE } from './grid.ts';

export function gridOfRows(rows: readonly (readonly boolean[])[]): Result<Grid> {
  if (rows.length !== SIZE) return fail(`the grid has ${counted(rows.length, 'row')} and needs ${SIZE}`);
  const uneven = rows.findIndex((row) => row.length !== SIZE);
  if (uneven >= 0) return fail(`row ${uneven} has ${counted(rows[uneven].length, 'cell')} and needs ${SIZE}`);
  const cells = rows.flatMap((row) => [...row]);
  const filled = cells.filter(Boolean).length;
  if (filled !== FILLED_CELLS) return fail(`the grid has ${counted(filled, 'filled cell')} and needs ${FILLED_CELLS}`);
  return ok(cells.reduce((grid, cell, index) => (cell ? grid | (1 << index) : grid), 0));
}

/** Five rows joined by `/`, with `*`, `X` or `x` for filled and `.` for empty. */
export function parseGrid(text: string): Result<Grid> {
  const grid = tidy(text);
  if (grid === '') return fail('the grid is empty; write five rows joined by /');
  const stray = /[^*Xx./]/u.exec(grid);
  if (stray) return fail(`${quote(stray[0])} is not a cell; write * or X for filled, . for empty, and / between rows`);
  return gridOfRows(grid.split('/').map((row) => [...row].map((cell) => cell !== '.')));
}

/** `X` as the filled mark needs no quoting in a shell. */
export function formatGrid(grid: Grid, filled: '*' | 'X' = '*'): string {
  return rowsOf(grid)
    .map((row) => row.map((cell) => (cell ? filled : '.')).join(''))
    .join('/');
}

export function parseShiftMove(word: string): Result<ShiftMove> {
  return isShiftMove(word) ? ok(word) : fail(`${quote(word)} is not a move`);
}
