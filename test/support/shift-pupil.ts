/** A program that plays the shift puzzle by the lessons alone. It never calls the solver. */
import { pickOne } from '../../src/core/random.ts';
import { SHIFT_MOVES, SOLVED, shifted } from '../../src/core/shift/grid.ts';
import { gainOf } from '../../src/core/shift/method/ring.ts';
import { isFresh, shortestPlans } from '../../src/core/shift/method/rules.ts';

const PATIENCE = 300;

/** Where its lessons say nothing, it tries a move that changes the board and, if it can, costs no star. */
function guess(states, lessons, random) {
  const grid = states.at(-1);
  const remembered = lessons.includes('fresh') ? states : [grid];
  const moves = SHIFT_MOVES.filter((move) => isFresh(remembered, [move]));
  const harmless = moves.filter((move) => gainOf(grid, [move]) >= 0);
  const choices = [harmless, moves, SHIFT_MOVES].find((some) => some.length > 0);
  return pickOne(choices, random);
}

/** It looks anew after every move, except within the three moves of `open`. */
function nextMoves(states, lessons, random) {
  const plan = pickOne(shortestPlans(states, lessons), random);
  if (!plan) return [guess(states, lessons, random)];
  return plan.rule === 'open' ? plan.moves : [plan.moves[0]];
}

/** `slipRate` is how often it makes a random move instead. A slip itself repeats nothing. */
export function playShiftPupil(start, lessons, random, slipRate = 0) {
  const states = [start];
  while (states.at(-1) !== SOLVED && states.length <= PATIENCE) {
    const slips = random() < slipRate ? SHIFT_MOVES.filter((move) => isFresh(states, [move])) : [];
    for (const move of slips.length > 0 ? [pickOne(slips, random)] : nextMoves(states, lessons, random)) {
      const next = shifted(states.at(-1), move);
      if (states.includes(next)) return { isSolved: false, moves: states.length };
      states.push(next);
    }
  }
  return { isSolved: states.at(-1) === SOLVED, moves: states.length - 1 };
}

/** Any of the 2,042,975 grids but the solved one, each as likely as the next. */
export function randomGrid(random) {
  let grid = 0;
  for (let stars = 0; stars < 16; ) {
    const cell = 1 << Math.floor(random() * 25);
    if (grid & cell) continue;
    grid |= cell;
    stars++;
  }
  return grid === SOLVED ? randomGrid(random) : grid;
}
