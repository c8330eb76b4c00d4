import { expect, test } from 'vitest';
import { describeShiftNudge, explainShiftTask, SHIFT_LESSON_WORDS } from '../../../src/app/shift/lesson-words.ts';
import { current } from '../../../src/core/play/round.ts';
import { update } from '../../../src/core/play/update.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { unwrap } from '../../../src/core/result.ts';
import { SHIFT_MOVES, SOLVED, shifted } from '../../../src/core/shift/grid.ts';
import { SHIFT_LESSONS } from '../../../src/core/shift/method/lessons.ts';
import { closingWays, shiftNudge } from '../../../src/core/shift/method/nudge.ts';
import { after, gainOf, gridsAlong } from '../../../src/core/shift/method/ring.ts';
import { shortestPlans } from '../../../src/core/shift/method/rules.ts';
import { dealShiftTask, taskAnswerFrom } from '../../../src/core/shift/method/tasks.ts';
import { parseGrid } from '../../../src/core/shift/notation.ts';
import { judgeByMethod } from '../../../src/core/shift/review.ts';
import { shortestSolution } from '../../../src/core/shift/solver.ts';
import { playShiftPupil, randomGrid } from '../../support/shift-pupil.ts';

const grid = (text) => unwrap(parseGrid(text));
const played = (round, steps) => update(round, { kind: 'play', steps }).round;
const history = (start, letters) => [start, ...gridsAlong(start, [...letters])];
const neighbours = (one) => SHIFT_MOVES.map((move) => shifted(one, move)).filter((other) => other !== one);

const BOARDS = {
  close: grid('*.***/*...*/*...*/**..*/*****'),
  carry: grid('**.**/*...*/*...*/**..*/*****'),
  open: grid('*****/..*.*/*...*/*...*/*****'),
  across: grid('**.**/*.*.*/*...*/*...*/*****'),
  centre: grid('**.**/*...*/*.*.*/*...*/*****'),
};

test.each([
  ['close', ['w']],
  ['carry', ['aw']],
  ['open', ['yBY']],
  ['across', ['awEX', 'AyeX']],
  ['centre', ['xeWAx', 'xEYax']],
])('the rule %s closes its last gap in the fewest moves', (rule, ways) => {
  const plans = shortestPlans([BOARDS[rule]]);
  expect(plans.map((plan) => [plan.rule, plan.moves.join('')])).toEqual(ways.map((way) => [rule, way]));
  expect(shortestSolution(BOARDS[rule])).toHaveLength(ways[0].length);
});

test('the pupil solves boards without a repeat, and needs the last lesson once it slips', () => {
  const random = seededRandom('pupil');
  const grids = Array.from({ length: 25 }, () => randomGrid(random));
  const solves = (lessons, slipRate) => grids.every((one) => playShiftPupil(one, lessons, random, slipRate).isSolved);
  expect(solves(SHIFT_LESSONS, 0)).toBe(true);
  expect(solves(SHIFT_LESSONS, 0.2)).toBe(true);
  expect(solves(SHIFT_LESSONS.slice(0, -1), 0.2)).toBe(false);
});

test.each(SHIFT_LESSONS)('a task of %s turns down the obvious move, and is won by its answer', (lesson) => {
  for (const seed of ['example', '1', '2']) {
    const task = dealShiftTask(lesson, seed);
    const { round, answer, obvious } = task;
    expect(played(round, [obvious])).toMatchObject({ steps: round.steps, wrongTries: 1 });
    expect(played(round, answer)).toMatchObject({ ending: { winner: 'first' }, wrongTries: 0 });
    expect(played(round, answer.slice(0, -1)).ending).toBeUndefined();
    expect(taskAnswerFrom(task, played(round, answer.slice(0, 1)))).toEqual(answer.slice(1));
    if (lesson !== 'centre') expect(shiftNudge(round.states).moves).toHaveLength(answer.length);
    expect(explainShiftTask(lesson, task)).toHaveLength(answer.length);
  }
});

test('the lessons on the last gap have many boards', () => {
  const boardsOf = (lesson) =>
    new Set(Array.from({ length: 24 }, (_, seed) => dealShiftTask(lesson, `${seed}`).round.states[0])).size;
  expect(boardsOf('centre')).toBeGreaterThan(4);
  expect(boardsOf('across')).toBeGreaterThan(12);
});

