/** Whole rounds, with their records and what follows them, through the flow alone. */
import { describe, expect, test } from 'vitest';
import { mainMenu } from '../../../src/app/main-menu.ts';
import { showStats } from '../../../src/app/progress/stats.ts';
import { startQuarto } from '../../../src/app/quarto/game/start.ts';
import { playPuzzles } from '../../../src/app/quarto/puzzle/puzzle.ts';
import { startShift } from '../../../src/app/shift/start.ts';
import { BACK, CLOSED, TO_MENU } from '../../../src/app/ui/questions.ts';
import { formatLayout } from '../../../src/core/quarto/rules/notation.ts';
import { shortestSolution } from '../../../src/core/shift/solver.ts';
import { inMemory } from '../../support/app.ts';

const BOARD = { board: 'X.XXX/X...X/X...X/XX..X/XXXXX' };
const ANTI = 'E E E BTSH/E E BSRH E/E BTRS E E/E E E E';
const SURE = { isSureOf: true };
const solution = ({ boards }) => shortestSolution(boards().at(-1).grid).join(' ');

async function shift(lines, options) {
  const app = inMemory(lines, options);
  return { ...app, exit: await startShift(app.ports, BOARD) };
}

async function quarto(file, lines) {
  const app = inMemory(lines, { files: { 'input.txt': file } });
  return { ...app, exit: await startQuarto(app.ports, { continue: true }) };
}

describe('the shift puzzle', () => {
  test('is started, won, recorded, reviewed, and followed by a harder one', async () => {
    const app = inMemory([
      { whatToPlay: 'shift' },
      { whichBoard: { kind: 'deal', deal: { by: 'par', number: 3 } } },
      solution,
      { afterShift: { kind: 'review' } },
      { afterShift: { kind: 'next', next: 'harder' } },
      'hint',
      solution,
      { afterShift: TO_MENU },
      { whatToPlay: CLOSED },
    ]);
    expect(await mainMenu(app.startup, 's')).toEqual({ kind: 'closed' });
    expect(app.text()).toMatch(
      /You win in 3 moves, matching par 3!.*every move was on a shortest way.*matching par 4, with help/s,
    );
    expect([app.rounds(), app.copies.size]).toEqual([['shift win', 'shift win helped'], 0]);
  });

  test.each(['restart', 'undo'])('counts %s after a loss as help', async (word) => {
    expect((await shift(['e', { afterShift: { kind: word } }, 'w'])).rounds()).toEqual([
      'shift loss',
      'shift win helped',
    ]);
  });

  test.each(['guide', 'guide on', 'guide off'])('says that %s is for the piece game', async (line) => {
    const app = await shift([line]);
    expect(app.text()).toContain('The guide is for the piece game.');
    expect(app.questions[0].completions).not.toContain('guide on');
  });

  test('offers the lesson only once a review has named it', async () => {
    const app = await shift(['W W W W', { afterShift: { kind: 'review' } }]);
    expect(app.factsOf('afterShift').map(({ lesson }) => lesson)).toEqual([undefined, 'Close one gap at a time']);
  });

  test('takes resign as a loss, new for another board, and menu for the main menu', async () => {
    const app = await shift(['resign', SURE, { afterShift: { kind: 'next', next: 'next' } }, 'new', 'menu']);
    expect([app.rounds(), app.exit, app.text().includes('You lose: you resigned.')]).toEqual([
      ['shift loss'],
      { kind: 'menu' },
      true,
    ]);
    expect(app.views.filter(({ label }) => label === 'Replay')).toHaveLength(3);
  });
});

