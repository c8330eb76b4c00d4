/** The boards that the shift puzzle deals: by difficulty, by par, for the day, and in training. */

import { turned } from '../mirror.ts';
import type { Deal } from '../names.ts';
import { acceptingOnly, GAME_OVER } from '../play/round.ts';
import type { FirstLesson } from '../progress/course.ts';
import { pickOne, type Random, seededRandom } from '../random.ts';
import { fail, ok, type Result, unwrap } from '../result.ts';
import { finish } from '../work.ts';
import { newShiftRound, type ShiftRound } from './game.ts';
import { type Grid, isFilled, rowsOf, type ShiftMove, SOLVED, scrambled, shifted } from './grid.ts';
import { DAILY_PAR, MAX_PAR } from './limits.ts';
import { gridOfRows, parseGrid } from './notation.ts';
import { gridsOfPar, shortestSolution } from './solver.ts';

export function dealByDifficulty(difficulty: number, random: Random): Grid {
  for (;;) {
    const grid = scrambled(difficulty, random);
    if (grid !== SOLVED) return grid;
  }
}

/** Any of the grids whose shortest solution has exactly this length, each as likely as the next. */
export function dealByPar(par: number, random: Random): Grid {
  return pickOne(finish(gridsOfPar(par)), random);
}

export function deal({ by, number }: Deal, seed: string): Grid {
  const random = seededRandom(seed);
  return by === 'par' ? dealByPar(number, random) : dealByDifficulty(number, random);
}

/** Random moves often cancel, so only a higher par is sure to be harder. */
export function harderDeal(par: number): Deal | undefined {
  return par < MAX_PAR ? { by: 'par', number: par + 1 } : undefined;
}

export function dailyShift(day: string): ShiftRound {
  return newShiftRound(deal({ by: 'par', number: DAILY_PAR }, day), { daily: day });
}

/** Random moves cancel so often that each adds only about half a move to par. */
export function usualParOf(difficulty: number): number {
  return Math.ceil(difficulty / 2);
}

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
