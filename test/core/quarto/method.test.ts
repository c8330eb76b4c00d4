import { describe, expect, test } from 'vitest';
import {
  describePickPreview,
  describePlacementPreview,
  describeThreat,
} from '../../../src/app/quarto/preview-words.ts';
import { describePieceNudge, explainTask } from '../../../src/app/quarto/rule-words.ts';
import { liveThreats, threatsOf } from '../../../src/core/quarto/board.ts';
import { isMistake, judge } from '../../../src/core/quarto/coach/judge.ts';
import { brokenRule } from '../../../src/core/quarto/method/broken.ts';
import { chooseByRules } from '../../../src/core/quarto/method/choice.ts';
import { PIECE_LESSONS } from '../../../src/core/quarto/method/course.ts';
import { dealPieceTask } from '../../../src/core/quarto/method/tasks.ts';
import { formatStep, parseLayout } from '../../../src/core/quarto/notation.ts';
import { SQUARES, STANDARD } from '../../../src/core/quarto/rules.ts';
import { isPick, legalSteps, stateAfter } from '../../../src/core/quarto/state.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { checkNudge, randomState } from '../../support/piece-method.ts';
import { unwrap } from '../../support/positions.ts';

const stateOf = (text) => ({ ...unwrap(parseLayout(text, STANDARD)), seat: 'first' });
const BLACK_ROW = 'BTSH BSRS BSSS E/EEEE/E WTRH E E/EEEE';
const CROSSING = 'BTSH BSRS BSSS E/E E E WSRH/E E E WSSS/EEEE';

test.each([
  ['block', 'BSSH E BSSS WTRS/WTRH BTRS E BTRH/E E E WSSS/BTSS E E BSRH WSSH', '12'],
  ['spoil', 'E BTSH E E/EEEE/EEEE/EEEE WSRS', '00 03 11 21'],
  ['count', 'BTRH E WTSH E/BTRS E E BSSS/E E WSRH WSSS/WTSS E E WTRS WSSH', '20 31'],
])('the rule %s in %s chooses %s', (lesson, text, expected) => {
  const { best } = chooseByRules(stateOf(text), [lesson]);
  expect(best.map(({ step }) => formatStep(step)).join(' ')).toBe(expected);
});

describe.each([STANDARD, SQUARES])('under the $name rules', (rules) => {
  test.each(PIECE_LESSONS)('the example of %s has a right answer, and a wrong obvious step', (lesson) => {
    const task = dealPieceTask(lesson, rules, 'example');
    const start = { ...task.start, seat: 'first' };
    const end = task.answer.reduce((state, step) => {
      expect(isMistake(judge(state, step))).toBe(false);
      return stateAfter(state, step);
    }, start);
    expect(end.seat).toBe('second');
    expect(isMistake(judge(start, task.obvious[0]))).toBe(true);
    expect(task.lines).not.toEqual([]);
    expect(explainTask(lesson, task).join(' ')).toMatch(/^(Place it at \d \d|Give [A-Z]{4})\. [ -~]+\.$/);
  });

  test('a nudge keeps the value, marks its step, and gives it away only at the third time', () => {
    const random = seededRandom('nudges');
    const grounds = new Set();
    for (let count = 0; count < 120; count++) {
      const state = randomState(10 + (count % 4), random, rules);
      const nudge = checkNudge(state);
      const [what, where, move] = describePieceNudge(state, nudge);
      const { step, rule, pieces } = nudge;
      if (isPick(step)) expect(pieces).toContain(step);
      expect(what).not.toMatch(/\d|[A-Z]{4}/);
      expect(where).toMatch(/^Look at \w/);
      expect(move).toContain(isPick(step) ? `Give ${step}.` : `Place it at ${step.join(' ')}.`);
      grounds.add(rule);
    }
    expect([...grounds]).toEqual(expect.arrayContaining(['complete', 'block', 'fork', 'calculation']));
  });
});

