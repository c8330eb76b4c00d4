import { expect, test } from 'vitest';
import { statsOf } from '../../src/core/progress/stats.ts';
import { averageOf, bestAverageOf } from '../../src/core/progress/times.ts';

const seconds = (...all) => all.map((time) => time && 1000 * time);

test.each([
  [seconds(10, 12, 20, 9, 14), 12_000],
  [seconds(10, 12, null, 9, 14), 12_000],
  [seconds(10, null, null, 9, 14), null],
  [seconds(10, 12, 9, 14), null],
  [seconds(99, 99, 5, 5, 5, 5, 5), 5000],
  [seconds(1, 10, 10.1, 10.1, 50), 10_100],
  [[0, 0, 0, 100, 200], 0],
])('the latest average of five of %j is %j', (attempts, average) => {
  expect(averageOf(attempts, 5)).toBe(average);
});

test('an average of twelve drops one best and one worst, and the best average may be an early one', () => {
  const attempts = seconds(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, null);
  expect([averageOf(attempts, 12), bestAverageOf(attempts)]).toEqual([6500, 3000]);
});

test('stats has the times that count, by par and by length, and never an old ms', () => {
  const won = { finished: '2027-01-01T00:00:00Z', result: 'win', helped: false, mistakes: 0, timed: true };
  const shift = (time, more) => ({ ...won, kind: 'shift', par: 5, length: 6, mistakes: 1, time, ...more });
  const puzzle = (time, more) => ({ ...won, kind: 'puzzle', rules: 'standard', winIn: 2, time, ...more });
  const entries = [
    ...[9199, 14_000, 14_200, 14_400].map((time) => shift(time)),
    shift(100, { helped: true }),
    shift(100, { timed: undefined }),
    shift(undefined, { timed: undefined, ms: 100 }),
    shift(100, { par: 3, result: 'loss' }),
    puzzle(30_000),
    puzzle(100, { mistakes: 1 }),
  ];
  const { times, puzzleTimes } = statsOf(entries, '2027-01-02');
  expect(JSON.stringify(times)).toBe('[{"par":5,"best":9100,"average5":14200,"average12":null}]');
  expect(puzzleTimes).toEqual([{ winIn: 2, best: 30_000, average5: null, average12: null }]);
});
