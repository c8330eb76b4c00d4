/** The pupil's figures mean something only if it neither peeks nor overspends. */
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { SQUARES, STANDARD } from '../../../../src/core/quarto/rules/pieces.ts';
import { level, match } from '../../../support/matches.ts';
import { piecePupil } from '../../../support/piece-pupil.ts';

function importedBy(url, found = new Set()) {
  if (found.has(url.href)) return found;
  found.add(url.href);
  for (const [, path] of readFileSync(url, 'utf8').matchAll(/(?:from |import[ (])'(\.[^']+)'/g))
    importedBy(new URL(path, url), found);
  return found;
}

test('the pupil cannot reach the solver, the search or the book', () => {
  const files = [...importedBy(new URL('../../../support/piece-pupil.ts', import.meta.url))];
  expect(files.filter((file) => /method\/(method|facts)\.ts$/.test(file))).toHaveLength(2);
  expect(files.filter((file) => /quarto\/(engine|analysis|teaching)\//.test(file))).toEqual([]);
});

test('every piece that it tries on a cell is a counted look, and 40 is the most', () => {
  const turns = [];
  const watched = (state, seed) => {
    // A board is changed by `with`, once for the row and once for the board, whichever function does it.
    const changes = vi.spyOn(Array.prototype, 'with');
    const onTurn = vi.fn();
    const steps = piecePupil({ onTurn })(state, seed);
    const [{ wins, looks }] = onTurn.mock.lastCall;
    if (wins !== 'complete') turns.push({ tried: changes.mock.calls.length / 2, looks });
    changes.mockRestore();
    return steps;
  };
  for (const rules of [STANDARD, SQUARES]) match(watched, level('medium'), 40, rules);
  expect(turns.filter(({ tried, looks }) => tried !== looks)).toEqual([]);
  expect(Math.max(...turns.map(({ tried }) => tried))).toBe(40);
});

test('the method saves most of the games against hard that the first four lessons lose', () => {
  const losses = (skill) => match(piecePupil(skill), level('hard'), 40).losses;
  expect(2 * losses()).toBeLessThan(losses({ lessons: [] }));
});