test('a seed deals the same task again, and another seed another', () => {
  const [one, again, other] = ['a', 'a', 'b'].map((seed) => dealPieceTask('count', STANDARD, seed));
  expect(again).toEqual(one);
  expect(other).not.toEqual(one);
});

test.each([
  [`${BLACK_ROW} BTRS`, [3, 3], 'complete'],
  [BLACK_ROW, 'BTRS', 'safe'],
  ['BSSH E BSSS WTRS/WTRH BTRS E BTRH/E E E WSSS/BTSS E E BSRH WSSH', [2, 0], 'block'],
  ['BTRS WSRH E E/WTRS E E WTSS/WSSH E BTSH E/BTSS BSRH E E', 'BSRS', 'ahead'],
  ['E WSSH E WSSS/E E BTSS BSSH/BTSH E E BSRH/WTRH E BSSS WTSH WTSS', [3, 1], 'fork'],
])('in %s, the mistake %j breaks the rule %s', (text, step, rule) => {
  expect(brokenRule(stateOf(text), step)).toBe(rule);
});

test('a rule of thumb is blamed only where the method would have done better', () => {
  const random = seededRandom('mistakes');
  const blamed = new Set();
  for (let count = 0; count < 80; count++) {
    const state = randomState(9, random, STANDARD);
    for (const step of legalSteps(state).filter((one) => isMistake(judge(state, one)))) {
      const rule = brokenRule(state, step);
      blamed.add(rule);
      if (!['spoil', 'count'].includes(rule)) continue;
      const { best } = chooseByRules(state, PIECE_LESSONS);
      expect(best.filter((option) => isMistake(judge(state, option.step)))).toEqual([]);
    }
  }
  expect([...blamed]).toEqual(expect.arrayContaining(['count', undefined]));
});

test.each([
  [`${CROSSING} BTRS`, [0, 3], 'At 0 3 it completes row 0, and wins.'],
  [`${CROSSING} WTRS`, [0, 3], 'At 0 3 it blocks row 0, but opens column 3 to white pieces.'],
  [`${CROSSING} WTRS`, [3, 3], 'At 3 3 it leaves you no safe piece to give, which loses.'],
  [`${CROSSING} WTRS`, [3, 0], 'At 3 0 it neither blocks nor opens a line, and leaves 5 safe pieces to give.'],
  [CROSSING, 'BTRS', 'BTRS loses at once: it is black, so it completes row 0.'],
  [CROSSING, 'WTRS', 'WTRS is safe to give: it completes no line.'],
])('in %s, the preview of %j is "%s"', (text, step, expected) => {
  const preview = isPick(step) ? describePickPreview : describePlacementPreview;
  expect(preview(stateOf(text), step)).toBe(expected);
});

test('a threat is named with what completes it', () => {
  expect(liveThreats(stateOf(BLACK_ROW)).map(describeThreat)).toEqual([
    'Row 0 has three black pieces, so any black piece wins there.',
  ]);
});

test('the rules apply in the order that the lessons teach, so counting never overrules looking ahead', () => {
  const random = seededRandom('order');
  const chosen = (state, lessons) => chooseByRules(state, lessons).best.map(({ step }) => formatStep(step));
  const conflicts = Array.from({ length: 300 }, () => randomState(9, random, STANDARD)).filter(
    (state) =>
      state.piece &&
      threatsOf(state).length === 0 &&
      !chosen(state, ['block', 'count']).some((step) => chosen(state, ['block', 'ahead']).includes(step)),
  );
  expect(conflicts.length).toBeGreaterThan(0);
  for (const state of conflicts) {
    expect(chosen(state, ['block', 'ahead'])).toEqual(
      expect.arrayContaining(chosen(state, ['block', 'ahead', 'count'])),
    );
  }
  const { siftings } = chooseByRules(conflicts[0], PIECE_LESSONS);
  expect(siftings.map(({ rule }) => rule).join(' ')).toBe('safe block fork ahead count spoil spoil');
});
