import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../../../src/core/names.ts';
import { chooseMove, choosePiece } from '../../../../src/core/quarto/engine/opponent.ts';
import { safeMoves } from '../../../../src/core/quarto/engine/search.ts';
import { solver } from '../../../../src/core/quarto/engine/solver.ts';
import { positionAfter, safePieces, threatsOf } from '../../../../src/core/quarto/rules/board.ts';
import { beforePlacing, opposite } from '../../../../src/core/quarto/rules/outcome.ts';
import { seededRandom } from '../../../../src/core/random.ts';
import { careful, level, match } from '../../../support/matches.ts';
import { position, randomPosition } from '../../../support/positions.ts';
import { bruteForce } from '../../../support/reference.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => `${seed}`);

describe.each(LEVELS)('%s', (name) => {
  test('takes a win that is on the board', () => {
    const winning = position('E E E BTSH/E E BSRH E/E BTRS E E/E E E E BSSS');
    for (const seed of seeds(20))
      expect(chooseMove(winning, { level: name, seed })).toEqual({ place: [3, 0], give: null });
  });

  test('still gives a piece when every piece loses', () => {
    const board = position('BTSH BSRH BTRS E/WTSH WSRH WTRS E/EEEE/EEEE BSSS');
    expect(safePieces(board)).toEqual([]);
    expect(threatsOf({ ...board, piece: choosePiece(board, { level: name, seed: 's' }) })).not.toEqual([]);
  });
});

test.each(['medium', 'hard'])('%s gives no winning piece while it has another', (name) => {
  const random = seededRandom('safe');
  for (const seed of seeds(200)) {
    const turn = randomPosition(3 + (Number(seed) % 10), random);
    if (safeMoves(turn).length > 0) expect(safeMoves(turn)).toContainEqual(chooseMove(turn, { level: name, seed }));
  }
});

test('perfect keeps the outcome that brute force finds, with its length', () => {
  const random = seededRandom('exact');
  for (const seed of seeds(100)) {
    const late = randomPosition(11 + (Number(seed) % 4), random);
    const { place, give } = chooseMove(late, { level: 'perfect', seed });
    expect(beforePlacing(opposite(bruteForce(positionAfter(late, place, give))))).toEqual(bruteForce(late));
  }
});

test('perfect never lets a draw slip, and beats a careful opponent', () => {
  const { games, wins, losses } = match(level('perfect'), careful(), 4);
  const handed = games.flatMap(({ states, settings }) =>
    states.filter(({ piece, seat }) => piece && settings.seats[seat] === 'you'),
  );
  expect(handed.filter((turn) => solver.canWin(turn))).toEqual([]);
  expect(losses).toBe(0);
  expect(wins).toBeGreaterThanOrEqual(3);
});

test('a move depends on the seed, and not on what was searched before', () => {
  const turn = position('BTSH E E E/E WSSH E E/E E E E/E E E E WTRS');
  const moves = seeds(4).map((seed) => chooseMove(turn, { level: 'perfect', seed }));
  expect(new Set(moves.map((move) => JSON.stringify(move))).size).toBeGreaterThan(1);
  expect(chooseMove(turn, { level: 'perfect', seed: '0' })).toEqual(moves[0]);
});

test.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
])('%s beats %s', (higher, lower) => {
  const { wins, losses } = match(level(higher), level(lower), 40);
  expect(wins).toBeGreaterThan(2 * losses);
});

test('easy is careless on about two moves in five', () => {
  // Of the 13 pieces here, the five black ones win at once.
  const layout = position('E E E BTSH/E E BSRH E/E BTRS E E/E E E E WSSS');
  const blunders = seeds(1000).filter((seed) => choosePiece(layout, { level: 'easy', seed }).startsWith('B'));
  expect(Math.abs(blunders.length - (1000 * 0.4 * 5) / 13)).toBeLessThan(40);
});

test('in the opening, perfect builds on a line that can still win', () => {
  const opening = position('BTSH E E E/EEEE/EEEE/EEEE BTSS');
  const cells = seeds(20).map((seed) => chooseMove(opening, { level: 'perfect', seed }).place);
  expect(cells.filter(([row, col]) => row !== 0 && col !== 0 && row !== col)).toEqual([]);
});

test.each([
  ['medium', 11],
  ['hard', 8],
])('%s never throws a result away from %i pieces down, and does with one piece fewer', (name, exactFrom) => {
  const mistakesAt = (down) => {
    const random = seededRandom('turning exact');
    return seeds(60).filter((seed) => {
      const start = randomPosition(down, random);
      const { place, give } = chooseMove(start, { level: name, seed });
      return opposite(solver.solve(positionAfter(start, place, give))).value !== solver.solve(start).value;
    });
  };
  expect([mistakesAt(exactFrom).length, mistakesAt(exactFrom - 1).length > 0]).toEqual([0, true]);
});
