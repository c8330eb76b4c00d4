import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { current } from '../../src/core/play/round.ts';
import { nextPractice } from '../../src/core/progress/course.ts';
import { dailyResults, dailyStreak } from '../../src/core/progress/daily.ts';
import { dayNumber } from '../../src/core/progress/days.ts';
import { quartoDefaults } from '../../src/core/progress/defaults.ts';
import { formatEntry } from '../../src/core/progress/entry.ts';
import { openLesson } from '../../src/core/progress/in-progress.ts';
import { parseHistory } from '../../src/core/progress/lines.ts';
import { statsOf } from '../../src/core/progress/stats.ts';
import { inOrder } from '../../src/core/progress/timeline.ts';
import { solver } from '../../src/core/quarto/engine/solver.ts';
import { formatLayout } from '../../src/core/quarto/rules/notation.ts';
import { outcomeOf } from '../../src/core/quarto/rules/outcome.ts';
import { SQUARES } from '../../src/core/quarto/rules/pieces.ts';
import { quartoExercise } from '../../src/core/quarto/teaching/puzzle.ts';
import { seededRandom } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { randomPosition } from '../support/positions.ts';

const on = (day) => `2027-01-${String(day).padStart(2, '0')}`;
const round = (day, fields) => ({
  finished: `${on(day)}T12:00:00.000Z`,
  result: 'win',
  helped: false,
  mistakes: 0,
  ...fields,
});
const shift = (day, fields) => round(day, { kind: 'shift', par: 7, length: 7, ...fields });
const game = (day, fields) => round(day, { kind: 'quarto', level: 'easy', rules: 'standard', players: 1, ...fields });
const puzzle = (day, fields) => round(day, { kind: 'puzzle', winIn: 3, rules: 'standard', ...fields });
const daily = (day, fields) => shift(day, { daily: on(day), ...fields });
const SLIP = 'E E E BTSH/E E BSRH E/E BTRS E E/E E E E';
const isPlayable = ({ slip }) => slip !== 'unreadable';
const nextTask = (entries, name, now, local = String) =>
  nextPractice(entries, { game: name, topRung: 13, isPlayable }, { now, local });

test.each([
  ['2027-01-02T00:02:00Z', 'ladder'],
  ['2027-01-02T07:59:00Z', 'ladder'],
  ['2027-01-02T08:01:00Z', 'exercise'],
])('an exercise that is failed at 15:52 in Los Angeles is due on the next day there: %s', (now, kind) => {
  const inLosAngeles = (time) => new Date(Date.parse(time) - 8 * 3_600_000).toISOString();
  const failed = puzzle(1, { exercise: SLIP, result: 'loss', finished: '2027-01-01T23:52:00Z' });
  const entries = [game(1, { slip: SLIP }), failed, puzzle(1, { ladder: true })];
  expect(nextTask(entries, 'quarto', now, inLosAngeles).kind).toBe(kind);
});

test('a wrong value in a history is refused, however many good lines came before', () => {
  const lineOf = (fields) => JSON.stringify({ format: 1, ...shift(1, fields) });
  const wrong = [{ result: 'won' }, { par: -1 }, { par: '7' }, { finished: 'today' }, { helped: undefined }];
  const read = parseHistory([...Array(9).fill({}), ...wrong, {}].map(lineOf).join('\n'));
  expect(read.map(Boolean)).toEqual([...Array(9).fill(true), ...wrong.map(() => false), true]);
});

test('days are numbered as the calendar does, through leap years', () => {
  for (let number = 10_900; number < 48_000; number += 13) {
    expect(dayNumber(new Date(number * 86_400_000).toISOString())).toBe(number);
  }
});

test.each([
  [[daily(1), daily(2), daily(3)], 3, [3, 3]],
  [[daily(1), daily(2), daily(3)], 4, [3, 3]],
  [[daily(1), daily(2), daily(3)], 5, [0, 3]],
  [[daily(1), daily(2), daily(4), puzzle(4, { daily: on(4) })], 4, [1, 2]],
  [[daily(1), daily(2, { result: 'loss' }), shift(2), daily(3)], 3, [1, 1]],
  [[daily(1), daily(3, { daily: on(2) }), daily(3)], 3, [3, 3]],
  [
    parseHistory(
      [daily(1), puzzle(2, { daily: on(2), rules: 'squares' })].map((entry) => formatEntry(entry, '', '')).join('\n'),
    ),
    2,
    [1, 1],
  ],
  [[daily(1), daily(3), daily(4, { daily: on(2) })], 4, [1, 1]],
])('a streak lives until a whole day is missed (%#)', (entries, day, [current, best]) => {
  expect(dailyStreak(entries, on(day))).toEqual({ current, best });
});

test('only the first try at a daily counts for its result', () => {
  const begun = { kind: 'daily-begun', game: 'shift', day: on(1) };
  const [lost, won] = [daily(1, { result: 'loss' }), daily(1)];
  const resultOf = (...entries) => dailyResults(entries, on(1))[0];
  expect(resultOf(daily(2))).toMatchObject({ firstTry: { kind: 'none' }, isSolved: false });
  expect(resultOf(begun, won)).toMatchObject({ firstTry: { entry: won }, isSolved: true });
  expect(resultOf(begun, lost, begun, won)).toMatchObject({ firstTry: { entry: lost }, isSolved: true });
  expect(resultOf(begun, begun, won)).toMatchObject({ firstTry: { entry: won, standing: { restarts: 1 } } });
});

