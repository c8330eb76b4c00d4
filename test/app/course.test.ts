/** The method's lessons, nudges, the guide and reviews, through the flow alone. */

import { describe, expect, test, vi } from 'vitest';
import { LESSONS } from '../../src/app/progress/courses.ts';
import { describeExercise } from '../../src/app/progress/waiting.ts';
import { trainQuarto } from '../../src/app/quarto/course/train.ts';
import { reviewCommand } from '../../src/app/quarto/game/from-study.ts';
import { startQuarto } from '../../src/app/quarto/game/start.ts';
import { bestTime } from '../../src/app/recording/timing.ts';
import { startShift } from '../../src/app/shift/start.ts';
import { trainShift } from '../../src/app/shift/train.ts';
import { nextPractice } from '../../src/core/progress/course.ts';
import { formatLayout, formatStep } from '../../src/core/quarto/rules/notation.ts';
import { STANDARD } from '../../src/core/quarto/rules/pieces.ts';
import { dealPieceTask } from '../../src/core/quarto/teaching/tasks.ts';
import { dealShiftTask } from '../../src/core/shift/method/tasks.ts';
import { finish } from '../../src/core/work.ts';
import { inMemory } from '../support/app.ts';

const BOARD = { board: 'X.XXX/X...X/X...X/XX..X/XXXXX' };
const ANTI = 'E E E BTSH/E E BSRH E/E BTRS E E/E E E E';
const GAMES = {
  shift: {
    names: LESSONS.shift,
    train: (ports, lesson) => trainShift(ports, { seed: 's', lesson }),
    answerTo: (lesson, seed) => dealShiftTask(lesson, seed).answer.join(' '),
    missOf: (lesson, seed) => dealShiftTask(lesson, seed).obvious,
  },
  quarto: {
    names: LESSONS.quarto,
    train: (ports, lesson) => trainQuarto(ports, { seed: 's', lesson }),
    answerTo: (lesson, seed) =>
      finish(dealPieceTask(lesson, STANDARD, seed))
        .decision.steps.map(formatStep)
        .join(' '),
    missOf: (lesson, seed) => formatStep(finish(dealPieceTask(lesson, STANDARD, seed)).obvious),
  },
};
const GUIDE_ON = { kind: 'settings-chosen', guide: true, quick: false, mouse: true };
const placesIn = (app) =>
  app
    .boards()
    .map(({ facts, task }) => `${facts} ${task}`)
    .join();
const START = 'next';
const NEXT = '';
const taught = (names) => names.map((name) => ({ kind: 'lesson', name, skipped: false }));

