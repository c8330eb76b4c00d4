/** An unfinished game as one line: its start, its moves, and `helped` if it was. */
import { replay } from '../history.ts';
import { fail, ok, type Result } from '../result.ts';
import type { ShiftGame } from './game.ts';
import { isShiftMove, SOLVED, shifted } from './grid.ts';
import { formatGrid, parseGrid } from './notation.ts';

const HELPED = 'helped';

export function formatRecord({ states, steps, helped }: ShiftGame): string {
  return [formatGrid(states[0]), ...steps, ...(helped ? [HELPED] : [])].join(' ');
}

export function parseRecord(text: string): Result<ShiftGame> {
  const [grid, ...words] = text.split(' ');
  const start = parseGrid(grid);
  if (!start.ok) return start;
  const helped = words.at(-1) === HELPED;
  const moves = helped ? words.slice(0, -1) : words;
  const history = moves.every(isShiftMove) ? replay(start.value, moves, shifted) : undefined;
  if (!history) return fail('a move is not one of the 20 letters');
  const isOver = history.states.includes(SOLVED) || new Set(history.states).size < history.states.length;
  return isOver ? fail('the game is already over') : ok({ ...history, helped });
}
