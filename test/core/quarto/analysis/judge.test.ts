import { expect, test } from 'vitest';
import { describeEvidence } from '../../../../src/app/quarto/help/phrases.ts';
import { analyzeCell, bestStep, isMistake, judge, verdictsOf } from '../../../../src/core/quarto/analysis/judge.ts';
import { safeMoves } from '../../../../src/core/quarto/engine/search.ts';
import { solver } from '../../../../src/core/quarto/engine/solver.ts';
import { StepFacts } from '../../../../src/core/quarto/method/facts.ts';
import { emptyCells, piecesLeft, positionAfter, unusedPieces } from '../../../../src/core/quarto/rules/board.ts';
import { storedRound } from '../../../../src/core/quarto/rules/game.ts';
import { parseLayout } from '../../../../src/core/quarto/rules/notation.ts';
import {
  beforePlacing,
  bestOf,
  DRAW,
  opposite,
  outcomeOf,
  rank,
  winIn,
} from '../../../../src/core/quarto/rules/outcome.ts';
import { RULES, SQUARES, STANDARD } from '../../../../src/core/quarto/rules/pieces.ts';
import { legalSteps, stateAfter } from '../../../../src/core/quarto/rules/state.ts';
import { createPuzzle } from '../../../../src/core/quarto/teaching/puzzle.ts';
import { seededRandom } from '../../../../src/core/random.ts';
import { unwrap } from '../../../../src/core/result.ts';
import { finish } from '../../../../src/core/work.ts';
import { careful, level, match, playOut } from '../../../support/matches.ts';
import { randomPosition, SETTINGS } from '../../../support/positions.ts';
import { alphaBeta, bruteForce } from '../../../support/reference.ts';

function bruteForceStep(state, step) {
  const { board, rules, piece } = stateAfter(state, step);
  if (piece) return opposite(bruteForce({ board, rules, piece }));
  return beforePlacing(bestOf(unusedPieces(board).map((next) => opposite(bruteForce({ board, rules, piece: next })))));
}

test('hints win every won position in time, and hold every drawn one', () => {
  const random = seededRandom('hints');
  const seen = { win: 0, draw: 0, loss: 0 };
  for (let seed = 0; seed < 120; seed++) {
    const state = { ...randomPosition(7 + (seed % 4), random), seat: 'first' };
    const { value, placements } = bestStep(state).outcome;
    const players = { you: (now) => [bestStep(now).step], computer: seed % 2 ? careful(0) : level('hard') };
    const { game, winner } = playOut(storedRound(state, SETTINGS), players, `${seed}`);
    seen[value]++;
    if (value === 'draw') expect(winner).not.toBe('computer');
    if (value !== 'win') continue;
    expect(winner).toBe('you');
    expect(game.states.filter(({ seat, piece }) => seat === 'first' && piece).length).toBeLessThanOrEqual(placements);
  }
  expect(Math.min(seen.win, seen.draw)).toBeGreaterThan(20);
});

test('a step is a mistake exactly when brute force says so, and the better step is better', () => {
  const random = seededRandom('review');
  let mistakes = 0;
  for (let index = 0; index < 40; index++) {
    const { board, piece } = randomPosition(11, random);
    const state = { board, rules: STANDARD, piece: index % 2 ? piece : null, seat: 'first' };
    const outcomes = legalSteps(state).map((step) => bruteForceStep(state, step));
    for (const [at, step] of legalSteps(state).entries()) {
      const verdict = judge(state, step);
      expect(isMistake(verdict)).toBe(outcomes[at].value !== bestOf(outcomes).value);
      if (!isMistake(verdict)) continue;
      mistakes++;
      expect(verdict.played.outcome).toEqual(outcomes[at]);
      expect(bruteForceStep(state, verdict.best.step)).toEqual(bestOf(outcomes));
    }
  }
  expect(mistakes).toBeGreaterThan(30);
});

test("a whole game's verdicts are those of its steps, judged one by one", () => {
  for (const game of match(level('medium'), careful(), 4).games) {
    const singly = game.steps.map((step, index) => judge(game.states[index], step));
    expect(finish(verdictsOf(game))).toEqual(singly);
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
  [2, 'standard', 30],
  [3, 'standard', 10],
  [4, 'standard', 3],
  [2, 'squares', 10],
  [3, 'squares', 3],
])('a puzzle is a win in exactly %i by plain minimax, with few winning moves: %s', (placements, rules, count) => {
  for (let seed = 0; seed < count; seed++) {
    const puzzle = createPuzzle(RULES[rules], placements, seededRandom(`${seed}`));
    expect(alphaBeta(puzzle, 2 * placements - 2)).toEqual({ value: 'win', placements });
    const winning = safeMoves(puzzle).filter(({ place, give }) => !solver.canHold(positionAfter(puzzle, place, give)));
    expect([1, 2]).toContain(winning.length);
  }
});

/** Row 0 shares black alone, and all eight black pieces are down. */
const BLACK_USED_UP = 'BTSH BSRS BSSH E/BTSS E E BTRH/E BTRS BSSS E/E BSRH E E';

const ANTI_ROWS = 'E E E BTSH/E E BSRH E/E BTRS E E/E E E E';

test.each([
  [`${BLACK_USED_UP} WSSS`, [0, 3], 0, /^$/],
  [BLACK_USED_UP, 'WSSS', 0, /^Column 1 has three round pieces[^.]*\.$/],
  [`${ANTI_ROWS} BSSS`, [3, 0], 1, /^It completes the anti-diagonal/],
  [`${ANTI_ROWS} WSSS`, [3, 0], 0, /^It blocks the anti-diagonal/],
  [`${ANTI_ROWS} WSSS`, [3, 0], 2, /you win with any piece/],
  [`${ANTI_ROWS} WSSS`, [0, 0], 3, /^$/],
  [ANTI_ROWS, 'WSSS', 0, /^The anti-diagonal has three black/],
  [ANTI_ROWS, 'WSSS', 1, /you win with any piece/],
  ['E E E BTSH/E E BSRH E/E E E E/E E E E', 'WSSS', 0, /^$/],
])('in %s, the step %j with a win in %i has its reason', (text, step, placements, expected) => {
  const facts = new StepFacts(unwrap(parseLayout(text, STANDARD)), step);
  expect(describeEvidence(facts, placements ? winIn(placements) : DRAW) ?? '').toMatch(expected);
});

test.each([1, 5].flatMap((placements) => [STANDARD, SQUARES].map((rules) => [placements, rules.name])))(
  'a puzzle is a win in exactly %i by the solver: %s',
  (placements, rules) => {
    for (const seed of 'abc') {
      expect(solver.solve(createPuzzle(RULES[rules], placements, seededRandom(seed)))).toMatchObject({
        value: 'win',
        placements,
      });
    }
  },
);