describe.each(Object.entries(GAMES))('the course of %s', (_, { names, train, answerTo, missOf }) => {
  const withTasks = names.slice(4).filter((name) => name !== 'coached');
  const tasksOf = (lesson) => [1, 2, 3].flatMap((number) => [answerTo(lesson, `s ${number}`), NEXT]);

  async function trained(lines, entries) {
    const app = inMemory(lines, { entries });
    await train(app.ports);
    return app;
  }

  test.each(withTasks)('teaches %s with an example and three tasks, after the lessons before it', async (lesson) => {
    const place = names.indexOf(lesson);
    const app = await trained([START, ...tasksOf(lesson).slice(0, -1)], taught(names.slice(0, place)));
    expect(app.text()).toContain('the example');
    expect(placesIn(app)).toMatch(new RegExp(`Lesson ${place + 1} of ${names.length}.*Task 1 of 3.*Task 3 of 3`, 's'));
    expect(app.entries.slice(place)).toEqual([
      { kind: 'lesson-begun', name: lesson },
      ...['s 1', 's 2', 's 3'].map((seed) => ({
        kind: 'task',
        lesson,
        rules: 'standard',
        seed,
        missed: false,
        solved: true,
      })),
      { kind: 'lesson', name: lesson, skipped: false },
    ]);
  });

  test('shows a miss on the board, and brings it back later until it is solved', async () => {
    const lesson = names[4];
    const lines = [START, missOf(lesson, 's 1'), ...tasksOf(lesson), answerTo(lesson, 's 1'), NEXT];
    const app = await trained(lines, taught(names.slice(0, 4)));
    const [, miss] = app.views.filter(({ kind }) => kind === 'cards');
    expect(miss.cards[0]).toMatchObject({
      board: expect.anything(),
      lines: expect.arrayContaining([expect.stringMatching(/^Not quite/)]),
    });
    expect(app.text()).toContain('will come back later');
    expect(placesIn(app)).toMatch(/Task 3 of 3.*You missed this task before.*Lesson 6 of/s);
    expect(app.entries.filter(({ seed }) => seed === 's 1').map(({ missed }) => missed)).toEqual([true, false]);
  });

  test('nudges in three steps within a task, which then counts as missed', async () => {
    const lesson = names[4];
    const app = await trained([START, 'nudge', 'nudge', 'nudge', answerTo(lesson, 's 1')], taught(names.slice(0, 4)));
    expect(app.text()).toMatch(/again to see where.*Nudge: Look at.*again for the move.*Nudge: (Type|Place it)/s);
    expect(app.entries.at(-1)).toMatchObject({ seed: 's 1', missed: true });
  });

  test.each(withTasks)('gives the first step of %s as a hint, in the fixed phrase', async (lesson) => {
    const app = await trained([START, 'hint'], taught(names.slice(0, names.indexOf(lesson))));
    const [, step] = /^Hint: (?:place at |give )?(\d \d|\w+)/m.exec(app.text());
    expect(step.replace(' ', '')).toBe(answerTo(lesson, 's 1').split(' ')[0]);
  });

  test('does not count a task as helped because the guide is on', async () => {
    const app = await trained([START, answerTo(names[4], 's 1')], [GUIDE_ON, ...taught(names.slice(0, 4))]);
    expect(app.entries.at(-1)).toMatchObject({ kind: 'task', missed: false });
  });

  test('goes from a skipped lesson to the one after it, whatever was missed before', async () => {
    const [lesson, place] = [names[4], 9];
    const tasks = [missOf(lesson, 's 1'), ...tasksOf(lesson).slice(0, 4)];
    const lines = [START, ...tasks, 'lessons', String(place - 1 + 1), START, 'skip'];
    const app = await trained(lines, taught(names.slice(0, 4)));
    expect(app.boards().at(-1).facts).toEqual([`Lesson ${place + 1} of ${names.length}`]);
  });

  test('does not bring back a task that was missed and then skipped', async () => {
    const app = await trained([START, missOf(names[4], 's 1'), 'skip'], taught(names.slice(0, 4)));
    expect(app.entries.filter(({ kind }) => kind === 'task')).toMatchObject([{ seed: 's 1', missed: false }]);
  });

  test('opens the lesson of a number, and goes on from there', async () => {
    const app = inMemory([START, ...tasksOf(names[5])]);
    await train(app.ports, 6);
    expect(placesIn(app)).toMatch(/^Lesson 6 of.*Lesson 7 of/);
  });

  test('lists where the player stands, and lets a lesson be repeated, skipped, or left for practice', async () => {
    const script = ['skip', 'lessons', '2', 'lessons', String(names.length + 1)];
    const app = await trained(script, taught(names.slice(0, 4)));
    const labels = app.menus('Which lesson?')[0].slice(3, 6);
    expect(labels.map((label) => /\((\w+)\)$/.exec(label)?.[1])).toEqual(['done', 'skipped', undefined]);
    expect(placesIn(app)).toMatch(/Lesson 5 of.*Lesson 6 of.*Lesson 2 of/);
    expect(app.text()).toContain('Training: ');
  });
});

