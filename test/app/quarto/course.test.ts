/** What only the piece game's course has: its examples, the coach, the ladder's grades and the method's page. */

import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../../src/app/progress/courses.ts';
import { trainQuarto } from '../../../src/app/quarto/course/train.ts';
import { startQuarto } from '../../../src/app/quarto/game/start.ts';
import { METHOD_PAGES } from '../../../src/app/quarto/help/advice.ts';
import { wrap } from '../../../src/cli/text-layout.ts';
import { nextPractice } from '../../../src/core/progress/course.ts';
import { decide } from '../../../src/core/quarto/method/method.ts';
import { piecesLeft, safePieces } from '../../../src/core/quarto/rules/board.ts';
import { formatStep } from '../../../src/core/quarto/rules/notation.ts';
import { inMemory } from '../../support/app.ts';
import { converse } from '../../support/dialogue.ts';
import { checkImagined } from '../../support/marks.ts';

const FORK = 'E WSSH E WSSS/E E BTSS BSSH/BTSH E E BSRH/WTRH E BSSS WTSH WTSS';
const FINISHED = LESSONS.quarto.map((name) => ({ kind: 'lesson', name, skipped: false }));
const layoutIn = (app) => app.boards().at(-1).layout;
const pagesIn = (app) => app.views.flatMap(({ cards = [] }) => cards);

async function trained(script, flags, entries = []) {
  const app = inMemory(script, { entries: [...entries] });
  await trainQuarto(app.ports, { seed: 's', ...flags });
  return app;
}

describe('an example', () => {
  test.each([5, 6, 8, 9])('of lesson %i explains a placement with its piece in the cell', async (lesson) => {
    const placing = pagesIn(await trained([], { lesson })).filter(({ lines }) => lines[0].startsWith('Place it at'));
    expect(placing).not.toEqual([]);
    for (const card of placing) expect(() => checkImagined(card)).not.toThrow();
  });

  test.each([
    [4, /only BTSS is safe.*fork with a second line/s],
    [7, /allows a fork.*with a second line.*allows a fork.*at a crossing/s],
    [8, /runs out first.*the count alone would lose.*shape of a fork/s],
    [9, /with a second line.*at a crossing/s],
  ])('of lesson %i shows its forks before the first task', async (lesson, expected) => {
    const app = await trained([], { lesson });
    expect([app.text(), app.questions.filter(({ kind }) => kind === 'move')]).toEqual([
      expect.stringMatching(expected),
      [],
    ]);
  });
});

