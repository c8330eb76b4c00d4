import { expect, test } from 'vitest';
import { readDay } from '../../src/core/typing/day.ts';
import { atKeyboard, converse } from '../support/dialogue.ts';

const TODAY = '2027-03-01';

test.each([
  ['today', TODAY],
  ['Yesterday', '2027-02-28'],
  ['14', '2027-02-14'],
  ['3rd', '2027-02-03'],
  ...[
    '3 Feb',
    'feb 3',
    'February 3rd, 2027',
    'Wednesday 3 February',
    '3rd of Feb',
    '3feb',
    '2027/2/3',
    '2027-02-03',
    '2027.2.3',
    '20270203',
  ].map((typed) => [typed, '2027-02-03']),
  ['24 Dec', '2026-12-24'],
  ['14/2', '2027-02-14'],
  ['2/14/2025', '2025-02-14'],
  ['2.2.', '2027-02-02'],
])('with February in sight, %j is %s', (typed, day) => {
  expect(readDay(typed, TODAY, '2027-02-10')).toEqual({ ok: true, value: day });
});

test.each([
  ['3/2', 'may be 3 February or 2 March'],
  ['3.2.2027', 'may be 3 February or 2 March'],
  ['3/2/27', 'which number is the year'],
  ['30 Feb', 'not a day of the calendar'],
  ['2027-13-01', 'not a day of the calendar'],
  ['tomorrow', 'has not come yet'],
  ['14', 'has not come yet'],
  ['1999-12-31', 'begin on 2000-01-01'],
])('%j is refused: %s', (typed, cause) => {
  expect(readDay(typed, TODAY).error).toContain(cause);
});

test.each(['', 'shift', 'win in 3', '2027'])('%j is no date', (typed) => expect(readDay(typed, TODAY)).toBeUndefined());

test('the page and the command take the same days', async () => {
  expect((await atKeyboard('daily', ['3 Jan', '14', 'yesterday'])).out).toMatch(
    /Sunday 3 January.*Thursday 14 January.*Saturday 30 January/s,
  );
  expect((await atKeyboard('daily 3 Jan', [])).out).toContain('Sunday 3 January:');
  expect((await converse('daily yesterday')).out).toContain('daily shift puzzle of 2027-01-30');
  expect(await converse('daily 3/2')).toMatchObject({
    status: 2,
    out: '',
    err: expect.stringContaining('may be 3 February'),
  });
});
