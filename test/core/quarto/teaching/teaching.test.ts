import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describePreview, describeThreat } from '../../../../src/app/quarto/help/phrases.ts';
import { bestStep, isMistake, judge } from '../../../../src/core/quarto/analysis/judge.ts';
import { threatsNeeded } from '../../../../src/core/quarto/analysis/proof.ts';
import { StepFacts } from '../../../../src/core/quarto/method/facts.ts';
import { PIECE_LESSONS } from '../../../../src/core/quarto/method/lessons.ts';
import { decide, reasonOf, WHOLE_METHOD } from '../../../../src/core/quarto/method/method.ts';
import { liveThreats } from '../../../../src/core/quarto/rules/board.ts';
import { storedRound } from '../../../../src/core/quarto/rules/game.ts';
import { formatStep, parseLayout } from '../../../../src/core/quarto/rules/notation.ts';
import { SQUARES, STANDARD } from '../../../../src/core/quarto/rules/pieces.ts';
import { isPick, legalSteps, stateAfter } from '../../../../src/core/quarto/rules/state.ts';
import { brokenRule, losingBreach } from '../../../../src/core/quarto/teaching/mistakes.ts';
import { pieceNudge } from '../../../../src/core/quarto/teaching/nudge.ts';
import { LOOKS_OF_RUNGS } from '../../../../src/core/quarto/teaching/practice.ts';
import { dealPieceTask } from '../../../../src/core/quarto/teaching/tasks.ts';
import { seededRandom } from '../../../../src/core/random.ts';
import { unwrap } from '../../../../src/core/result.ts';
import { finish } from '../../../../src/core/work.ts';
import { checkNudge, checkPractice, checkTask, randomState, textsOf } from '../../../support/piece-method.ts';
import { play, randomPosition, SETTINGS } from '../../../support/positions.ts';

const stateOf = (text) => ({ ...unwrap(parseLayout(text, STANDARD)), seat: 'first' });
const BLACK_ROW = 'BTSH BSRS BSSS E/EEEE/E WTRH E E/EEEE';
const CROSSING = 'BTSH BSRS BSSS E/E E E WSRH/E E E WSSS/EEEE';

const TWO_LINES = 'E WSSH E WSSS/E E BTSS BSSH/BTSH E E BSRH/WTRH E BSSS WTSH WTSS';
const MISCOUNT = 'E E E BSSS/BSRH WSRH E E/BTRH BTSH WTSH WSRS/WSSS BTRS E E WTRH';
const UNCHECKED = 'E BSSH E BSSS/E BSRH E WSRH/WSRS E BTSH BTRH/WTSS WTSH E BSRS';
const turnOf = (text, lessons = PIECE_LESSONS) =>
  decide(stateOf(text), { ...WHOLE_METHOD, lessons })
    .steps.map(formatStep)
    .join(' ');

test.each([
  ['block', 'BSSH E BSSS WTRS/WTRH BTRS E BTRH/E E E WSSS/BTSS E E BSRH WSSH', '12 WTSS'],
  ['spoil', 'BTSH BTRS E WSSH/WTRS E BTRH WSRH/E E WTRH WTSH/E E E BSRS BSSH', '20 BTSS'],
  ['ahead', UNCHECKED, 'WTRS'],
  ['count', 'WTRH BSRS WSRH E/E E WTSH BTRH/BSSS E BTSS WSRS/E WSSH BSSH E BTSH', '03 BSRH'],
  ['fork', TWO_LINES, '02 BTRH'],
  ['fork', 'WTSS E E WSSS/E BSRH WSRS E/E BTRH BSSS WTRH/WSSH E E E WSRH', '31 BTSS'],
  ['give', 'WTRS E WSSS BTRH/E E WTSH WTRH/BSRH BTSS E E/E BSRS E E', 'WSRH'],
])('the rule %s decides %s with %s', (rule, text, expected) => {
  expect([reasonOf(decide(stateOf(text))), turnOf(text)]).toEqual([rule, expected]);
});

test('the check overrules the count', () => {
  expect([turnOf(MISCOUNT, ['block', 'count', 'spoil']), turnOf(MISCOUNT)]).toEqual(['00 BSRS', '33 BSRS']);
});