test('a task accepts a right way that no lesson teaches', () => {
  const untaught = ['1', '2', '3', '4', '5', '6'].flatMap((seed) => {
    const { round, answer } = dealShiftTask('across', seed);
    const taught = shortestPlans(round.states).map(({ moves }) => moves.join());
    return [...closingWays(round.states, answer.length)]
      .filter((way) => !taught.includes(way.join()))
      .map((way) => played(round, way));
  });
  expect(untaught).not.toEqual([]);
  for (const round of untaught) expect(round).toMatchObject({ ending: { winner: 'first' }, wrongTries: 0 });
});

test('in a task on repeats the obvious move repeats, and a restart leads through the move that was made', () => {
  const task = dealShiftTask('fresh', 'example');
  expect(shifted(current(task.round), task.obvious)).toBe(task.round.states[0]);
  const { round } = update(task.round, { kind: 'restart' });
  expect(played(round, taskAnswerFrom(task, round)).ending).toMatchObject({ winner: 'first' });
});

test('a nudge says what to look for, where, and the move', () => {
  const nudge = shiftNudge([BOARDS.carry]);
  expect(nudge).toMatchObject({ rule: 'carry', moves: ['a', 'w'] });
  const [what, where, move] = describeShiftNudge(nudge);
  expect(what).toContain('in 2 moves');
  expect(where).toMatch(/gap in row a, column x.*star.*row d, column w/);
  expect(move).toBe('The move a slides row a left: a gap moves to the top end of column w.');
});

test('a nudge follows the search where that is quicker than the rules', () => {
  const start = grid('*.***/*...*/*.*.*/*...*/*****');
  const nudge = shiftNudge([start]);
  expect(shortestPlans([start])[0].moves).toHaveLength(6);
  expect(nudge.moves).toHaveLength(5);
  expect(describeShiftNudge(nudge)[0]).toContain('needs calculation');
});

test('a nudge takes the nearest gain, also where a shortest solution does not', () => {
  const start = grid('*****/.**.*/....*/*...*/*****');
  expect(gainOf(start, shortestSolution(start).slice(0, 2))).toBe(0);
  expect(shiftNudge([start]).moves).toEqual(['b', 'b']);
});

test('a nudge passes up a gain from which every move repeats', () => {
  const trap = BOARDS.across;
  const start = shifted(trap, 'c');
  const states = [...neighbours(trap).filter((wall) => wall !== start), start];
  expect(after(start, shiftNudge([start]).moves)).toBe(trap);
  expect(after(start, shiftNudge(states).moves)).not.toBe(trap);
  expect(shiftNudge([...neighbours(SOLVED), start])).toBeUndefined();
});

test('following nudges wins without a repeat, also where they take a star off the ring', () => {
  for (const start of [grid('.****/*...*/*.*.*/*...*/*****'), BOARDS.open, randomGrid(seededRandom('nudges'))]) {
    const states = [start];
    while (states.at(-1) !== SOLVED) {
      const next = shifted(states.at(-1), shiftNudge(states).moves[0]);
      expect(states).not.toContain(next);
      states.push(next);
    }
  }
});

test.each([
  ['close', '', 'b', 'close'],
  ['close', '', 'w', undefined],
  ['close', '', 'e', 'fresh'],
  ['close', 'a', 'A', 'fresh'],
  ['carry', '', 'A', 'carry'],
  ['open', '', 'y', undefined],
  ['open', '', 'b', 'open'],
  ['across', '', 'X', 'across'],
  ['centre', '', 'X', 'centre'],
])('on the board of %s, after "%s", the move %s breaks %s', (board, letters, move, lesson) => {
  expect(judgeByMethod(history(BOARDS[board], letters), move).rule).toBe(lesson);
});

test('a move that no lesson teaches breaks no rule if it does as well', () => {
  expect(judgeByMethod([grid('*****/*.**./....*/*...*/*****')], 'B').rule).toBeUndefined();
});

test('the lessons are short, and in ASCII', () => {
  for (const words of Object.values(SHIFT_LESSON_WORDS)) {
    expect(words.teaching.length).toBeLessThanOrEqual(280);
    expect(Object.values(words).join(' ')).toMatch(/^[ -~]+$/);
  }
});
