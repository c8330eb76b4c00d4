/** Help that can be seen: the letters at the edge, the marks, and the same in words. */

import { describe, expect, test } from 'vitest';
import { PIECE_LESSONS } from '../../../src/core/quarto/method/lessons.ts';
import { SQUARES, STANDARD } from '../../../src/core/quarto/rules/pieces.ts';
import { pieceNudge } from '../../../src/core/quarto/teaching/nudge.ts';
import { dealPieceTask } from '../../../src/core/quarto/teaching/tasks.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { finish } from '../../../src/core/work.ts';
import { converse, tempFolder } from '../../support/dialogue.ts';
import { AS_TEXT, continued, ESC, openLive, RIGHT } from '../../support/live.ts';
import { checkAdviceMarks, checkGuide, checkLetters, checkTaskMarks } from '../../support/marks.ts';
import { randomState } from '../../support/piece-method.ts';

const TWO = 'E BTRH BSRH E/E E E E/E E E E/E E E E';

test.each([STANDARD, SQUARES])('under the $name rules, letters and marks agree with the board', (rules) => {
  const random = seededRandom('marks');
  expect(() => {
    for (let count = 0; count < 48; count++) {
      const state = randomState(8 + (count % 8), random, rules);
      checkLetters(state);
      checkGuide(count % 4 === 0 ? randomState(count / 8, random, rules) : state);
      checkAdviceMarks(state, pieceNudge(state));
    }
  }).not.toThrow();
});

test.each(PIECE_LESSONS)('the example and a wrong answer of the lesson %s mark what they name', (lesson) => {
  expect(() => checkTaskMarks(finish(dealPieceTask(lesson, STANDARD, 'a')))).not.toThrow();
});

describe('what a line shares', () => {
  test('is shown with the guide on, as it would be after the cell that is pointed at', async () => {
    const window = continued(`${TWO} WTRS`, AS_TEXT);
    expect(await window.press('', 'Place WTRS')).not.toContain('B·RH');
    await window.press('guide on\r', 'B·RH');
    expect(await window.press(RIGHT, '!··R·!')).toMatch(/To give after 0 0.*At 0 0 it opens row 0/s);
  });

  test('tells what a cell spoils from what it matches without colour, in the lesson on that', async () => {
    const window = openLive('quarto train --lesson 6 --seed s', AS_TEXT);
    await window.press(`${ESC}next\r`, 'Task 1');
    expect(await window.press(RIGHT, /\[[·A-Za-z]{4}\]/)).toMatch(/At \d \d it spoils/);
  });

  test('is shown in setup, and said in plain play', async () => {
    await openLive(['quarto', 'setup', TWO]).press('', 'B·RH');
    expect((await converse(['quarto', 'setup', TWO])).out).toContain('Still shared: black, round and hollow in row 0;');
  });
});

describe('in setup', () => {
  const THREE = 'BTSH BTRH BSRH E/E E E E/E E E E/E E E E';

  test('hint, nudge and why speak as in a game', async () => {
    const { out } = await converse(['quarto', 'setup', `${THREE} BSSS`], ['hint', 'nudge', 'why']);
    expect(out).toMatch(/Hint: place at 0 3.*Nudge: Look for a line.*win in 1, by placing BSSS at 0 3/s);
  });

  test('each piece of the tray shows where giving it leads', async () => {
    const late = 'BTSH BTRS BSRS E/WSSS WSRS BSRH E/E WTRS WTSH BSSS/E BSSH E WTRH';
    await openLive(['quarto', 'setup', late]).press('', /((loss|win) \d.*|draw.*){5}/s);
  });
});

test.each([
  ['quarto --new --level easy', 'BTSH'],
  ['quarto setup', 'BTSH 0 0'],
])('in %s, save NAME keeps the letter case of the name, and what was in that file', async (args, line) => {
  const folder = tempFolder({ 'My Game.txt': 'WSRS E E E/EEEE/EEEE/EEEE' });
  await converse(args, [line, 'save My Game.txt', 'quit', 'no'], { folder });
  expect(folder.names().map((name) => [name.slice(0, 11), folder.read(name).includes('BTSH')])).toEqual([
    ['My Game.txt', true],
    ['My Game.txt', false],
  ]);
});

test.each([
  ['shift --board X.XXX/X...X/X...X/XX..X/XXXXX', /^Row a: .*\n(Row [b-e]: .*\n){4}/m],
  ['quarto --continue', /^Row 0: .*BTRH.*\n(Row [1-3]: .*\n){3}/m],
])('in %s, board words says the board row by row', async (args, rows) => {
  expect((await converse(args, ['board words'], { folder: tempFolder({ 'input.txt': TWO }) })).out).toMatch(rows);
});