test('a quiet turn takes one look for each cell, and one for each reply', () => {
  expect(decide(stateOf(`${BLACK_ROW} WTRS`)).looks).toBe(12 + 11);
  expect(decide(stateOf(MISCOUNT)).looks).toBeGreaterThan(7);
});

test('a property is ignored once too few pieces have it to fill the line', () => {
  const spoilt = (text) => new StepFacts(stateOf(text), 'WSRS').fits[0].spoiled;
  const blacks = 'BTSH BSRS E E/BTSS BTRH BTRS E/BSSH';
  expect([spoilt(`${blacks} E E E/EEEE`), spoilt(`${blacks} BSSS E E/EEEE`)]).toEqual([['black'], []]);
});

describe.each([STANDARD, SQUARES])('under the $name rules', (rules) => {
  test.each(PIECE_LESSONS)('a task of %s takes just the moves that it asks for, and none of them loses', (lesson) => {
    checkTask(finish(dealPieceTask(lesson, rules, 'b')));
  });

  test('a nudge keeps the value, has a rule or a true clue, and gives its step away only at the third time', () => {
    const random = seededRandom('nudges');
    const grounds = new Set();
    for (let count = 0; count < 120; count++) {
      const state = randomState(9 + (count % 4), random, rules);
      const nudge = checkNudge(state);
      const [what, where, move] = textsOf(nudge);
      const {
        facts: { step },
        reason: rule,
        clue,
        pieces,
      } = nudge;
      if (isPick(step)) expect(pieces).toContain(step);
      expect(what).not.toMatch(isPick(step) ? /[A-Z]{4}/ : /\d \d/);
      expect(where).toMatch(/^Look at \w/);
      expect(move).toContain(isPick(step) ? `Give ${step}.` : `Place it at ${step.join(' ')}.`);
      grounds.add(clue?.kind ?? rule);
    }
    expect([...grounds]).toEqual(expect.arrayContaining(['complete', 'block', 'fork', 'lost']));
  });
});

test('the nudge for the last cell speaks of no piece to give', () => {
  const random = seededRandom('last');
  const state = randomPosition(15, random);
  expect(textsOf(pieceNudge({ ...state, seat: 'first' }))[2]).toMatch(/\d\. That fills the board\.$/);
});

test('a clue names the line that opens, the pieces that run out, the fork, or the trap in the usual move', () => {
  const random = seededRandom('clues');
  const kinds = new Set();
  for (let count = 0; kinds.size < 5 && count < 1000; count++) {
    const state = randomState(10, random, STANDARD);
    const kind = pieceNudge(state).clue?.kind;
    if (kind && !kinds.has(kind)) kinds.add(checkNudge(state).clue.kind);
  }
  expect([...kinds].sort()).toEqual(['lost', 'opens', 'run out', 'usual loses', 'won']);
});

test('practice deals wins that the method finds against every defence, with more looks at each rung', () => {
  const looks = LOOKS_OF_RUNGS.map((_, index) => checkPractice(STANDARD, index + 1, 'a'));
  expect(looks.map((count) => LOOKS_OF_RUNGS.findLastIndex((fewest) => fewest <= count))).toEqual([0, 1, 2, 3, 4]);
});

test('a proof names a line only if the loser would have another way out without it', () => {
  // Column 3 and row 0 both take every black piece, and no other.
  const state = stateOf('BTSH BSRS BSSS E/E E E BTRH/E E E BTSS/E E E BSSH');
  expect(liveThreats(state)).toHaveLength(2);
  expect(threatsNeeded(state, liveThreats(state))).toHaveLength(1);
});

test('a seed deals the same task again, and another seed another', () => {
  const [one, again, other] = ['a', 'a', 'b'].map((seed) => finish(dealPieceTask('count', STANDARD, seed)).start);
  expect(again).toEqual(one);
  expect(other).not.toEqual(one);
});

