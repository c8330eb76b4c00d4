import type { Deal } from '../names.ts';
import { pickOne, type Random, seededRandom } from '../random.ts';
import { newShiftRound, type ShiftRound } from './game.ts';
import { type Grid, SOLVED, scrambled } from './grid.ts';
import { DAILY_PAR, MAX_PAR } from './limits.ts';
import { gridsByPar } from './solver.ts';

export function dealByDifficulty(difficulty: number, random: Random): Grid {
  for (;;) {
    const grid = scrambled(difficulty, random);
    if (grid !== SOLVED) return grid;
  }
}

/** Any of the grids whose shortest solution has exactly this length, each as likely as the next. */
export function dealByPar(par: number, random: Random): Grid {
  let reached = 0;
  for (const layer of gridsByPar()) {
    if (reached++ === par) return pickOne(layer, random);
  }
  throw new RangeError(`no board has par ${par}`);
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
