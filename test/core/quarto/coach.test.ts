import { expect, test } from 'vitest';
import { startAt } from '../../../src/core/history.ts';
import { emptyCells, positionAfter, unusedPieces } from '../../../src/core/quarto/board.ts';
import { analyzeCell } from '../../../src/core/quarto/coach/analysis.ts';
import { adviceAt, bestStep, isMistake, judge, verdictsOf } from '../../../src/core/quarto/coach/judge.ts';
import { createPuzzle } from '../../../src/core/quarto/coach/puzzle.ts';
import { safeMoves } from '../../../src/core/quarto/engine/search.ts';
import { Solver } from '../../../src/core/quarto/engine/solver.ts';
import { beforePlacing, bestOf, opposite, outcomeOf, rank } from '../../../src/core/quarto/outcome.ts';
import { piecesLeft, turnAfter } from '../../../src/core/quarto/turn.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { careful, level, match, playOut } from '../../support/matches.ts';
import { legalSteps, randomPosition } from '../../support/positions.ts';
import { alphaBeta, bruteForce } from '../../support/reference.ts';

function bruteForceStep(turn, step) {
  const { board, piece } = turnAfter(turn, step);
  if (piece) return opposite(bruteForce({ board, piece }));
  return beforePlacing(bestOf(unusedPieces(board).map((next) => opposite(bruteForce({ board, piece: next })))));
}

test('hints win every won position in time, and hold every drawn one', () => {
  const random = seededRandom('hints');
  const seen = { win: 0, draw: 0, loss: 0 };
  for (let seed = 0; seed < 120; seed++) {
    const turn = { ...randomPosition(7 + (seed % 4), random), side: 'you' };
    const { value, placements } = bestStep(turn).outcome;
    const players = { you: (now) => [bestStep(now).step], computer: seed % 2 ? careful(0) : level('hard') };
    const { game, winner } = playOut(startAt(turn), players, `${seed}`);
    seen[value]++;
    if (value === 'draw') expect(winner).not.toBe('computer');
    if (value !== 'win') continue;
    expect(winner).toBe('you');
    expect(game.states.filter(({ side, piece }) => side === 'you' && piece).length).toBeLessThanOrEqual(placements);
  }
  expect(Math.min(seen.win, seen.draw)).toBeGreaterThan(20);
});

test('a step is a mistake exactly when brute force says so, and the better step is better', () => {
  const random = seededRandom('review');
  let mistakes = 0;
  for (let index = 0; index < 40; index++) {
    const { board, piece } = randomPosition(11, random);
    const turn = { board, piece: index % 2 ? piece : null, side: 'you' };
    const outcomes = legalSteps(turn).map((step) => bruteForceStep(turn, step));
    for (const [at, step] of legalSteps(turn).entries()) {
      const verdict = judge(turn, step);
      expect(isMistake(verdict)).toBe(outcomes[at].value !== bestOf(outcomes).value);
      if (!isMistake(verdict)) continue;
      mistakes++;
      expect(verdict.played.outcome).toEqual(outcomes[at]);
      expect(bruteForceStep(turn, verdict.best.step)).toEqual(bestOf(outcomes));
    }
  }
  expect(mistakes).toBeGreaterThan(30);
});

test("a whole game's verdicts are those of its steps, judged one by one", () => {
  for (const game of match(level('medium'), careful(), 4).games) {
    const singly = game.steps.map((step, index) => judge(game.states[index], step));
    expect(verdictsOf(game, game.states.map(adviceAt))).toEqual(singly);
  }
});

test("an analysis lists each cell's best outcome, and exactly the pieces that attain it", () => {
  const random = seededRandom('analysis');
  for (let index = 0; index < 20; index++) {
    const late = randomPosition(11, random);
    for (const cell of emptyCells(late.board)) {
      const analysis = analyzeCell(late, cell);
      const ranks = piecesLeft(late).map((give) =>
        rank(beforePlacing(opposite(bruteForce(positionAfter(late, cell, give))))),
      );
      expect(rank(outcomeOf(analysis))).toBe(Math.max(...ranks));
      expect(analysis.give).toEqual(piecesLeft(late).filter((_, at) => ranks[at] === Math.max(...ranks)));
    }
  }
});

test.each([
  [2, 30],
  [3, 10],
  [4, 3],
])('a puzzle is a win in exactly %i by plain minimax, with few winning moves', (placements, count) => {
  const solver = new Solver();
  for (let seed = 0; seed < count; seed++) {
    const puzzle = createPuzzle(placements, seededRandom(`${seed}`));
    expect(alphaBeta(puzzle, 2 * placements - 2)).toEqual({ value: 'win', placements });
    const winning = safeMoves(puzzle).filter(({ place, give }) => !solver.canHold(positionAfter(puzzle, place, give)));
    expect([1, 2]).toContain(winning.length);
  }
});
