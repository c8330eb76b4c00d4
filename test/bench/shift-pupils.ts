import { pickOne, seededRandom } from '../../src/core/random.ts';
import { SHIFT_MOVES, SOLVED, shifted } from '../../src/core/shift/grid.ts';
import { SHIFT_LESSONS } from '../../src/core/shift/method/lessons.ts';
import { shiftNudge } from '../../src/core/shift/method/nudge.ts';
import { eachOf, gapCount, INSIDE, RING } from '../../src/core/shift/method/ring.ts';
import { dealShiftTask } from '../../src/core/shift/method/tasks.ts';
import { judgeByMethod } from '../../src/core/shift/review.ts';
import { gridsOfPar, shortestSolution } from '../../src/core/shift/solver.ts';
import { finish } from '../../src/core/work.ts';
import { playShiftPupil, randomGrid } from '../support/shift-pupil.ts';
import { report, spread, timed } from './measure.ts';

const SLIP_RATE = 0.1;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function score(boards, lessons, slipRate = 0) {
  const games = boards.map(({ grid, par }) => ({
    par,
    ...playShiftPupil(grid, lessons, seededRandom(`${grid}`), slipRate),
  }));
  const solved = games.filter((game) => game.isSolved);
  const moves = solved.map((game) => game.moves);
  const ratio = sum(moves) / sum(solved.map((game) => game.par));
  const lengths = `${(sum(moves) / solved.length).toFixed(2)} moves, ${ratio.toFixed(2)} x par, at most ${Math.max(...moves)}`;
  return {
    ratio,
    isAllSolved: solved.length === games.length,
    text: `${solved.length} of ${games.length} solved; ${lengths}`,
  };
}

function benchLessons(boards) {
  const whole = score(boards, SHIFT_LESSONS);
  report('shift pupil: every lesson', whole.text, 'all, in 2 x par', whole.isAllSolved && whole.ratio <= 2);
  for (const par of new Set(boards.map((board) => board.par).sort((one, other) => one - other))) {
    const ofPar = boards.filter((board) => board.par === par);
    report(`shift pupil: par ${par}`, score(ofPar, SHIFT_LESSONS).text);
  }
  const without = (lesson) => SHIFT_LESSONS.filter((other) => other !== lesson);
  for (const lesson of SHIFT_LESSONS) report(`shift pupil: without ${lesson}`, score(boards, without(lesson)).text);
  report('shift pupil: 1 slip in 10', score(boards, SHIFT_LESSONS, SLIP_RATE).text);
  report('shift pupil: 1 slip in 10, without fresh', score(boards, without('fresh'), SLIP_RATE).text);
}

function reportTimes(what, times) {
  report(what, spread(times), '300 ms', Math.max(...times) < 300);
}

function followNudges(what, grids) {
  const asked = [];
  for (const grid of grids) {
    const states = [grid];
    while (states.at(-1) !== SOLVED) {
      asked.push(timed(() => shiftNudge(states)));
      states.push(shifted(states.at(-1), asked.at(-1).value.moves[0]));
    }
  }
  const times = asked.map(({ ms }) => ms);
  reportTimes(`shift nudge: following it on ${what}`, times);
  const byRule = asked.filter(({ value }) => value.rule !== 'calculation').length / asked.length;
  report(
    '  moves a board; nudges that name a rule',
    `${(asked.length / grids.length).toFixed(2)}; ${Math.round(100 * byRule)}%`,
  );
}

/** All but two of the grids with one gap have been seen, so the search goes as deep as it ever does. */
function walledHistory(random) {
  const oneGap = eachOf(RING).flatMap((gap) => eachOf(INSIDE).map((star) => RING ^ gap ^ star));
  const open = [shifted(SOLVED, 'b'), pickOne(oneGap, random)];
  let grid = randomGrid(random);
  while (gapCount(grid) !== 2) grid = randomGrid(random);
  return [...oneGap.filter((other) => !open.includes(other)), grid];
}

function longHistory(length, random) {
  const seen = new Set([SOLVED]);
  for (let grid = randomGrid(random); seen.size <= length; seen.add(grid)) {
    const fresh = SHIFT_MOVES.map((move) => shifted(grid, move)).filter((next) => !seen.has(next));
    grid = pickOne(fresh, random);
  }
  return [...seen].slice(1);
}

function benchWaits(boards, random) {
  const hardest = finish(gridsOfPar(13));
  const some = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const nudgeTime = (states) => timed(() => shiftNudge(states)).ms;
  followNudges(
    '200 random boards',
    some(200, (index) => boards[index].grid),
  );
  followNudges(
    '50 boards of par 13',
    some(50, () => pickOne(hardest, random)),
  );
  reportTimes(
    'shift nudge: 50 walled-in histories',
    some(50, () => nudgeTime(walledHistory(random))),
  );
  reportTimes(
    'shift nudge: after 100,000 moves',
    some(10, () => nudgeTime(longHistory(100_000, random))),
  );
  for (const lesson of SHIFT_LESSONS) {
    reportTimes(
      `shift tasks: dealing 200 of ${lesson}`,
      some(200, (seed) => timed(() => dealShiftTask(lesson, `${seed}`)).ms),
    );
  }
  const round = longHistory(1001, random);
  const moveAt = (index) => SHIFT_MOVES.find((move) => shifted(round[index], move) === round[index + 1]);
  const { ms } = timed(() => some(1000, (index) => judgeByMethod(round.slice(0, index + 1), moveAt(index))));
  report('shift review: the broken rules of 1,000 moves', `${ms.toFixed(0)} ms`);
}

export function benchShiftPupils() {
  const random = seededRandom('pupils');
  const grids = Array.from({ length: 1000 }, () => randomGrid(random));
  const boards = grids.map((grid) => ({ grid, par: shortestSolution(grid).length }));
  benchLessons(boards);
  benchWaits(boards, random);
}
