import { pickOne, type Random } from '../random.ts';
import { type Grid, SOLVED, scrambled } from './grid.ts';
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