describe('the piece game', () => {
  const after = (kind) => ({ afterGame: { kind } });

  test('is continued, lost, recorded, reviewed, saved, and followed by a rematch that the other side starts', async () => {
    const app = inMemory(
      [
        { whatToPlay: 'quarto' },
        { whichGame: { kind: 'file' } },
        'BSSS',
        after('review'),
        'back',
        'quit',
        after('save'),
        after('next'),
      ],
      {
        files: { 'input.txt': ANTI },
      },
    );
    await mainMenu(app.startup, 's');
    expect(app.text()).toMatch(/The computer wins.*turned at move 3.*giving BSSS turned a draw.*Saved.*gives you/s);
    expect([app.rounds(), app.files['input.txt'].includes('moves: BSSS 30')]).toEqual([['quarto loss'], true]);
    expect(app.questions.at(-1).prompt).toMatch(/^Place /);
  });

  test('counts a retry as help, and begins it at the last mistake', async () => {
    const app = await quarto(`${ANTI} BSSS`, [
      '0 0',
      'BTSS',
      { afterGame: { kind: 'retry', count: 1 } },
      'resign',
      SURE,
    ]);
    expect(app.factsOf('afterGame')[0].retries.at(-1)).toEqual({ kind: 'retry', count: 1, move: 4, isPick: true });
    expect(formatLayout(app.boards().at(-1).layout)).toBe(ANTI.replace('E', 'BSSS'));
    expect(app.rounds()).toEqual(['quarto loss', 'quarto loss helped']);
  });

  test('counts playing on from a review as help, even where no step was taken back', async () => {
    const app = inMemory(['play', '3 0'], { files: { game: `${ANTI} BSSS` } });
    await (await import('../../../src/app/quarto/game/from-study.ts')).reviewCommand(app.ports, 'game', {});
    expect(app.rounds()).toEqual(['quarto win helped']);
  });

  test.each([
    [ANTI, 'The computer wins: you resigned.', 'quarto loss'],
    [`${ANTI}\nplayers: 2\nturn: computer`, 'Player 1 wins: Player 2 resigned.', 'quarto win'],
  ])('lets the side to act resign (%#)', async (file, result, record) => {
    const app = await quarto(file, ['resign', SURE]);
    expect([app.text().includes(result), app.rounds()]).toEqual([true, [record]]);
  });

  test.each([false, BACK])('asks before resigning, and plays on after %j', async (word) => {
    const app = await quarto(`${ANTI} BSSS`, ['resign', { isSureOf: word }, '3 0']);
    expect(app.rounds()).toEqual(['quarto win']);
  });

  test.each([
    ['next', 'hard'],
    ['harder', 'perfect'],
    ['easier', 'medium'],
  ])('goes on with %s against %s', async (onward, level) => {
    const app = await quarto(`${ANTI}\nlevel: hard`, ['BSSS', after(onward)]);
    expect(app.boards().at(-1).facts[0]).toBe(`you against ${level}`);
  });

  test.each(['quick', 'quick on', 'level', 'level nonsense'])('says in a puzzle why %s does not work', async (line) => {
    const app = inMemory([line]);
    await playPuzzles(app.ports, { seed: 's' });
    expect(app.text()).toMatch(/Quick moves are for the shift puzzle|always defends/);
  });

  test.each(['new', 'menu'])('offers to save before %s, and stays if the question is left', async (word) => {
    const app = await quarto(ANTI, ['WTSH', word, { savesFirst: BACK }, word, { savesFirst: true }]);
    expect(app.factsOf('savesFirst')).toEqual(['leave', 'leave']);
    expect(app.files['input.txt']).toContain('moves: WTSH');
    expect(app.exit.kind).toBe(word === 'menu' ? 'menu' : 'closed');
  });

  test('answers a wrong move in a puzzle with one line, on the same board', async () => {
    const app = inMemory(['0 0', '0 1', '0 2']);
    await playPuzzles(app.ports, { seed: 's' });
    const notes = app.views.filter(({ kind, lines }) => kind === 'notes' && lines[0]?.startsWith('Not quite'));
    expect([notes[0].lines.length, app.views.some(({ kind }) => kind === 'cards')]).toEqual([1, false]);
  });
});

test('a round that has ended is in its recovery copy until the history has it', async () => {
  const app = inMemory(['W', 'W W W']);
  const { work } = app.ports.front;
  const keptMeanwhile = [];
  app.ports.front.work = (label, job) => {
    keptMeanwhile.push(app.copies.size + app.rounds().length);
    return work(label, job);
  };
  await startShift(app.ports, BOARD);
  expect([keptMeanwhile, app.copies.size]).toEqual([[1], 0]);
});

test.each([
  [4, false],
  [5, true],
])('stats of %i games draws a trend: %s', async (count, hasChart) => {
  const game = { kind: 'quarto', finished: '2027-01-01T00:00:00Z', level: 'easy', rules: 'standard', players: 1 };
  const app = inMemory([], { entries: Array(count).fill({ ...game, result: 'loss', mistakes: 2 }) });
  await showStats(app.ports, false);
  expect(app.views[0].parts.some(({ kind }) => kind === 'chart')).toBe(hasChart);
});