test.each([
  [`${BLACK_ROW} BTRS`, [3, 3], 'complete'],
  [BLACK_ROW, 'BTRS', 'safe'],
  ['BSSH E BSSS WTRS/WTRH BTRS E BTRH/E E E WSSS/BTSS E E BSRH WSSH', [2, 0], 'block'],
  [UNCHECKED, 'WSSS', 'ahead'],
  [MISCOUNT, [0, 0], 'ahead'],
  [TWO_LINES, [3, 1], 'fork'],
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
      if (!['spoil', 'count', 'give'].includes(rule)) continue;
      expect(isMistake(judge(state, decide(state).steps[0]))).toBe(false);
    }
  }
  expect([...blamed]).toEqual(expect.arrayContaining(['count', undefined]));
});

test.each([
  [`${CROSSING} BTRS`, [0, 3], 'At 0 3 it completes row 0, and wins.'],
  [`${CROSSING} WTRS`, [0, 3], 'At 0 3 it blocks row 0, but opens column 3. Then 5 pieces are safe to give.'],
  [`${CROSSING} WTRS`, [3, 3], 'At 3 3 it leaves you no safe piece to give, which loses.'],
  [`${CROSSING} WTRS`, [3, 0], 'After 3 0, 5 pieces are safe to give.'],
  [CROSSING, 'BTRS', 'BTRS loses at once: it is black, so it completes row 0.'],
  [CROSSING, 'WTRS', 'WTRS is safe to give: it completes no line.'],
])('in %s, the preview of %j is "%s"', (text, step, expected) => {
  expect(describePreview(new StepFacts(stateOf(text), step))).toBe(expected);
});

test('a threat is named with what completes it', () => {
  expect(liveThreats(stateOf(BLACK_ROW)).map(describeThreat)).toEqual([
    'Row 0 has three black pieces, so any black piece wins there.',
  ]);
});

test('the three steps of a nudge lead to one move, for a reason that is true of it', () => {
  const state = stateOf('BSSH WTSH E WSSS/BSSS BSRS E E/WSSH BTSH WTSS BTRS/E WSRS E E WTRS');
  expect(textsOf(checkNudge(state))).toEqual([
    expect.stringContaining('not just two'),
    expect.stringMatching(/^Look at (row 3|column 0)/),
    expect.stringContaining('Place it at 3 0.'),
  ]);
  const states = fc.tuple(fc.integer({ min: 10, max: 14 }), fc.nat(), fc.constantFrom(STANDARD, SQUARES));
  fc.assert(
    fc.property(states, ([down, seed, rules]) => void checkNudge(randomState(down, seededRandom(`${seed}`), rules))),
    { seed: 1, numRuns: 150 },
  );
});

test('spoiling and giving count each line that they compare a piece with', () => {
  const effortOf = (text, lessons = PIECE_LESSONS) => decide(stateOf(text), { ...WHOLE_METHOD, lessons }).comparisons;
  // The one piece stands on three lines, and there are 15 pieces to give.
  expect([effortOf('BTSH E E E/EEEE/EEEE/EEEE'), effortOf('BTSH E E E/EEEE/EEEE/EEEE WSRS', ['spoil'])]).toEqual([
    45, 3,
  ]);
  expect(effortOf(MISCOUNT, ['block', 'count', 'ahead', 'fork'])).toBe(0);
});

describe('the coach stops', () => {
  const breachBy = (text, ...steps) => losingBreach(steps.reduce(play, storedRound(stateOf(text), SETTINGS)));

  test('a placement that loses, and a pick that does', () => {
    expect(breachBy(MISCOUNT, [0, 0], 'BSRS')).toEqual({ count: 0, rule: 'ahead' });
    expect(breachBy(`${BLACK_ROW} WTRS`, [3, 3], 'BTRS')).toEqual({ count: 1, rule: 'safe' });
  });

  test('no move that only misses a win', () => {
    const state = stateOf(`${BLACK_ROW} BTRS`);
    expect([brokenRule(state, [3, 3]), judge(state, [3, 3]).played.outcome.value]).toEqual(['complete', 'draw']);
    expect(breachBy(`${BLACK_ROW} BTRS`, [3, 3], bestStep(stateAfter(state, [3, 3])).step)).toBeUndefined();
  });
});
