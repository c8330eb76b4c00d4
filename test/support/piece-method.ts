/** Holds nudges, tasks and practice against the plain minimax of reference.ts, and against rules written out again. */
import assert from 'node:assert/strict';
import { stagesOf } from '../../src/app/quarto/help/advice.ts';
import { current } from '../../src/core/play/round.ts';
import { update } from '../../src/core/play/update.ts';
import { bestLine } from '../../src/core/quarto/analysis/proof.ts';
import { decide } from '../../src/core/quarto/method/method.ts';
import { findWins, isOver, pieceAt, unusedPieces } from '../../src/core/quarto/rules/board.ts';
import { formatLayout } from '../../src/core/quarto/rules/notation.ts';
import { propertiesOf } from '../../src/core/quarto/rules/pieces.ts';
import { isPick, legalSteps, stateAfter } from '../../src/core/quarto/rules/state.ts';
import { pieceNudge } from '../../src/core/quarto/teaching/nudge.ts';
import { dealPractice } from '../../src/core/quarto/teaching/practice.ts';
import { puzzleRound } from '../../src/core/quarto/teaching/puzzle.ts';
import { taskGame } from '../../src/core/quarto/teaching/tasks.ts';
import { finish } from '../../src/core/work.ts';
import { randomPosition } from './positions.ts';
import { alphaBeta, alphaBetaValue } from './reference.ts';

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

const safeIn = (state) =>
  unusedPieces(state.board).filter((piece) => alphaBeta({ ...state, piece }, 0).value !== 'win');
const isSafeStep = (state, step) =>
  isPick(step) ? safeIn(state).includes(step) : safeIn(stateAfter(state, step)).length > 0;
const isForked = (handed) => legalSteps(handed).every((cell) => !isSafeStep(handed, cell));

/** The positions that a step can hand over by a safe piece. */
function handedBy(state, step) {
  const next = stateAfter(state, step);
  return isPick(step) ? [next] : safeIn(next).map((piece) => stateAfter(next, piece));
}

/** For each letter that the pieces of these lines share and that enough pieces still have: whether this piece has it. */
function likenesses({ board }, piece, lines) {
  return lines.flatMap(({ cells }) => {
    const codes = cells.flatMap((cell) => pieceAt(board, cell) ?? []);
    const isAlive = (at) => [...codes, ...unusedPieces(board)].filter((code) => code[at] === codes[0][at]).length >= 4;
    const shared = [0, 1, 2, 3].filter((at) => codes.length > 0 && codes.every((code) => code[at] === codes[0][at]));
    return shared.filter(isAlive).map((at) => piece[at] === codes[0][at]);
  });
}

function spoils(state, cell) {
  const lines = state.rules.lines.filter(({ cells }) => cells.some((one) => String(one) === String(cell)));
  return likenesses(state, state.piece, lines).reduce((sum, isLike) => sum + (isLike ? -1 : 1), 0);
}

function shares(state, piece) {
  const lines = state.rules.lines.filter(
    ({ cells }) => cells.filter((cell) => pieceAt(state.board, cell)).length === 2,
  );
  return likenesses(state, piece, lines).filter(Boolean).length;
}

const isMost = (measure, state, step) =>
  legalSteps(state).every((other) => !isSafeStep(state, other) || measure(state, other) <= measure(state, step));

/** What the words of each task ask of a safe step. */
const ASKED = {
  block: () => true,
  spoil: (state, step) => isPick(step) || isMost(spoils, state, step),
  ahead: (state, step) => alphaBeta(stateAfter(state, step), 2).value !== 'win',
  count: (state, step) => isPick(step) || safeIn(stateAfter(state, step)).length === 1,
  fork: (state, step) => handedBy(state, step).some(isForked),
  give: (state, step) => isMost(shares, state, step),
  follow: (state, step) => scoreOf(stateAfter(state, step)) < 1,
  // The lessons on the rules.
  read: (_, step) => step === 'WTRH',
  safe: () => true,
  trap: (state, step) => isForked(stateAfter(state, step)),
};

/** Tries every step of the first turn. Gives the states that the accepted turns lead to. */
export function checkAccepted(lesson, round) {
  const state = current(round);
  if (round.ending || state.seat !== 'first') return [state];
  return legalSteps(state).flatMap((step) => {
    const next = update(round, { kind: 'play', steps: [step] }).round;
    const isAsked =
      lesson === 'complete' ? isOver(stateAfter(state, step)) : isSafeStep(state, step) && ASKED[lesson](state, step);
    assert.equal(
      next.wrongTries === 0,
      isAsked,
      `${lesson} takes ${step} just if it is asked for: ${formatLayout(state)}`,
    );
    return isAsked ? checkAccepted(lesson, next) : [];
  });
}

export function checkTask({ rule, start, decision, obvious }) {
  const state = { ...start, seat: 'first' };
  const where = `${rule}, ${start.rules.name}, ${formatLayout(start)}`;
  const round = puzzleRound(start, 's', taskGame(rule));
  for (const handed of checkAccepted(rule, round)) assert(scoreOf(handed) < 1, `doing as asked never loses: ${where}`);
  assert.equal(update(round, { kind: 'play', steps: decision.steps }).round.ending?.winner, 'first', where);
  assert(scoreAfter(state, obvious) < scoreAfter(state, decision.steps[0]), `the obvious step is worse: ${where}`);
}

