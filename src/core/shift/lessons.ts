/** The rounds of the shift puzzle's training. */

import { turned } from '../mirror.ts';
import { acceptingOnly } from '../play/game.ts';
import { GAME_OVER } from '../play/round.ts';
import type { FirstLesson } from '../progress/course.ts';
import { fail, ok, type Result, unwrap } from '../result.ts';
import { newShiftRound, type ShiftRound } from './game.ts';
import { type Grid, isFilled, rowsOf, type ShiftMove, shifted } from './grid.ts';
import { gridOfRows, parseGrid } from './notation.ts';
import { shortestSolution } from './solver.ts';

const isNearer = (grid: Grid, move: ShiftMove): boolean =>
  shortestSolution(shifted(grid, move)).length < shortestSolution(grid).length;

const LESSONS: Readonly<Record<FirstLesson<'shift'>, readonly [grid: string, isRight: typeof isNearer]>> = {
  slide: ['*****/*...*/...**/*...*/*****', isNearer],
  wrap: ['*.***/*...*/*...*/**..*/*****', isNearer],
  // Both ways along the row that is in place, so that the start comes back.
  repeat: ['*.***/*...*/*...*/**..*/*****', (grid, move) => move === (isFilled(grid, 1, 0) ? 'b' : 'B')],
  plan: ['***.*/*...*/**.../*..**/*****', isNearer],
};

export function shiftLesson(name: FirstLesson<'shift'>): ShiftRound {
  const [grid, isRight] = LESSONS[name];
  const round = newShiftRound(unwrap(parseGrid(grid)));
  return { ...round, game: acceptingOnly(round.game, isRight) };
}

export function shiftExercise(slip: string, tries: number): Result<ShiftRound> {
  const grid = parseGrid(slip);
  if (!grid.ok) return grid;
  const round = newShiftRound(unwrap(gridOfRows(turned(rowsOf(grid.value), tries))), { exercise: slip });
  return round.ending ? fail(GAME_OVER) : ok(round);
}