describe('nudge', () => {
  const nudgesIn = (app) => app.text().match(/^Nudge: .*/gm);

  test('helps in three steps in the shift puzzle, starts again after a move, and counts as help', async () => {
    const app = inMemory(['nudge', 'nudge', 'nudge', 'W', 'nudge', 'W W W']);
    await startShift(app.ports, BOARD);
    expect(nudgesIn(app)).toEqual([
      expect.stringMatching(/in 1 move\b/),
      expect.stringContaining('row a, column w'),
      expect.stringContaining('The move w slides'),
      expect.stringMatching(/in \d moves?\b/),
    ]);
    expect([app.boards().filter(({ marked }) => marked).length, app.rounds()]).toEqual([2, ['shift win helped']]);
  });

  test('helps in three steps in the piece game, and names no move at first', async () => {
    const app = inMemory(['nudge', 'nudge', 'nudge', '3 0'], { files: { 'input.txt': `${ANTI} BSSS` } });
    await startQuarto(app.ports, { continue: true });
    expect(nudgesIn(app)).toEqual([
      expect.not.stringMatching(/\d|diagonal/),
      expect.stringContaining('anti-diagonal'),
      expect.stringContaining('3 0'),
    ]);
    expect(app.rounds()).toEqual(['quarto win helped']);
  });
});

describe('guide on', () => {
  async function played(lines) {
    const app = inMemory(lines, { files: { 'input.txt': `${ANTI} BSSS` } });
    await startQuarto(app.ports, { continue: true });
    return app;
  }

  test('marks the live lines and the pieces that lose at once, and previews each placement', async () => {
    const app = await played(['guide on']);
    const { guide, previews } = app.boards().at(-1);
    const { threatened, dangerous } = guide.now;
    expect([threatened.map(String), dangerous]).toEqual([
      ['0,3', '1,2', '2,1', '3,0'],
      ['BTSS', 'BTRH', 'BSSH', 'BSRS'],
    ]);
    expect([Object.keys(previews).length, previews['3 0'].long]).toEqual([
      13,
      expect.stringContaining('anti-diagonal'),
    ]);
    expect(app.text()).not.toContain('so any black piece wins there');
  });

  test.each([
    [['guide on', '3 0'], 'quarto win helped'],
    [['guide on', 'guide off', '3 0'], 'quarto win helped'],
    [['guide off', '3 0'], 'quarto win'],
  ])('counts as help once its marks have been seen: %j', async (lines, record) => {
    expect((await played(lines)).rounds()).toEqual([record]);
  });
});

test('a guide that was left on is no help while the board is empty', async () => {
  const app = inMemory(['guide off', 'BTSH', 'resign', 'yes'], { entries: [GUIDE_ON] });
  await startQuarto(app.ports, { new: true });
  expect(app.rounds()).toEqual(['quarto loss']);
});

test('an exercise that is left for the next task does not come straight back', async () => {
  const lost = { kind: 'shift', finished: '2027-01-01T00:00:00Z', result: 'loss', par: 1, slip: BOARD.board };
  const app = inMemory(['new', 'new'], { entries: [...taught(LESSONS.shift), lost] });
  await trainShift(app.ports, { seed: 's' });
  expect(app.text().match(/^(Exercise|Training)/gm)).toEqual(['Exercise', 'Training', 'Training']);
});

describe('a review', () => {
  test('of a piece game opens with its bar at the turning point, names the rule, and offers its lesson', async () => {
    const game = 'start-turn: computer\nmoves: BTSH 00 BSRS 01 BTRH 02 BSSS 03';
    const app = inMemory(['lesson', 'WSSS', NEXT, 'next'], { files: { game } });
    await reviewCommand(app.ports, 'game', {});
    const { outcomeBar: swing, facts } = app.boards()[0];
    expect([swing.marks.map(({ value }) => value).join(), swing.shown, facts]).toEqual([
      'draw,draw,draw,draw,loss,loss',
      3,
      ['move 3 of 4'],
    ]);
    expect(app.text()).toMatch(/lesson "Give a safe piece"/s);
    expect(placesIn(app)).toContain('Lesson 3 of');
    expect(app.boards().at(-1).facts).toEqual(['move 4 of 4']);
  });

  test('of a shift round shows what each move cost against par, and offers the lesson', async () => {
    const app = inMemory(['W W W W', 'review', 'lesson', 'skip']);
    await startShift(app.ports, BOARD);
    expect(app.text()).toMatch(
      /cost 3 moves against par 1.*\nW\+2\? W\+1 W W\n.*"Close one gap at a time".*the example.*You win/s,
    );
  });
});

