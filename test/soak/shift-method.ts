/** Nudges and tasks against a brute force that shares no code with the method or the solver. */
import assert from 'node:assert/strict';
import { update } from '../../src/core/play/update.ts';
import { pickOne, seededRandom } from '../../src/core/random.ts';
import { shiftLesson } from '../../src/core/shift/deal.ts';
import { SHIFT_LESSONS } from '../../src/core/shift/method/lessons.ts';
import { shiftNudge } from '../../src/core/shift/method/nudge.ts';
import { dealShiftTask, taskAnswerFrom } from '../../src/core/shift/method/tasks.ts';
import { randomGrid } from '../support/shift-pupil.ts';

const LETTERS = [...'abcdeABCDEvwxyzVWXYZ'];
const FIVE = [0, 1, 2, 3, 4];
const CELLS = Array.from({ length: 25 }, (_, cell) => cell);
const RING_CELLS = CELLS.filter((cell) => cell < 5 || cell >= 20 || cell % 5 === 0 || cell % 5 === 4);
const INNER_CELLS = CELLS.filter((cell) => !RING_CELLS.includes(cell));
const RING = RING_CELLS.reduce((grid, cell) => grid | (1 << cell), 0);

/** For each letter, the cells of its line in the order in which a star passes them. */
const TRACKS = new Map();
for (const index of FIVE) {
  const row = FIVE.map((col) => 5 * index + col);
  const column = FIVE.map((line) => 5 * line + index);
  TRACKS.set('abcde'[index], row.toReversed());
  TRACKS.set('ABCDE'[index], row);
  TRACKS.set('vwxyz'[index], column);
  TRACKS.set('VWXYZ'[index], column.toReversed());
}

function slid(grid, letter) {
  const track = TRACKS.get(letter);
  let next = grid;
  for (let at = 0; at < 5; at++) {
    const to = 1 << track[(at + 1) % 5];
    next = (grid >> track[at]) & 1 ? next | to : next & ~to;
  }
  return next;
}

const strays = (grid) => INNER_CELLS.reduce((count, cell) => count + ((grid >> cell) & 1), 0);
const neighbours = (grid) => LETTERS.map((letter) => slid(grid, letter));

/** Tries the grids with the fewest stray stars first, which only makes a way turn up sooner. */
function canWin(states) {
  const seen = new Set(states);
  const waiting = Array.from({ length: 10 }, () => []);
  waiting[9].push(states.at(-1));
  for (let some = waiting[9]; some; some = waiting.find((grids) => grids.length > 0)) {
    const grid = some.pop();
    if (grid === RING) return true;
    for (const next of neighbours(grid)) {
      if (!seen.has(next)) waiting[strays(next)].push(next);
      seen.add(next);
    }
  }
  return false;
}

/** Breadth first: the fewest moves to so few stray stars, at a grid that `accepts` the history with the way to it. */
function fewest(states, goal, accepts = () => true) {
  const cameFrom = new Map(states.map((grid) => [grid, undefined]));
  const wayTo = (grid) => (cameFrom.get(grid) === undefined ? [] : [...wayTo(cameFrom.get(grid)), grid]);
  let layer = [states.at(-1)];
  for (let length = 0; layer.length > 0; length++) {
    if (layer.some((grid) => strays(grid) <= goal && accepts([...states, ...wayTo(grid)]))) return length;
    const next = [];
    for (const grid of layer.filter((one) => strays(one) > goal)) {
      for (const neighbour of neighbours(grid)) {
        if (cameFrom.has(neighbour)) continue;
        cameFrom.set(neighbour, grid);
        next.push(neighbour);
      }
    }
    layer = next;
  }
  return Number.POSITIVE_INFINITY;
}

function checkNudge(states) {
  const nudge = shiftNudge(states);
  const where = `after ${states.slice(-200).join(' ')}`;
  if (!nudge) {
    const isRingWalledIn = neighbours(RING).every((grid) => grid === RING || states.slice(0, -1).includes(grid));
    assert(isRingWalledIn || !canWin(states), `a way to win is left ${where}`);
    return undefined;
  }
  const grids = [...states];
  for (const letter of nudge.moves) grids.push(slid(grids.at(-1), letter));
  const goal = strays(states.at(-1)) - 1;
  assert.equal(new Set(grids).size, grids.length, `a repeat ${where}`);
  assert.equal(strays(grids.at(-1)), goal, `no gain ${where}`);
  assert(canWin(grids), `a dead end ${where}`);
  assert.equal(nudge.moves.length, fewest(states, goal, canWin), `not the fewest ${where}`);
  return nudge;
}