/** Placing or picking. The piece in hand is any that is unused, so it may win at once. */
export function randomState(down, random, rules) {
  const picking = { ...randomPosition(down, random, rules), piece: null, seat: 'first' };
  const pieces = legalSteps(picking);
  return random() < 0.4 ? picking : { ...picking, piece: pieces[Math.floor(random() * pieces.length)] };
}

export const textsOf = (nudge) => stagesOf(nudge).map(({ text }) => text);

function checkClue(state, { clue, facts: { step, safe, opens } }, where) {
  const next = stateAfter(state, clue.step ?? step);
  if (!clue.lines) assert.deepEqual(safe, safeIn(next), `the clue has the safe pieces: ${where}`);
  if (clue.kind === 'run out') return;
  const { lines = opens } = clue;
  if (clue.kind === 'usual loses') assert.equal(scoreAfter(state, clue.step), -1, `the usual step loses: ${where}`);
  assert.notEqual(lines.length, 0, `the clue has a line: ${where}`);
  // The board from which the loser gives the last piece.
  const end =
    clue.kind === 'opens' ? next : [clue.step, ...finish(bestLine(next))].slice(0, -2).reduce(stateAfter, state);
  for (const { cells, shared } of lines) {
    const pieces = cells.flatMap((cell) => pieceAt(end.board, cell) ?? []);
    assert.equal(pieces.length, 3, `the clue's line has three pieces: ${where}`);
    assert(
      shared.every((property) => pieces.every((piece) => propertiesOf(piece).includes(property))),
      where,
    );
  }
  if (clue.kind === 'opens') return;
  const winning = lines.flatMap(({ shared }) => shared);
  const wins = (piece) => propertiesOf(piece).some((property) => winning.includes(property));
  assert(unusedPieces(end.board).every(wins), `no other piece is left: ${where}`);
}

/** Reads the three steps as a player would. What each says must be true of the one move that the last names. */
function checkSteps(state, nudge, where) {
  const [what, look, move] = textsOf(nudge);
  const { step } = nudge.facts;
  const holds = (claim, isTrue) =>
    assert(!claim.test(`${what} ${move}`) || isTrue(), `${claim} is true of ${step}: ${where}`);
  const lookedAt = /^Look at ([^.]+)\./.exec(look)[1];
  assert(move.startsWith(isPick(step) ? `Give ${step}.` : `Place it at ${step.join(' ')}.`), where);
  holds(/a fork: |no block with it/, () => handedBy(state, step).some(isForked));
  holds(/that would not\.|a cell that leaves you a safe/, () => isSafeStep(state, step));
  if (isPick(step)) {
    assert(lookedAt.includes(step), `the piece is among those to look at: ${where}`);
    holds(/shares most/, () => isMost(shares, state, step));
    holds(/cannot make a fork/, () => ASKED.ahead(state, step));
    return;
  }
  const lines = state.rules.lines.filter(({ name }) => lookedAt.includes(name));
  assert(
    lines.length > 0 && lines.every(({ cells }) => cells.some((cell) => String(cell) === String(step))),
    `each line to look at has the cell: ${where}`,
  );
  const left = () => safeIn(stateAfter(state, step)).length;
  holds(/line that your piece completes/, () => findWins(stateAfter(state, step)).length > 0);
  holds(/leaves just one/, () => left() === 1);
  holds(/leaves just three/, () => left() === 3);
  holds(/One or three/, () => [1, 3].includes(left()));
  holds(/just two/, () => ![0, 2].includes(left()));
  holds(/leaves (you )?\d+ safe/, () => new RegExp(`leaves (you )?${left()} safe`).test(what + move));
}

export function checkNudge(state) {
  const nudge = pieceNudge(state);
  const where = `${state.rules.name} ${formatLayout(state)}`;
  const score = scoreOf(state);
  assert.equal(scoreAfter(state, nudge.facts.step), score, `the nudge keeps the value of ${where}`);
  assert.equal(SCORES[nudge.outcome.value], score, `the nudge knows the value of ${where}`);
  if (nudge.clue) checkClue(state, nudge, where);
  else if (nudge.reason === 'any')
    assert(score === 0 || legalSteps(state).length === 1, `only an even game has no clue: ${where}`);
  checkSteps(state, nudge, where);
  assert.doesNotMatch(textsOf(nudge).join(' '), /undefined| {2}| \./, where);
  return nudge;
}

/** The method, asked afresh at each step, must win against every defence. Gives the most looks that its turns take. */
function looksAgainstAll(state) {
  const { steps, looks, wins } = decide(state);
  const placed = stateAfter(state, steps[0]);
  if (isOver(placed)) {
    assert.notEqual(findWins(placed).length, 0, `the method wins ${formatLayout(state)}`);
    return looks;
  }
  const handed = stateAfter(placed, decide(placed).steps[0]);
  assert.equal(scoreOf(handed), -1, `the method keeps the win in ${formatLayout(state)}`);
  const defences = wins ? [] : legalSteps(handed).flatMap((cell) => handedBy(handed, cell));
  return looks + Math.max(0, ...defences.map(looksAgainstAll));
}

export function checkPractice(rules, rung, seed) {
  return looksAgainstAll({ ...finish(dealPractice(rules, rung, seed)), seat: 'first' });
}
