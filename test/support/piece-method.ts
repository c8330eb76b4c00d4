/** Holds nudges and tasks against the plain minimax of reference.ts. */
import assert from 'node:assert/strict';
import { findWins, isOver } from '../../src/core/quarto/board.ts';
import { pieceNudge } from '../../src/core/quarto/method/nudge.ts';
import { dealPieceTask } from '../../src/core/quarto/method/tasks.ts';
import { formatLayout } from '../../src/core/quarto/notation.ts';
import { isPick, legalSteps, stateAfter } from '../../src/core/quarto/state.ts';
import { randomPosition } from './positions.ts';
import { alphaBetaValue } from './reference.ts';

const SCORES = { win: 1, draw: 0, loss: -1 };

/** For the side that acts. */
function scoreOf(state) {
  if (state.piece) return SCORES[alphaBetaValue(state)];
  return Math.max(...legalSteps(state).map((step) => scoreAfter(state, step)));
}

function scoreAfter(state, step) {
  const next = stateAfter(state, step);
  if (isOver(next)) return Math.sign(findWins(next).length);
  return isPick(step) ? 0 - scoreOf(next) : scoreOf(next);
}

/** Placing or picking. The piece in hand is any that is unused, so it may win at once. */
export function randomState(down, random, rules) {
  const picking = { ...randomPosition(down, random, rules), piece: null, seat: 'first' };
  const pieces = legalSteps(picking);
  return random() < 0.4 ? picking : { ...picking, piece: pieces[Math.floor(random() * pieces.length)] };
}

export function checkNudge(state) {
  const nudge = pieceNudge(state);
  const where = `${state.rules.name} ${formatLayout(state)}`;
  const score = scoreOf(state);
  assert.equal(scoreAfter(state, nudge.step), score, `the nudge keeps the value of ${where}`);
  assert.equal(SCORES[nudge.outcome.value], score, `the nudge knows the value of ${where}`);
  return nudge;
}

export function checkTask(lesson, rules, seed) {
  const task = dealPieceTask(lesson, rules, seed);
  const state = { ...task.start, seat: 'first' };
  const where = `${lesson}, ${rules.name}, seed ${seed}`;
  const scores = legalSteps(state).map((step) => scoreAfter(state, step));
  const best = Math.max(...scores);
  assert(2 * scores.filter((score) => score === best).length < scores.length, `most steps are wrong: ${where}`);
  assert.equal(0 - scoreOf(task.answer.reduce(stateAfter, state)), best, `the answer is right: ${where}`);
  assert(scoreAfter(state, task.obvious[0]) < best, `the obvious step is wrong: ${where}`);
  assert.equal(task.obvious.reduce(stateAfter, state).seat, 'second', `the obvious turn is whole: ${where}`);
  return task;
}
