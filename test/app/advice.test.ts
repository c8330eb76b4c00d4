/** What the progress page advises. */

import { expect, test } from 'vitest';
import { adviceFrom, advicePage } from '../../src/app/progress/advice.ts';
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
  expect(trendsOf(games(results))[0]?.change.verdict).toBe(verdict);
});

const CALENDAR = { now: '2027-01-31T12:00:00Z', local: (time) => time };
const pageOf = async (entries) => advicePage(await adviceFrom(entries, CALENDAR), entries);

test('switching the guide on is no improvement, and nothing is said of a trend until there is one', async () => {
  const entries = [...games('lllll'), ...games('wwwww', { helped: true }), ...games('lllllwwwww', { level: 'easy' })];
  expect((await pageOf(entries)).at(-1).lines.filter((line) => line.startsWith('Against'))).toEqual([
    'Against easy you scored 5 in your last 5 games, and 0 in the 5 before. You are improving.',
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

test('a course counts the lessons that were done, and not those that were skipped', async () => {
  const lessons = [true, false].map((skipped, index) => ({ kind: 'lesson', name: ['slide', 'wrap'][index], skipped }));
  expect((await pageOf(lessons))[1].rows).toMatchObject([
    { done: 1, all: 10 },
    { done: 0, all: 12 },
  ]);
});

const solved = Array(7).fill(game({ kind: 'shift', result: 'win', par: 3, length: 3 }));

test.each([
  ['nothing', [], 'slide'],
  ['solved boards', solved, 'close'],
  ['a lesson that a review has named', [...breaking('block', 'follow'), ...solved], 'follow'],
  [
    'that lesson since',
    [...breaking('follow'), { kind: 'lesson', name: 'follow', skipped: false }, ...solved],
    'close',
  ],
  ['a slip on the rules, and no win', breaking('safe'), 'safe'],
  ['the same after a win', [...games('w'), ...breaking('safe', 'safe')], 'block'],
])('after %s, the lesson to take is the one that play points to', async (_, entries, name) => {
  const { lesson, lines } = await adviceFrom(entries, CALENDAR);
  expect([lesson.name, lines.length]).toEqual([name, 1]);
});

test.each([
  ['1', /Exercise: you once/],
  ['2', /Lesson 5 of 12/],
])('one key opens the exercise that is due, or the lesson (%s)', async (key, shown) => {
  const slip = 'BTSH BSRS BTRH E/E E E E/E E E E/E E E E BSSS';
  const app = inMemory([key], { entries: [game({ rule: 'block', slip }), game({ rule: 'block', slip })] });
  await showProgress(app.ports);
  expect(JSON.stringify(app.views)).toContain('broke most is \\"Block a line\\", in 2 of your last 2 games');
  expect(JSON.stringify(app.views)).not.toContain('Your last review named');
  expect(JSON.stringify(app.views)).toMatch(shown);
});
