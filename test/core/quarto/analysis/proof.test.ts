/** What `why` says is read back from its sentences, and held against the solver and against plain minimax. */

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardsOfExplanation, describeProofMove } from '../../../../src/app/quarto/help/why.ts';
import { replayed } from '../../../../src/core/play/round.ts';
import { outcomeAfter } from '../../../../src/core/quarto/analysis/judge.ts';
import { explain, movesOfProof } from '../../../../src/core/quarto/analysis/proof.ts';
import { reviewedSteps } from '../../../../src/core/quarto/analysis/review.ts';
import { safeMoves } from '../../../../src/core/quarto/engine/search.ts';
import { solver } from '../../../../src/core/quarto/engine/solver.ts';
import {
  afterPlacing,
  emptyCells,
  isOver,
  pieceAt,
  piecesLeft,
  safePieces,
  unusedPieces,
} from '../../../../src/core/quarto/rules/board.ts';
import { storedRound } from '../../../../src/core/quarto/rules/game.ts';
import { formatOutcome, opposite } from '../../../../src/core/quarto/rules/outcome.ts';
import { propertiesOf, SQUARES, STANDARD } from '../../../../src/core/quarto/rules/pieces.ts';
import { stateAfter, stepsOf } from '../../../../src/core/quarto/rules/state.ts';
import { seededRandom } from '../../../../src/core/random.ts';
import { unwrap } from '../../../../src/core/result.ts';
import { listed } from '../../../../src/core/text.ts';
import { finish } from '../../../../src/core/work.ts';
import { careful, level, match } from '../../../support/matches.ts';
import { emptyRound, randomPosition, SETTINGS } from '../../../support/positions.ts';
import { alphaBeta } from '../../../support/reference.ts';

const states = fc
  .record({
    seed: fc.string(),
    down: fc.integer({ min: 7, max: 12 }),
    picks: fc.boolean(),
    rules: fc.constantFrom(STANDARD, SQUARES),
  })
  .map(({ seed, down, picks, rules }) => {
    const { piece, ...ruled } = randomPosition(down, seededRandom(seed), rules);
    return { ...ruled, piece: picks ? null : piece, seat: 'first' };
  });

const winsSomewhere = (ruled, piece) => alphaBeta({ ...ruled, piece }, 0).value === 'win';

function expectEndsAs(state, line, { value, placements }) {
  const { states, ending } = unwrap(replayed(storedRound(state, SETTINGS), line));
  expect(ending.winner).toBe({ win: 'first', loss: 'second', draw: null }[value]);
  if (placements) expect(states.filter(({ seat, piece }) => piece && seat === ending.winner)).toHaveLength(placements);
}

function expectTrue(move, seen) {
  const text = describeProofMove(move, emptyRound().settings).join(' ');
  const placed = move.place ? stateAfter(move.before, move.place) : move.before;
  const safe = unusedPieces(placed.board).filter((piece) => !winsSomewhere(placed, piece));
  const answers = () =>
    emptyCells(placed.board).flatMap((cell) =>
      piecesLeft(move.after).filter((piece) => !winsSomewhere(afterPlacing(move.after, cell), piece)),
    );
  if (isOver(placed)) expect(move.binding).toEqual([]);
  const checks = {
    'No safe piece was left': () => expect(safe).toEqual([]),
    'Only (.*?) could safely': ([, codes]) => expect(codes.match(/[A-Z]{4}/g)).toEqual(safe),
    'Wherever \\w+ goes': () => expect(answers()).toEqual([]),
    '(\\d+) ways? to place': ([, number]) => expect(answers()).toHaveLength(Number(number)),
    'has three': () => {
      for (const [, name, shared] of text.matchAll(/(\w[^.]*) has three [^.]* so any (.*?) piece wins/g)) {
        const pieces = placed.rules.lines
          .find((line) => line.name === name.toLowerCase())
          .cells.flatMap((cell) => pieceAt(placed.board, cell) ?? []);
        const live = propertiesOf(pieces[0]).filter(
          (one) =>
            pieces.every((piece) => propertiesOf(piece).includes(one)) &&
            unusedPieces(placed.board).flatMap(propertiesOf).includes(one),
        );
        expect([pieces.length, listed(live, 'or')]).toEqual([3, shared]);
      }
    },
  };
  for (const [pattern, check] of Object.entries(checks)) {
    const match = new RegExp(pattern).exec(text);
    if (match) check(match, seen.add(pattern));
  }
}

test('every line ends in the win that was claimed, and every sentence on the way is true', () => {
  const seen = new Set();
  const holds = fc.property(states, (state) => {
    const { best, temptations, isExhaustive, line } = finish(explain(state));
    const [, said] = /(?:this is|ends in) a (draw|\w+ in \d)/.exec(
      cardsOfExplanation(state, { best, temptations, line }, emptyRound().settings)[0].lines[0],
    );
    expect(said).toBe(formatOutcome(outcomeAfter(state, best.step)));
    seen.add(best.outcome.value + Math.min(1, temptations.length));
    for (const { steps, outcome } of temptations)
      expect(opposite(solver.solve(steps.reduce(stateAfter, state)))).toEqual(outcome);
    if (line.length > 0) expectEndsAs(state, line, (temptations[0] ?? best).outcome);
    if (isExhaustive) {
      const options = state.piece ? safeMoves(state).map(stepsOf) : safePieces(state).map((piece) => [piece]);
      const losing = options.filter((steps) => solver.canWin(steps.reduce(stateAfter, state)));
      expect(losing.map(String).sort()).toEqual(temptations.map(({ steps }) => String(steps)).sort());
      seen.add('exhaustive');
    }
    for (const move of movesOfProof(state, line)) expectTrue(move, seen);
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
  expect(seen.size).toBe(10);
});

test('in the opening, the search for temptations is cut short, and says so', () => {
  const state = { ...randomPosition(4, seededRandom('opening')), seat: 'first' };
  const before = solver.nodes;
  expect(finish(explain(state))).toMatchObject({ best: { outcome: { value: 'draw' } }, isExhaustive: false });
  expect(solver.nodes - before).toBeLessThan(200_000);
});

test.each([STANDARD, SQUARES])(
  'in the review of a game, each losing step has a line that loses as it says ($name)',
  (rules) => {
    const steps = match(level('easy'), careful(), 4, rules).games.flatMap((game) =>
      finish(reviewedSteps(game)).map((step, index) => ({ ...step, state: game.states[index] })),
    );
    const losing = steps.filter(({ outcome, bestOutcome }) => outcome.value === 'loss' && bestOutcome.value !== 'loss');
    expect(steps.filter(({ line }) => line)).toEqual(losing);
    expect(losing.length).toBeGreaterThan(3);
    for (const { state, step, line, outcome } of losing) expectEndsAs(state, [step, ...line], outcome);
  },
);
