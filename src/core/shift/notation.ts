/** Grids and moves as text, and what people type at the shift puzzle's prompts. */

import type { Deal, WantedBoard } from '../names.ts';
import type { TypedSteps } from '../play/update.ts';
import { allOf, fail, ok, type Result } from '../result.ts';
import { counted, quote, tidy } from '../text.ts';
import { readWholeNumber } from '../typing/menu.ts';
import { advising } from '../typing/suggest.ts';
import { FILLED_CELLS, type Grid, isShiftMove, rowsOf, type ShiftMove, SIZE } from './grid.ts';
import { MAX_DIFFICULTY, MAX_PAR } from './limits.ts';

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

export const MOVE_FORMS = 'one of the letters a-e, A-E, v-z or V-Z (with spaces between moves)';

export function readMoves(line: string): Result<TypedSteps<ShiftMove>> {
  const moves = allOf(line.split(' ').map(parseShiftMove));
  return moves.ok ? ok({ steps: moves.value }) : fail(`${moves.error}; type ${MOVE_FORMS}, or help`);
}

const START_WORDS = ['difficulty', 'par', 'daily', 'sprint', 'grid', 'help'];
const EXPECTED = `type 1 to ${MAX_DIFFICULTY}, par N, or daily`;

function readDeal(by: Deal['by'], text: string, name: string, most: number): Result<WantedBoard> {
  const number = readWholeNumber(text, name, 1, most);
  return number.ok ? ok({ kind: 'deal', deal: { by, number: number.value } }) : number;
}

export function readGrid(text: string): Result<WantedBoard> {
  const grid = parseGrid(text);
  return grid.ok ? ok({ kind: 'grid', grid: grid.value }) : grid;
}

/** An answer to the first question. */
export function readStart(line: string): Result<WantedBoard> {
  const typed = line.toLowerCase();
  if (typed === '') return fail(EXPECTED);
  if (typed === 'daily') return ok({ kind: 'daily' });
  if (typed.includes('/')) return readGrid(line);
  if (typed === 'par') return fail(`type par and a number from 1 to ${MAX_PAR}, such as par 7`);
  if (typed.startsWith('par')) return readDeal('par', typed.slice('par'.length).trim(), 'par', MAX_PAR);
  if (/^-?\d/.test(typed)) return readDeal('difficulty', typed, 'the difficulty', MAX_DIFFICULTY);
  return advising(`${quote(line)} is not a difficulty`, line, START_WORDS, EXPECTED);
}
