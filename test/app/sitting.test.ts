/** Whole sittings through the app alone. */
import { describe, expect, test } from 'vitest';
import { mainMenu } from '../../src/app/main-menu.ts';
import { showStats } from '../../src/app/progress/stats.ts';
import { playPuzzles } from '../../src/app/quarto/puzzle.ts';
import { startQuarto } from '../../src/app/quarto/start.ts';
import { startShift } from '../../src/app/shift/start.ts';
import { formatLayout } from '../../src/core/quarto/notation.ts';
import { shortestSolution } from '../../src/core/shift/solver.ts';
import { inMemory } from '../support/app.ts';

const BOARD = { board: 'X.XXX/X...X/X...X/XX..X/XXXXX' };
const ANTI = 'E E E BTSH/E E BSRH E/E BTRS E E/E E E E';
const LAST_TWO = 'WSSH WTSH BTRH BSRS/BSSS BTSH WTRH BSSH/WTRS WSRH WTSS BTRS/BTSS WSSS E E';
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
    const app = inMemory(['1', 'par 3', solution, 'review', 'harder', 'hint', solution, 'menu', 'quit']);
    expect(await mainMenu(app.lobby, 's')).toEqual({ kind: 'closed' });
    expect(app.text()).toMatch(/You win in 3 moves, matching par 3!.*no move was wasted.*matching par 4, with help/s);
    expect([app.rounds(), app.copies.size]).toEqual([['shift win', 'shift win helped'], 0]);
  });

  test.each(['retry', 'undo'])('counts %s after a loss as help', async (word) => {
    expect((await shift(['e', word, 'w'])).rounds()).toEqual(['shift loss', 'shift win helped']);
  });

  test('runs its clock from the first move, and sets the result against the best at that par', async () => {
    const first = await shift(['moves', 'W', 'W', 'W W'], { msPerAnswer: 20_000 });
    expect(first.boards().map(({ clock }) => clock.isRunning)).toEqual([false, true, true, false, false, false]);
    expect(first.text()).toContain('Your time was 0:40, from the first move. That is your best yet at par 1.');
    const second = await shift(['W', 'W W W'], { msPerAnswer: 61_000, entries: first.entries });
    expect(second.text()).toContain('Your time was 1:01, from the first move. Your best at par 1 is 4 moves in 0:40.');
  });

  test('announces no best for a win with help', async () => {
    expect((await shift(['hint', 'w'])).text()).not.toContain('best yet');
  });

  test.each(['guide', 'guide on', 'guide off'])('says that %s is for the piece game', async (line) => {
    const app = await shift([line]);
    expect(app.text()).toContain('The guide is for the piece game.');
    expect(app.questions[0].completions).not.toContain('guide on');
  });

  test('keeps the numbers of its items after a review, and names the lesson that it adds', async () => {
    const { questions } = await shift(['W W W W', 'review']);
    const [before, after] = questions.slice(1).map(({ items }) => items.map(({ label }) => label));
    expect(after).toEqual([...before, 'Lesson: Close one gap at a time']);
  });

  test('takes resign as a loss, new for another board, and menu for the main menu', async () => {
    const app = await shift(['resign', 'yes', 'again', 'new', 'menu']);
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
    const app = inMemory(['2', 'continue', 'BSSS', 'review', 'back', 'quit', 'save', 'again'], {
      files: { 'input.txt': ANTI },
    });
    await mainMenu(app.lobby, 's');
    expect(app.text()).toMatch(/The computer wins.*turned at move 3.*giving BSSS turned a draw.*Saved.*gives you/s);
    expect([app.rounds(), app.files['input.txt'].includes('moves: BSSS 30')]).toEqual([['quarto loss'], true]);
    expect(app.questions.at(-1).prompt).toMatch(/^Place /);
  });

  test('counts a retry as help, and begins it at the last mistake', async () => {
    const app = await quarto(`${ANTI} BSSS`, ['0 0', 'BTSS', 'retry', 'resign', 'yes']);
    expect(formatLayout(app.boards().at(-1).layout)).toBe(ANTI.replace('E', 'BSSS'));
    expect(app.rounds()).toEqual(['quarto loss', 'quarto loss helped']);
  });

  test('counts playing on from a review as help, even where no step was taken back', async () => {
    const app = inMemory(['play', '3 0'], { files: { game: `${ANTI} BSSS` } });
    await (await import('../../src/app/quarto/review-command.ts')).reviewCommand(app.ports, 'game', {});
    expect(app.rounds()).toEqual(['quarto win helped']);
  });

  test.each([
    [ANTI, 'The computer wins: you resigned.', 'quarto loss'],
    [`${ANTI}\nplayers: 2\nturn: computer`, 'Player 1 wins: Player 2 resigned.', 'quarto win'],
  ])('lets the side to act resign (%#)', async (file, result, record) => {
    const app = await quarto(file, ['resign', 'yes']);
    expect([app.text().includes(result), app.rounds()]).toEqual([true, [record]]);
  });

  test.each(['no', 'back'])('asks before resigning, and plays on after %s', async (word) => {
    const app = await quarto(`${ANTI} BSSS`, ['resign', word, '3 0']);
    expect(app.rounds()).toEqual(['quarto win']);
  });

  const offersAfter = (app) => app.questions.at(-1).items.map(({ label }) => label);

  test.each([
    ['a loss', `${ANTI}\nlevel: hard`, 'BSSS', 'An easier level: medium'],
    ['a loss to easy', `${ANTI}\nlevel: easy`, 'BSSS', 'Review'],
    ['a win', `${ANTI} BSSS\nlevel: hard`, '3 0', 'Next level: perfect'],
    ['a draw', `${LAST_TWO}\nlevel: easy`, 'WSRS', 'Next level: medium'],
  ])('offers the fitting level after %s', async (_, file, move, second) => {
    const app = await quarto(file, file.includes(LAST_TWO) ? [move, '3 2', '3 3'] : [move]);
    expect(offersAfter(app).slice(0, 2)).toEqual(['Play again', second]);
  });

  test('offers the next level first after three wins without help, also for a new game', async () => {
    const app = inMemory([], { files: { 'input.txt': `${ANTI} BSSS\nlevel: easy` } });
    const firstOffers = [];
    for (let wins = 1; wins <= 3; wins++) {
      const next = inMemory(['3 0'], app);
      await startQuarto(next.ports, { continue: true });
      firstOffers.push(offersAfter(next)[0]);
    }
    expect(firstOffers).toEqual(['Play again', 'Play again', 'Next level: medium']);
    const fresh = inMemory(['new'], app);
    await startQuarto(fresh.ports, {});
    const { items, start } = fresh.questions.at(-1);
    expect([items[start].label, fresh.text().includes('Is it time for medium?')]).toEqual(['Medium', true]);
  });

  test.each(['quick', 'quick on', 'level', 'level nonsense'])('says in a puzzle why %s does not work', async (line) => {
    const app = inMemory([line]);
    await playPuzzles(app.ports, { seed: 's' });
    expect(app.text()).toMatch(/Quick moves are for the shift puzzle|always defends/);
  });

  test.each(['new', 'menu'])('offers to save before %s, and stays if the question is left', async (word) => {
    const app = await quarto(ANTI, ['WTSH', word, 'back', word, 'yes']);
    expect(app.questions.filter(({ prompt }) => prompt === 'Save before you leave?')).toHaveLength(2);
    expect(app.files['input.txt']).toContain('moves: WTSH');
    expect(app.exit.kind).toBe(word === 'menu' ? 'menu' : 'closed');
  });

  test('offers input.txt only where there is one, and otherwise says how to make one', async () => {
    const [without, withFile] = [inMemory([]), inMemory([], { files: { 'input.txt': ANTI } })];
    for (const { ports, lobby } of [without, withFile]) {
      await mainMenu(lobby, 's');
      await startQuarto(ports, {});
    }
    const offers = ({ questions }) =>
      questions.map(({ items }) => items.some(({ label }) => label.includes('input.txt')));
    expect([offers(without), offers(withFile)]).toEqual([
      [false, false],
      [true, true],
    ]);
    expect([without, withFile].map(({ text }) => text().includes('To make one'))).toEqual([true, false]);
  });

  test('answers a wrong move in a puzzle with one line, on the same board', async () => {
    const app = inMemory(['0 0', '0 1', '0 2']);
    await playPuzzles(app.ports, { seed: 's' });
    const notes = app.views.filter(({ kind, lines }) => kind === 'notes' && lines[0]?.startsWith('Not quite'));
    expect([notes[0].lines.length, app.views.some(({ kind }) => kind === 'exhibits')]).toEqual([1, false]);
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
