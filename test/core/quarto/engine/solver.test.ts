import { expect, test } from 'vitest';
import { safeMoves } from '../../../../src/core/quarto/engine/search.ts';
import { solver } from '../../../../src/core/quarto/engine/solver.ts';
import { piecesDown, positionAfter, unusedPieces } from '../../../../src/core/quarto/rules/board.ts';
import { beforePlacing, bestOf, opposite, outcomeOf } from '../../../../src/core/quarto/rules/outcome.ts';
import { SQUARES, STANDARD } from '../../../../src/core/quarto/rules/pieces.ts';
import { seededRandom } from '../../../../src/core/random.ts';
import { knownPositions, position, randomPosition } from '../../../support/positions.ts';
import { alphaBeta, bruteForce } from '../../../support/reference.ts';

test.each(['positions.tsv', 'positions-decisive.tsv'])('every value in %s, with a move that attains it', (name) => {
  for (const known of knownPositions(name)) {
    const solution = solver.solve(known.position);
    expect(solution.value).toBe(known.value);
    if (!solution.give || piecesDown(known.position.board) < 5) continue;
    const reply = solver.solve(positionAfter(known.position, solution.place, solution.give));
    expect(beforePlacing(opposite(reply))).toEqual(outcomeOf(solution));
  }
});

test('every value and length in positions-squares.tsv', () => {
  const known = knownPositions('positions-squares.tsv', SQUARES);
  expect(known).toHaveLength(170);
  for (const { position, value, placements } of known) {
    expect(outcomeOf(solver.solve(position))).toEqual({ value, placements });
  }
});

test.each([
  [15, 20, bruteForce],
  [14, 100, bruteForce],
  [13, 100, bruteForce],
  [12, 100, bruteForce],
  [11, 60, bruteForce],
  [10, 30, bruteForce],
  [9, 15, alphaBeta],
])(
  'outcome, length and move agree with plain minimax at %i pieces down, under both rules',
  (down, count, reference) => {
    const random = seededRandom(`late ${down}`);
    for (let index = 0; index < count; index++) {
      const late = randomPosition(down, random, index % 2 && down < 14 ? SQUARES : STANDARD);
      const solution = solver.solve(late);
      expect(outcomeOf(solution)).toEqual(reference(late));
      if (!solution.give) continue;
      const reply = reference(positionAfter(late, solution.place, solution.give));
      expect(beforePlacing(opposite(reply))).toEqual(outcomeOf(solution));
    }
  },
);

test('a pick is as good as the best piece by brute force', () => {
  const random = seededRandom('picks');
  for (let index = 0; index < 60; index++) {
    const { board } = randomPosition(11 + (index % 5), random);
    const solution = solver.solvePick({ board, rules: STANDARD });
    expect(outcomeOf(solution)).toEqual(
      bestOf(unusedPieces(board).map((piece) => opposite(bruteForce({ board, rules: STANDARD, piece })))),
    );
    expect(opposite(bruteForce({ board, rules: STANDARD, piece: solution.give }))).toEqual(outcomeOf(solution));
  }
});

test('safe moves are counted right', () => {
  expect(safeMoves(position('EEEE/EEEE/EEEE/EEEE BTSH'))).toHaveLength(16 * 15);
  // Closing row 0 frees all 12 pieces; on the other 12 cells only the 7 white ones left are safe.
  expect(safeMoves(position('BTSH BSRH BTRS E/EEEE/EEEE/EEEE WSRS'))).toHaveLength(12 + 12 * 7);
});