test('stats count helped wins apart, by level and rules, length and par', () => {
  const entries = [
    game(1, { result: 'loss', mistakes: 3 }),
    game(1, { level: 'hard', rules: 'squares', mistakes: 1 }),
    game(2),
    game(2, { helped: true }),
    game(2, { players: 2, result: 'draw', mistakes: 9 }),
    puzzle(3, { mistakes: 1 }),
    puzzle(3),
    shift(3, { length: 10 }),
    shift(3),
    shift(3, { length: 30, helped: true }),
  ];
  expect(statsOf([...entries, { kind: 'lesson', name: 'read', skipped: true }], on(3))).toMatchObject({
    games: 10,
    quarto: [
      { level: 'easy', rules: 'standard', wins: 1, helpedWins: 1, draws: 0, losses: 1 },
      { level: null, draws: 1 },
      { level: 'hard', rules: 'squares', wins: 1 },
    ],
    puzzles: [{ winIn: 3, wins: 2, clean: 1 }],
    shift: [{ par: 7, wins: 2, helpedWins: 1, atPar: 1, meanOverPar: 1.5 }],
    mistakes: [3, 1, 0, 0],
    winStreak: 0,
    bestWinStreak: 2,
  });
});

test('the next level is proposed after three wins in a row without help', () => {
  const promotionAfter = (...games) => quartoDefaults(games.map((fields) => game(1, fields))).promotion;
  expect([promotionAfter({}, {}, {}), promotionAfter({}, {}), promotionAfter({}, { helped: true }, {})]).toEqual([
    'medium',
    undefined,
    undefined,
  ]);
});

describe('training', () => {
  const rung = (par, fields) => shift(1, { ladder: true, par, length: par, ...fields });

  test.each([
    [[], 1],
    [[rung(1), rung(2), shift(1)], 3],
    [[rung(4), rung(5, { result: 'loss' }), rung(5, { helped: true })], 4],
    [[rung(5), rung(6, { length: 9 })], 6],
    [[rung(5), rung(6, { length: 8 })], 7],
    [[rung(13)], 13],
    [[rung(99, { result: 'loss' })], 13],
    [[rung(1, { result: 'loss' })], 1],
  ])('the ladder rises after clean solves, and eases after failures (%#)', (entries, expected) => {
    expect(nextTask(entries, 'shift', on(1))).toEqual({ kind: 'ladder', rung: expected });
  });

  test('a guessed puzzle eases the ladder', () => {
    expect(nextTask([puzzle(1, { ladder: true, mistakes: 3 })], 'quarto', on(1)).rung).toBe(2);
  });

  test('a slip comes back at growing intervals, sooner after a failure, until it is learnt', () => {
    const entries = [game(1, { result: 'loss', slip: SLIP }), game(1, { slip: 'unreadable' })];
    const days = [];
    for (let day = 1; day <= 31; day++) {
      if (nextTask(entries, 'quarto', on(day)).kind !== 'exercise') continue;
      entries.push(puzzle(day, { exercise: SLIP, helped: days.length === 1 }), puzzle(day));
      days.push(day);
    }
    expect(days).toEqual([1, 4, 5, 8, 15]);
  });

  test('an exercise is the same position in another guise each time', () => {
    const slip = randomPosition(8, seededRandom('slip'), SQUARES);
    const guises = [0, 1, 2, 3, 4, 5, 6].map((tries) =>
      current(unwrap(quartoExercise(formatLayout(slip), SQUARES, tries))),
    );
    expect(new Set([slip, ...guises].map(formatLayout)).size).toBe(8);
    for (const guise of guises) expect(outcomeOf(solver.solve(guise))).toEqual(outcomeOf(solver.solve(slip)));
  });
});

describe('a history that was split and joined again', () => {
  const stamped = (entry, index) => {
    const time = new Date(Date.UTC(2027, 0, 1, 7 * index)).toISOString();
    const day = time.slice(0, 10);
    if (entry.kind === 'daily-begun') return { ...entry, day, at: time };
    return { ...entry, finished: time, daily: entry.daily && day };
  };
  const kinds = [game(1), game(1, { result: 'loss', mistakes: 2 }), puzzle(1), daily(1), shift(1, { length: 9 })];
  const entry = fc.constantFrom(...kinds, { kind: 'daily-begun', game: 'shift' });
  const machines = fc.subarray([0, 1, 2], { minLength: 1 });

  test('gives the same statistics, in any order of its parts', () => {
    const order = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
    const isSame = fc.property(fc.array(fc.tuple(entry, machines), { maxLength: 30 }), order, (lines, joined) => {
      const whole = lines.map(([one], index) => stamped(one, index));
      const parts = joined.flatMap((machine) => whole.filter((_, index) => lines[index][1].includes(machine)));
      expect(inOrder(parts)).toEqual(whole);
      expect(statsOf(inOrder(parts), on(9))).toEqual(statsOf(whole, on(9)));
    });
    fc.assert(isSame, { seed: 1 });
  });

  test('keeps one try one try, also where version 1.1 wrote no time', () => {
    const begun = { kind: 'daily-begun', game: 'shift', day: on(2) };
    const restartsIn = (...entries) => dailyResults(inOrder(entries), on(2))[0].firstTry.standing.restarts;
    expect(restartsIn(shift(1), begun, daily(2), shift(1), begun, daily(2))).toBe(0);
    expect(restartsIn(begun, daily(2), shift(3), begun, daily(2))).toBe(0);
    expect(restartsIn(shift(3), begun, begun, daily(2, { finished: `${on(3)}T13:00:00.000Z` }))).toBe(1);
  });
});

test("a lesson goes on after its own tasks, and not after another lesson's", () => {
  const task = (lesson) => ({ kind: 'task', lesson, rules: 'standard', seed: 's', missed: false, solved: true });
  expect(openLesson([{ kind: 'lesson-begun', name: 'carry' }, task('close'), task('carry')]).tasksDone).toBe(1);
});
