import { expect, test } from 'vitest';
import { formatCopy, parseCopy } from '../../../src/core/play/copy.ts';
import { current, roundAt } from '../../../src/core/play/round.ts';
import { update } from '../../../src/core/play/update.ts';
import { pickOne, seededRandom } from '../../../src/core/random.ts';
import { unwrap } from '../../../src/core/result.ts';
import { deal, dealByDifficulty, dealByPar, usualParOf } from '../../../src/core/shift/deal.ts';
import { firstVisit, newShiftRound, SHIFT_CODEC, wayToWin } from '../../../src/core/shift/game.ts';
import { SHIFT_MOVES, SOLVED, shifted } from '../../../src/core/shift/grid.ts';
import { parseGrid } from '../../../src/core/shift/notation.ts';
import { wastedMoves } from '../../../src/core/shift/review.ts';
import { gridsOfPar, shortestAvoiding, shortestSolution } from '../../../src/core/shift/solver.ts';
import { finish } from '../../../src/core/work.ts';
import { play } from '../../support/positions.ts';

const ONE_AWAY = newShiftRound(unwrap(parseGrid('*.***/*...*/*...*/**..*/*****')));
const after = (letters) => [...letters].reduce(play, ONE_AWAY);

function wandered(seed) {
  const random = seededRandom(`${seed}`);
  let game = newShiftRound(dealByDifficulty(2, random));
  for (let tries = 0; tries < 6; tries++) {
    const next = play(game, pickOne(SHIFT_MOVES, random));
    if (!next.ending) game = next;
  }
  return game;
}

test('a game knows a win, a repeat and a move that changes nothing', () => {
  expect(after('b').ending).toBeUndefined();
  expect(after('w').ending).toEqual({ winner: 'first', after: 1 });
  for (const [letters, visit] of [
    ['e', 0],
    ['bB', 0],
    ['bcC', 1],
  ]) {
    expect([after(letters).ending, firstVisit(after(letters))]).toEqual([
      { winner: 'second', after: letters.length },
      visit,
    ]);
  }
});

test('undo restores the game and forgets the position', () => {
  const undone = update(after('bc'), { kind: 'undo' }).round;
  expect(undone).toEqual({ ...after('b'), helped: true, undone: ['c'] });
  expect(play(undone, 'c').ending).toBeUndefined();
  expect(update(ONE_AWAY, { kind: 'undo' }).round).toBe(ONE_AWAY);
});

test('difficulty 1 is never solved', () => {
  const grids = Array.from({ length: 1000 }, (_, seed) => dealByDifficulty(1, seededRandom(`${seed}`)));
  expect(grids).not.toContain(SOLVED);
  expect(new Set(grids).size).toBe(12);
});

test('the counts by par are the known ones, and the solver agrees with each layer', () => {
  const layers = Array.from({ length: 14 }, (_, par) => finish(gridsOfPar(par)));
  expect(layers.map((layer) => layer.length)).toEqual([
    1, 12, 116, 940, 6570, 36610, 149494, 390138, 594003, 518515, 258949, 74296, 12355, 976,
  ]);
  const random = seededRandom('layers');
  for (const [par, layer] of layers.entries()) {
    for (let sample = 0; sample < 4; sample++) {
      const grid = pickOne(layer, random);
      const solution = shortestSolution(grid);
      expect([solution.length, solution.reduce(shifted, grid)]).toEqual([par, SOLVED]);
    }
  }
});

test.each([1, 4, 7, 13])('a board dealt for par %i has that par', (par) => {
  expect(shortestSolution(dealByPar(par, seededRandom('deal')))).toHaveLength(par);
});

test('following hints wins, in the number of moves that they promise', () => {
  for (let seed = 0; seed < 50; seed++) {
    let game = wandered(seed);
    for (let left = wayToWin(game).length; left > 0; left--) {
      const way = wayToWin(game);
      expect(way).toHaveLength(left);
      game = play(game, way[0]);
    }
    expect(game.ending.winner).toBe('first');
  }
});

test('a hint goes round earlier positions by the shortest way', () => {
  const game = after('W');
  let frontier = new Set([current(game)]);
  let distance = 0;
  for (; !frontier.has(SOLVED); distance++) {
    const next = [...frontier].flatMap((grid) => SHIFT_MOVES.map((move) => shifted(grid, move)));
    frontier = new Set(next.filter((grid) => !game.states.includes(grid)));
  }
  expect(shortestSolution(current(game))).toEqual(['w', 'w']);
  expect(distance).toBeGreaterThan(2);
  expect(wayToWin(game)).toHaveLength(distance);
});

test('no way is left when every neighbour of the ring, or of the board, is used up', () => {
  const neighbours = (grid) => SHIFT_MOVES.map((move) => shifted(grid, move));
  const grid = current(after('bcx'));
  expect(shortestAvoiding(grid, neighbours(SOLVED))).toBeUndefined();
  expect(shortestAvoiding(grid, neighbours(grid))).toBeUndefined();
});

test('a game survives its copy, and a copy of no open game is refused', () => {
  for (let seed = 0; seed < 50; seed++) {
    const round = seed % 2 ? update(wandered(seed), { kind: 'undo' }).round : wandered(seed);
    expect(
      unwrap(parseCopy(SHIFT_CODEC, formatCopy(SHIFT_CODEC, { owner: null, host: null, file: null, round }))).round,
    ).toEqual(round);
  }
  const start = '*.***/*...*/*...*/**..*/*****';
  const isRead = (state) => parseCopy(SHIFT_CODEC, JSON.stringify({ format: 1, owner: null, state })).ok;
  expect([`${start} b`, `${start} w`, `${start} b B c`, `${start} q`, ''].filter(isRead)).toEqual([`${start} b`]);
});

test('a long round has the same wasted moves, found by one search from the ring', () => {
  const random = seededRandom('long');
  let round = ONE_AWAY;
  while (round.steps.length < 110) {
    const next = play(round, pickOne(SHIFT_MOVES, random));
    if (!next.ending) round = next;
  }
  const start = finish(wastedMoves(roundAt(round, 15)));
  expect(finish(wastedMoves(round)).filter(({ number }) => number <= 15)).toEqual(start);
  expect(start.length).toBeGreaterThan(5);
});

test('the par that a difficulty is said to give is near the mean of its boards', () => {
  for (let number = 1; number <= 10; number++) {
    const pars = Array.from(
      { length: 100 },
      (_, seed) => shortestSolution(deal({ by: 'difficulty', number }, `${seed}`)).length,
    );
    expect(Math.abs(pars.reduce((sum, par) => sum + par) / 100 - usualParOf(number))).toBeLessThan(0.75);
  }
});
