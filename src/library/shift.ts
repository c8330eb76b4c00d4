import { ok, type Result } from '../core/result.ts';
import { Board } from '../core/shift/board.ts';
import { type Grid, rowsOf, type ShiftMove, SIZE } from '../core/shift/grid.ts';
import * as notation from '../core/shift/notation.ts';
import { shortestSolution } from '../core/shift/solver.ts';
import { checkedText } from './arguments.ts';

function gridOf(board: Board): Grid {
  if (!(board instanceof Board)) throw new TypeError('this needs a Board; parseGrid makes one from text');
  let grid = 0;
  for (let cell = 0; cell < SIZE * SIZE; cell++) {
    if (board.isFilled(Math.floor(cell / SIZE), cell % SIZE)) grid |= 1 << cell;
  }
  return grid;
}

/** Reads five rows joined by `/`, with `*`, `X` or `x` for filled and `.` for empty. */
export function parseGrid(text: string): Result<Board> {
  const grid = notation.parseGrid(checkedText(text));
  return grid.ok ? ok(new Board(rowsOf(grid.value))) : grid;
}

export function formatGrid(board: Board): string {
  return notation.formatGrid(gridOf(board));
}

/** A shortest solution. The board is left as it is. */
export function solveShift(board: Board): ShiftMove[] {
  return shortestSolution(gridOf(board));
}
