import { pickOne, seededRandom } from '../../src/core/random.ts';
import { scrambled } from '../../src/core/shift/grid.ts';
import { gridsOfPar, shortestSolution } from '../../src/core/shift/solver.ts';
import { finish } from '../../src/core/work.ts';
import { median, report, spread, timed } from './measure.ts';

export function benchShift() {
  const random = seededRandom('bench');
  const timesOf = (count, deal) =>
    Array.from({ length: count }, deal).map((grid) => timed(() => shortestSolution(grid)).ms);
  const usual = timesOf(500, () => scrambled(1000, random));
  report('shift: 500 random boards', spread(usual), 'median 10 ms', median(usual) < 10);
  const { ms, value: layers } = timed(() => Array.from({ length: 14 }, (_, par) => finish(gridsOfPar(par))));
  const hardest = timesOf(100, () => pickOne(layers[13], random));
  report('shift: 100 boards of par 13', spread(hardest), '100 ms', Math.max(...hardest) < 100);
  report('shift: dealing par 13', `${ms.toFixed(0)} ms`);
}