test('an exercise is a mistake that a rule explains, before a later one that none does', () => {
  const lost = (slip, rule) => ({ kind: 'quarto', finished: '2027-01-01T00:00:00Z', rules: 'standard', slip, rule });
  const ladder = { game: 'quarto', topRung: 5, isPlayable: () => true };
  expect(nextPractice([lost('seen', 'block'), lost('deep')], ladder, { now: '2027-01-02', local: String }).slip).toBe(
    'seen',
  );
});

test('a lost game keeps the mistake that a rule explains, with that rule', async () => {
  const app = inMemory(['BSSS'], { files: { 'input.txt': ANTI } });
  await startQuarto(app.ports, { continue: true });
  expect(app.entries.at(-1)).toMatchObject({ slip: formatLayout(app.boards()[0].layout), rule: 'safe' });
});

test("the next lesson's example and tasks are dealt while this one is played", async () => {
  const { ports } = inMemory([]);
  const prepare = vi.spyOn(ports.front, 'prepare');
  await trainQuarto(ports, { lesson: 5, seed: 's' });
  expect(new Set(prepare.mock.calls.map(([key]) => key).filter((key) => key.startsWith('spoil'))).size).toBe(4);
});

test.each([
  ['BTSH BSRS BTRH E/E E E E/E E E E/E E E E BSSS', true],
  ['E E BSRH BTSH/E E E E/E BTRS BTRH E/E WSRS WSRH WSSS BTSS', false],
])('the main menu names an exercise only if training would set it: %s', async (slip, isDue) => {
  const game = { kind: 'quarto', level: 'hard', rules: 'standard', players: 1, result: 'loss', mistakes: 1 };
  const { ports } = inMemory([], { entries: [{ ...game, finished: '2027-01-30T12:00:00Z', slip }] });
  expect((await describeExercise(ports)).includes('An exercise is due in training.')).toBe(isDue);
});

describe('help that a round had in another window counts', () => {
  const helpedElsewhere = (round) => [{ kind: 'helped', id: round.id }, round];
  const won = { result: 'win', helped: false, mistakes: 0, finished: '2027-01-30T12:00:00Z' };
  const puzzle = { ...won, kind: 'shift', id: 'a', start: BOARD.board, par: 1, length: 1, timed: true, time: 900 };
  const boardKnown = (round) => [
    { kind: 'board-shown', id: 'a', start: BOARD.board },
    { kind: 'helped', id: 'b', start: BOARD.board },
    round,
  ];

  test('for when an exercise is due', async () => {
    const exercise = { ...puzzle, exercise: BOARD.board };
    const linesAfter = (entries) => describeExercise(inMemory([], { entries }).ports);
    expect([await linesAfter([exercise]), await linesAfter(boardKnown(exercise))]).toMatchObject([[], { length: 1 }]);
  });

  test('for the best time', async () => {
    const bestAfter = async (entries) =>
      bestTime(await inMemory([], { entries }).ports.preferences.remembered(), 'shift', 1);
    expect([await bestAfter([puzzle]), await bestAfter(boardKnown(puzzle))]).toEqual([900, null]);
  });

  test('for the offer of the next level', async () => {
    const games = ['a', 'b', 'c'].map((id) => ({ ...won, kind: 'quarto', id, level: 'easy', players: 1 }));
    const offerAfter = async (entries) =>
      (await inMemory([], { entries }).ports.preferences.quartoDefaults()).promotion;
    expect([await offerAfter(games), await offerAfter(games.flatMap(helpedElsewhere))]).toEqual(['medium', undefined]);
  });
});