function follow(history) {
  const states = [...history];
  while (states.at(-1) !== RING) {
    const nudge = checkNudge(states);
    assert(nudge || states.length === history.length, 'a nudge led into a loss');
    if (!nudge) break;
    states.push(slid(states.at(-1), nudge.moves[0]));
  }
  return states.length - history.length;
}

const ONE_GAP = RING_CELLS.flatMap((gap) => INNER_CELLS.map((star) => RING ^ (1 << gap) ^ (1 << star)));

/** A player who stays near the ring without reaching it, and so uses up the ways to it. */
function dithering(length, random) {
  const states = [pickOne(ONE_GAP, random)];
  while (states.length < length) {
    const fresh = neighbours(states.at(-1)).filter((grid) => grid !== RING && !states.includes(grid));
    const near = fresh.filter((grid) => strays(grid) <= pickOne([1, 2, 2], random));
    if (fresh.length === 0) break;
    states.push(pickOne(near.length > 0 ? near : fresh, random));
  }
  return states;
}

/** The nearest gain is a grid from which every move repeats. */
function withDeadEnd(random) {
  const trap = pickOne(ONE_GAP, random);
  const walls = [...new Set(neighbours(trap))].filter((grid) => grid !== trap && grid !== RING);
  const start = walls.find((grid) => strays(grid) === 2);
  return [...walls.filter((grid) => grid !== start), start];
}

/** At each step of a random right way, the game must accept just the moves that keep to the fewest. */
function checkTask(task, random, mayBorrow) {
  const goal = strays(task.round.states.at(-1)) - 1;
  let { round } = task;
  const most = mayBorrow ? 9 : goal + 1;
  assert(!isWithin(round.states, goal, task.answer.length - 1, most));
  assert.equal(update(round, { kind: 'play', steps: task.answer }).round.ending?.winner, 'first');
  assert.equal(update(round, { kind: 'play', steps: [task.obvious] }).round.wrongTries, 1);
  for (let left = task.answer.length; left > 0; left--) {
    const rights = LETTERS.filter((letter) => {
      const next = slid(round.states.at(-1), letter);
      return !round.states.includes(next) && isWithin([...round.states, next], goal, left - 1, most);
    });
    const accepted = LETTERS.filter(
      (letter) => update(round, { kind: 'play', steps: [letter] }).round.wrongTries === 0,
    );
    assert.deepEqual(accepted, rights);
    assert.equal(round.ending, undefined);
    assert.equal(taskAnswerFrom(task, round).length, left);
    assert(rights.includes(taskAnswerFrom(task, round)[0]));
    round = update(round, { kind: 'play', steps: [pickOne(rights, random)] }).round;
  }
  assert.equal(round.ending?.winner, 'first');
}

/** No grid on the way may have more than `most` stray stars. */
function isWithin(states, goal, moves, most) {
  const grid = states.at(-1);
  if (strays(grid) <= goal) return true;
  if (moves === 0 || strays(grid) > most) return false;
  return neighbours(grid).some((next) => !states.includes(next) && isWithin([...states, next], goal, moves - 1, most));
}

export function soakShiftMethod() {
  const random = seededRandom('shift method');
  const some = (count, make) => Array.from({ length: count }, make);
  const histories = {
    'boards with one gap': ONE_GAP.map((grid) => [grid]),
    'random boards': some(200, () => [randomGrid(random)]),
    'rounds of up to 300 moves near the ring': some(100, () => dithering(2 + random() * 300, random)),
    'histories with a dead end': some(50, () => withDeadEnd(random)),
  };
  for (const [what, starts] of Object.entries(histories)) {
    const lengths = starts.map(follow);
    const nudges = lengths.reduce((total, length) => total + length);
    const lost = lengths.filter((length) => length === 0).length;
    console.log(
      `${starts.length} ${what}: ${nudges} nudges agree with brute force, at most ${Math.max(...lengths)} to the ring; ${lost} had no way left`,
    );
  }
  // The lesson on repeats names its moves. The others ask for a shortest solution.
  for (const lesson of ['slide', 'wrap', 'plan']) {
    const round = shiftLesson(lesson);
    const par = fewest(round.states, 0);
    const accepted = LETTERS.filter(
      (letter) => update(round, { kind: 'play', steps: [letter] }).round.wrongTries === 0,
    );
    assert.deepEqual(
      accepted,
      LETTERS.filter((letter) => isWithin([slid(round.states[0], letter)], 0, par - 1, 9)),
    );
  }
  for (const lesson of SHIFT_LESSONS) {
    for (let seed = 0; seed < 50; seed++) checkTask(dealShiftTask(lesson, `${seed}`), random, lesson !== 'centre');
  }
  console.log(`${50 * SHIFT_LESSONS.length} shift tasks accept just the moves that brute force finds right`);
}
