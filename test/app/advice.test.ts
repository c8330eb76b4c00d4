/** What the progress page advises. */

import { expect, test } from 'vitest';
import { describeAdvice } from '../../src/app/progress/advice.ts';
import { showProgress } from '../../src/app/progress/page.ts';
import { mostBrokenRule, trendsOf } from '../../src/core/progress/advice.ts';
import { inMemory } from '../support/app.ts';

const RESULTS = { w: 'win', d: 'draw', l: 'loss' };
const game = (fields) => ({
  kind: 'quarto',
  finished: '2027-01-30T12:00:00Z',
  level: 'hard',
  rules: 'standard',
  players: 1,
  result: 'loss',
  helped: false,
  mistakes: 1,
  ...fields,
});
const games = (results, fields) => [...results].map((letter) => game({ result: RESULTS[letter], ...fields }));
const breaking = (...rules) => rules.map((rule) => game({ rule }));

test.each([
  ['llllwwwww', undefined],
  ['lllllwwwww', 'better'],
  ['wwwwwdllll', 'worse'],
  ['lwlwlwlwww', 'unclear'],
  ['llllllllll', 'unclear'],
  [`${'l'.repeat(30)}${'w'.repeat(20)}`, 'unclear'],
])('the results %s show the trend %s', (results, verdict) => {
  expect(trendsOf(games(results))[0].change?.verdict).toBe(verdict);
});

test('switching the guide on is no improvement, and each level has its own trend', () => {
  const entries = [...games('lllll'), ...games('wwwww', { helped: true }), ...games('lllllwwwww', { level: 'easy' })];
  expect(describeAdvice(entries).filter((line) => line.startsWith('Against'))).toEqual([
    'Against easy you scored 5 in your last 5 games, and 0 in the 5 before. You are improving.',
    'Against hard, with help, you have 5 games, and a trend needs 10.',
  ]);
});

test.each([
  [breaking('block'), undefined],
  [breaking('block', 'spoil', 'spoil', 'block', 'spoil'), 'spoil'],
  [breaking('block', 'spoil', 'spoil', 'block'), 'block'],
  [[...breaking('block', 'block', 'block'), ...games('w'.repeat(19))], undefined],
])('the rule to learn is the one that was broken most in recent games (%#)', (entries, rule) => {
  expect(mostBrokenRule(entries)?.rule).toBe(rule);
});

test('a course counts the lessons that were done, and not those that were skipped', () => {
  const lessons = [true, false].map((skipped, index) => ({ kind: 'lesson', name: ['slide', 'wrap'][index], skipped }));
  expect(describeAdvice(lessons)[0]).toMatch(/^In the shift puzzle you have done 1 of 10 lessons. Next is/);
});

test.each([
  ['1', /Lesson 5 of 12/],
  ['2', /Exercise/],
])('one key opens the lesson on that rule, or its exercises (%s)', async (key, shown) => {
  const slip = 'BTSH BSRS BTRH E/E E E E/E E E E/E E E E BSSS';
  const app = inMemory([key], { entries: [game({ rule: 'block', slip }), game({ rule: 'block', slip })] });
  await showProgress(app.ports);
  expect(JSON.stringify(app.views)).toContain('broke most is \\"Block a line\\", in 2 of your last 2 games');
  expect(JSON.stringify(app.views)).toMatch(shown);
});