test('no lesson says a phrase that scripts look for', async () => {
  const { out } = await converse('quarto train --lesson 4', Array(7).fill('skip'));
  expect(out).toContain('Lesson 11 of');
  expect(out).not.toMatch(/You win|You lose|The computer (wins|places)|It's a draw|Hint:/i);
});

describe('the coach', () => {
  /** Goes by the method, except that it gives a winning piece the first so many times that it can. */
  function careless(times) {
    const blunders = [];
    const step = (app) => {
      const layout = layoutIn(app);
      const unsafe = layout.piece ? undefined : piecesLeft(layout).find((piece) => !safePieces(layout).includes(piece));
      if (!unsafe || blunders.length === times) return formatStep(decide(layout).steps[0]);
      blunders.push(layout);
      return unsafe;
    };
    return { step, blunders };
  }

  /** Plays games, and gives these answers to the questions after them. */
  async function coached(step, ...answers) {
    const app = inMemory(
      Array(80).fill((shown) => (shown.questions.at(-1).kind === 'move' ? step(shown) : answers.shift())),
    );
    await trainQuarto(app.ports, { seed: 's', lesson: LESSONS.quarto.length });
    return app;
  }
  const leave = 'back';
  const stopsIn = (app) => pagesIn(app).filter(({ lines }) => lines[0].startsWith('The coach stops you'));

  test('takes back a move that breaks a rule and loses, and says which rule', async () => {
    const { step, blunders } = careless(1);
    const app = await coached(step, leave);
    expect(stopsIn(app)).toMatchObject([
      { board: { layout: { board: blunders[0].board } }, lines: [expect.stringContaining('loses at once')] },
    ]);
    expect(app.text()).toContain('so try again. Some pieces would let your opponent complete a line.');
    expect(app.rounds()).toEqual([expect.stringMatching(/^quarto (win|draw) helped$/)]);
  });

  test('stops a move only once', async () => {
    const app = await coached(careless(2).step, leave);
    expect([stopsIn(app).length, app.rounds()]).toEqual([1, ['quarto loss helped']]);
  });

  test('names the mistake that has decided a game', async () => {
    const app = await coached(careless(2).step, leave);
    expect(app.views.findLast(({ kind }) => kind === 'board-again').result.remarks.join()).toMatch(/move \d+/i);
  });

  test('goes on with the second game if the lesson was left after the first', async () => {
    const { entries } = await coached(careless(2).step, leave);
    const app = inMemory([], { entries });
    await trainQuarto(app.ports, { lesson: LESSONS.quarto.length, goesOn: true });
    expect(app.boards()[0].task).toContain('Game 2 of 2, against hard.');
  });

  test('lets the method play, and ends the course after a game against each of two levels', async () => {
    const app = await coached(careless(0).step, '', leave);
    expect(stopsIn(app)).toEqual([]);
    expect(app.entries.filter(({ kind }) => kind !== 'helped' && kind !== 'lesson-begun')).toMatchObject([
      { level: 'medium', helped: true },
      { kind: 'task', lesson: 'coached', missed: false },
      { level: 'hard', helped: true },
      { kind: 'lesson', name: 'coached', skipped: false },
    ]);
  });
});

describe('practice', () => {
  const solved = (fields) => ({
    kind: 'puzzle',
    finished: '2027-01-01T00:00:00Z',
    result: 'win',
    helped: false,
    mistakes: 0,
    rules: 'standard',
    ladder: true,
    ...fields,
  });

  test('rises by its grade, while the history keeps the true length of the win', async () => {
    const step = (app) => formatStep(decide(layoutIn(app)).steps[0]);
    const app = await trained([step, step, step], {}, [...FINISHED, solved({ winIn: 2, rung: 2 })]);
    expect(app.text()).toContain('Training: a win in 2, at grade 3 of 5.');
    expect(app.entries.at(-1)).toMatchObject({ ladder: true, rung: 3, winIn: 2, result: 'win' });
    expect(
      nextPractice(
        app.entries,
        { game: 'quarto', topRung: 5, isPlayable: () => true },
        { now: '2027-01-02', local: String },
      ).rung,
    ).toBe(4);
  });

  test.each([
    [FORK, 'Exercise'],
    ['E WSSS BTRH E/BSRH WTRH WSRS E/WSRH E E WSSH/E BTRS BTSS E', 'Training'],
  ])('brings back a mistake in %s only if the method finds the move', async (slip, expected) => {
    const lost = { kind: 'quarto', finished: '2027-01-01T00:00:00Z', result: 'loss', rules: 'standard', slip };
    expect((await trained([], {}, [...FINISHED, lost])).text()).toMatch(new RegExp(`^${expected}`));
  });
});

async function played(position, lines) {
  const app = inMemory(lines, { files: { 'input.txt': position } });
  await startQuarto(app.ports, { continue: true });
  return app;
}

test('help has the short method and then the rest, each on a page of 20 lines by 76 columns', async () => {
  const pages = pagesIn(await played(FORK, ['help'])).slice(-2);
  expect(pages.map(({ lines }) => lines)).toEqual(METHOD_PAGES);
  expect(pages.map(({ lines }) => /short method|rest of/.exec(lines)[0])).toEqual(['short method', 'rest of']);
  for (const { lines } of pages) expect(lines.flatMap((line) => wrap(line, 76)).length).toBeLessThanOrEqual(20);
});

test('a nudge marks the lines, and then the cell that they lead to as its target', async () => {
  const [where, move] = (await played(FORK, ['nudge', 'nudge', 'nudge'])).boards().slice(-2);
  expect([where.targets, move.targets]).toEqual([[], ['0 2']]);
  expect(where.marked).toEqual(expect.arrayContaining(['0 0', '0 2', '2 2']));
});

test('why leaves out an open line that its proof does not use', async () => {
  const [first, ...later] = pagesIn(
    await played('BSRS BTSH E E/E WSRS BSRH WTRS/E WSRH E WSSS/BTSS BTRH BSSH E WSSH', ['why']),
  );
  expect(first.lines.join(' ').match(/[^.]+(?= has three)/g)).toEqual([' Row 1']);
  expect(later.flatMap(({ lines }) => lines).join(' ')).not.toContain('Row 3 has three');
});

test('in plain play, each lesson has its own number in the list, and practice comes last', async () => {
  const { out } = await converse('quarto train', ['lessons', '10']);
  expect(out).toMatch(/ 10\. Choose.*Play with a coach.*\n +\d+\. Practise.*Lesson 10 of/s);
});

test.each([
  ['quarto', 12],
  ['shift', 10],
])('%s train --lesson takes a number up to %i', async (game, last) => {
  expect((await converse(`${game} train --lesson ${last}`)).out).toContain(`Lesson ${last} of ${last}`);
  const { err, status } = await converse(`${game} train --lesson ${last + 1}`);
  expect([err, status]).toEqual([expect.stringContaining(`whole number from 1 to ${last}`), 2]);
});
