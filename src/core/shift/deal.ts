import { pickOne, type Random, seededRandom } from '../random.ts';
import { newShiftRound, type ShiftRound } from './game.ts';
import { type Grid, SOLVED, scrambled } from './grid.ts';
import { DAILY_PAR, MAX_DIFFICULTY, MAX_PAR } from './limits.ts';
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

/** A board by how it is asked for. */
export type Deal = { readonly difficulty: number } | { readonly par: number };

export function deal(wanted: Deal, seed: string): Grid {
  const random = seededRandom(seed);
  return 'par' in wanted ? dealByPar(wanted.par, random) : dealByDifficulty(wanted.difficulty, random);
}

/** Random moves often cancel, so past the last difficulty the way on is by par. */
export function harderDeal(wanted: Deal, par: number): Deal | undefined {
  if ('difficulty' in wanted && wanted.difficulty < MAX_DIFFICULTY) return { difficulty: wanted.difficulty + 1 };
  return par < MAX_PAR ? { par: par + 1 } : undefined;
}

export function dailyShift(day: string): ShiftRound {
  return newShiftRound(deal({ par: DAILY_PAR }, day), { daily: day });
}
