/** Whole rounds, with their records and what follows them, through the flow alone. */

import { describe, expect, test } from 'vitest';
import { mainMenu } from '../../../src/app/main-menu.ts';
import { showStats } from '../../../src/app/progress/stats.ts';
import { startQuarto } from '../../../src/app/quarto/game/start.ts';
import { playPuzzles } from '../../../src/app/quarto/puzzle/start.ts';
import { startShift } from '../../../src/app/shift/start.ts';
import { formatLayout } from '../../../src/core/quarto/rules/notation.ts';
import { shortestSolution } from '../../../src/core/shift/solver.ts';
import { inMemory } from '../../support/app.ts';

const BOARD = { board: 'X.XXX/X...X/X...X/XX..X/XXXXX' };
const ANTI = 'E E E BTSH/E E BSRH E/E BTRS E E/E E E E';
const SURE = 'yes';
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
    const app = inMemory([...['shift', 'par 3', solution, 'review', 'harder', 'hint', solution, 'menu', 'quit']]);
    expect(await mainMenu(app.startup, 's')).toEqual({ kind: 'closed' });
    expect(app.text()).toMatch(
      /You win in 3 moves, matching par 3!.*every move was on a shortest way.*matching par 4, with help/s,
    );
    expect([app.rounds(), app.copies.size]).toEqual([['shift win', 'shift win helped'], 0]);
  });

  test.each([
    ['restart', ['shift loss', 'shift win helped']],
    ['undo', ['shift loss']],
  ])('keeps a loss, whatever follows after %s', async (word, rounds) => {
    const app = await shift(['e', word, 'w']);
    expect([app.rounds(), app.text().includes('matching par 1, with help')]).toEqual([rounds, true]);
  });

  test.each(['guide', 'guide on', 'guide off'])('says that %s is for the piece game', async (line) => {
    const app = await shift([line]);
    expect(app.text()).toContain('The guide is for the piece game.');
    expect(app.questions[0].completions).not.toContain('guide on');
  });

  test('offers the board again after a win over par, before anything has given the answer away', async () => {
    const app = await shift(['W W W W', 'retry', 'w']);
    expect(app.menus('What next?').map((labels) => labels.includes('This board again'))).toEqual([true, false]);
    expect(JSON.stringify(app.views)).not.toMatch(/shortest solution/i);
    expect(app.rounds()).toEqual(['shift win', 'shift win helped']);
  });

  test('offers the lesson only once a review has named it', async () => {
    const app = await shift(['W W W W', 'review']);
    const offers = app.menus('What next?').map((labels) => labels.includes('Lesson: Close one gap at a time'));
    expect(offers).toEqual([false, true]);
  });

  test('takes resign as a loss, new for another board, and menu for the main menu', async () => {
    const app = await shift(['resign', SURE, 'again', 'new', 'menu']);
    expect([app.rounds(), app.exit, app.text().includes('You lose: you resigned.')]).toEqual([
      ['shift loss'],
      { kind: 'menu' },
      true,
    ]);
    expect(app.views.filter(({ label }) => label === 'Replay')).toHaveLength(3);
  });
});

describe('the piece game', () => {
  test('is continued, lost, recorded, reviewed, saved, and followed by a rematch that the other side starts', async () => {
    const app = inMemory([...['quarto', 'continue', 'BSSS', 'review', 'back', 'leave', 'save', 'again']], {
      files: { 'input.txt': ANTI },
    });
    await mainMenu(app.startup, 's');
    expect(app.text()).toMatch(/The computer wins.*turned at move 3.*giving BSSS turned a draw.*Saved.*gives you/s);
    expect([app.rounds(), app.files['input.txt'].includes('moves: BSSS 30')]).toEqual([['quarto loss'], true]);
    expect(app.questions.at(-1).prompt).toMatch(/^Place /);
  });

  test('begins a retry at the last mistake, and keeps the first result', async () => {
    const app = await quarto(`${ANTI} BSSS`, ['0 0', 'BTSS', 'retry', 'resign', SURE]);
    expect(app.menus('What next?')[0]).toContain('Retry move 4');
    expect(formatLayout(app.boards().at(-1).layout)).toBe(ANTI.replace('E', 'BSSS'));
    expect(app.rounds()).toEqual(['quarto loss']);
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

  test.each(['no', 'back'])('asks before resigning, and plays on after %j', async (word) => {
    const app = await quarto(`${ANTI} BSSS`, ['resign', word, '3 0']);
    expect(app.rounds()).toEqual(['quarto win']);
  });

  test.each([
    ['again', 'hard'],
    ['harder', 'perfect'],
    ['easier', 'medium'],
  ])('goes on with %s against %s', async (onward, level) => {
    const app = await quarto(`${ANTI}${onward === 'harder' ? ' BSSS' : ''}\nlevel: hard`, [
      onward === 'harder' ? '3 0' : 'BSSS',
      onward,
    ]);
    expect(app.boards().at(-1).facts[0]).toBe(`you against ${level}`);
  });

  test.each(['quick', 'quick on', 'level', 'level nonsense'])('says in a puzzle why %s does not work', async (line) => {
    const app = inMemory([line]);
    await playPuzzles(app.ports, { seed: 's' });
    expect(app.text()).toMatch(/Quick moves are for the shift puzzle|always defends/);
  });

  test.each(['new', 'menu'])('offers to save before %s, and stays if the question is left', async (word) => {
    const app = await quarto(ANTI, ['WTSH', word, 'back', word, 'yes']);
    expect(app.menus('Save it to input.txt?')).toHaveLength(2);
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
