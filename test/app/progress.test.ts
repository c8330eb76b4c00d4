import { mkdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { atKeyboard, converse, count, tempFolder } from '../support/dialogue.ts';
import { boardOn, openLive } from '../support/live.ts';
import { ALMOST_WON, fixturePath } from '../support/positions.ts';
import { ANY_GAME, runProcess } from '../support/process.ts';

const SHIFT = 'shift --board X.XXX/X...X/X...X/XX..X/XXXXX';
const ANTI = 'E E E BTSH/E E BSRH E/E BTRS E E/E E E E';
const FILE = 'state/gridgames/history.jsonl';
const SKIPS = ['lessons', 'practise'];
const jsonLines = ({ out }) =>
  out
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

function player(files = {}) {
  const folder = tempFolder(files);
  const run = (args, lines = [], now = '2027-01-31T12:00Z') => converse(args, lines, { folder, now: new Date(now) });
  const history = async () =>
    jsonLines(await run('history --json')).map(
      ({ game, result, helped }) => `${game} ${result}${helped ? ' helped' : ''}`,
    );
  return { folder, run, history };
}

function withHistory(text) {
  const made = player();
  mkdirSync(made.folder.state, { recursive: true });
  made.folder.write(FILE, text);
  return made;
}

const FIXTURE = readFileSync(fixturePath('history-format-1.jsonl'), 'utf8');

describe('the record', () => {
  test('has every ending and no quit, and playing on makes no second line', async () => {
    const { run, history, folder } = player({ 'input.txt': `${ANTI} BSSS` });
    await run(SHIFT, ['b', 'quit']);
    await run(SHIFT, ['solve']);
    await run(SHIFT, ['w']);
    await run('quarto puzzle --seed s', ['solve']);
    const { out } = await atKeyboard('quarto --continue', ['0 0', 'BTSS', 'retry', 'undo', '3 0'], { folder });
    expect(out).toMatch(/You win.*its first result stands/s);
    expect(await history()).toEqual(['shift loss', 'shift win helped', 'puzzle loss', 'quarto loss']);
    expect(jsonLines(await run('history --json'))[3]).toMatchObject({
      id: 4,
      finished: '2027-01-31T12:00:00.000Z',
      mistakes: 2,
    });
  });

  test('of format 1 opens whole, and each of its games can be reviewed', async () => {
    const { run, history } = withHistory(FIXTURE);
    expect(await history()).toEqual(['shift win', 'quarto loss', 'puzzle loss helped']);
    expect(await run('stats')).toMatchObject({
      err: '',
      out: expect.stringMatching(/positions +\. +1 lost.*par 1 +# +1 won.*par 1 +- +- +- +3.0/s),
    });
    expect((await run('shift review')).out).toMatch(/1 slip, and 1 sound move.*before move 1: w/s);
    expect((await run('quarto review', ['next'])).out).toContain('Move 3: giving BSSS turned a draw into a loss in 1');
    expect((await run('quarto review --game 3')).out).toContain('Move 9 of 9');
    for (const [args, cause] of [
      ['quarto review --game 1', 'belongs to shift review'],
      ['quarto review 2', 'type --game 2'],
      ['shift review --game 9', 'the history has 3 games'],
      ['quarto review --rules squares', 'has the standard rules'],
    ]) {
      expect(await run(args)).toMatchObject({ status: 1, err: expect.stringContaining(cause) });
    }
  });

  test('loses only a torn or foreign line, and erases none', async () => {
    const damaged = `junk\n{"format":9,"kind":"shift"}\n{"format":1,"kind":"toString"}\n${FIXTURE}${FIXTURE.slice(0, 50)}`;
    const { folder, run, history } = withHistory(damaged);
    await run('shift --par 2', ['resign']);
    expect(await history()).toEqual(['shift win', 'quarto loss', 'puzzle loss helped', 'shift loss']);
    expect(folder.read(FILE).startsWith(damaged)).toBe(true);
    expect((await run('stats')).err).toMatch(/^Warning: .*4 lines.*\n$/);
  });

  test.each([
    ['LF', (text) => text],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['CR and LF', (text) => text.replaceAll('\n', '\r\n')],
    ['a last line that is torn', (text) => text + text.slice(0, 50)],
    ['no end to the last line', (text) => text.trimEnd()],
  ])('of two machines, joined with %s, is listed in order of time, each game once', async (_, saved) => {
    const other = withHistory(FIXTURE);
    await other.run(SHIFT, ['e'], '2026-01-01T12:00Z');
    const { run, history } = withHistory(saved(FIXTURE) + saved(other.folder.read(FILE)));
    await run(SHIFT, ['hint', 'w']);
    expect(await history()).toEqual([
      'shift loss',
      'shift win',
      'quarto loss',
      'puzzle loss helped',
      'shift win helped',
    ]);
  });

  test('takes games that end at once', async () => {
    const { folder, history } = player();
    await Promise.all([1, 2, 3].map(() => runProcess(SHIFT.split(' '), ['w'], folder.path)));
    expect(await history()).toHaveLength(3);
  });

  test('that cannot be written costs one warning, and training still moves on', async () => {
    const { run } = player({ state: 'a file' });
    const { out, err } = await run('shift train', [...SKIPS, 'solve', 'solve']);
    expect([count(err, 'Warning'), count(out, 'Training: par 1')]).toEqual([1, 3]);
  });

  test('that is empty says how to start', async () => {
    const { run } = player();
    for (const args of ['stats', 'history']) expect((await run(args)).out).toContain('gridgames quarto train');
    expect([jsonLines(await run('stats --json'))[0].dailyStreak, (await run('history --json')).out]).toEqual([0, '']);
    expect((await run('quarto review')).status).toBe(1);
  });
});

describe('training', () => {
  test('the shift lessons are passed by following their hints, and then the ladder rises', async () => {
    const { run, history } = player();
    const { out } = await run('shift train --seed s', ['c', 'C', 'w', 'b', 'B', 'c y']);
    expect(out).toMatch(/Not quite.*Lesson 2.*Lesson 3.*A position came back.*Lesson 4.*Solved at par.*Lesson 5/s);
    const [, grid] = /--board (\S+)/.exec((await run('shift train --seed s', SKIPS)).out);
    expect(
      (await run('shift train --seed s', [...SKIPS, (await run(`shift solve ${grid}`)).out.trim()])).out,
    ).toContain('Training: par 2');
    expect(await history()).toEqual(['shift win']);
  });

  test('the piece lessons are passed by following their hints, and go on where they were left', async () => {
    const { run } = player();
    const first = await run('quarto train', ['BTSH', 'white tall round hollow', '0 0', '1 2', 'quit']);
    expect(first.out).toMatch(/Not quite.*Right.*Not quite.*four round pieces.*Lesson 3/s);
    const { out } = await run('quarto train', ['BTSS', 'WSSS', 'WTRS', 'WTSH', '0 1', '2 0', '2 2', '3 1']);
    expect(out).toMatch(
      /^[^\n]*\n[^\n]*\n\nTutorial.*Lesson 3.*Not quite.*is safe.*Not quite.*That is how games are won.*Lesson 5/s,
    );
  });

  test('a decisive mistake comes back turned, and a better move solves it', async () => {
    const { run } = player({ 'input.txt': ANTI });
    await run('quarto --continue', ['BSSS', 'no']);
    const { out } = await run('quarto train', [...SKIPS, 'BSSS', 'WTSH']);
    const exercise = out.slice(out.indexOf('Exercise'));
    expect(exercise).toMatch(/Puzzle: hold the draw.*Not quite: BSSS is black.*Solved.*Training: a win in 1/s);
    expect(boardOn(exercise)).toMatch(/^E E E E\/E E BTRS E\/E BSRH E E\/BTSH E E E|^BTSH E E E|^E E E E\/E BTRS/);
  });

  test('so does a lost shift board', async () => {
    const { run } = player();
    await run(SHIFT, ['b B']);
    expect((await run('shift train', SKIPS)).out).toMatch(/Exercise.*Par 1.*--board (?!X\.XXX\/X...X\/X...X\/XX)/s);
  });
});

describe('the daily', () => {
  const solutionOf = async (run, now) => {
    const [, grid] = /--board (\S+)/.exec((await run('shift --daily', [], now)).out);
    return (await run(`shift solve ${grid}`)).out.trim();
  };

  test('plays both puzzles, and its result tells the first tries and gives nothing away', async () => {
    const { run } = player();
    const first = await run('daily', ['resign', 'solve']);
    expect(first.out).toMatch(
      /gridgames daily 2027-01-31\nShift: missed\nPiece: missed\n-\nStreak: 0 days\n\nThe next daily comes at 2027-0/,
    );
    const second = await run('daily', [await solutionOf(run), 'quit']);
    expect(second.out).toContain('Shift: missed, solved later\nPiece: missed\n-\nStreak: 1 day\n');
    expect((await run('daily', ['quit'])).out).not.toContain('Par 7');
  });

  test('goes on after a hint and the end of the input, in both games, and the help still counts', async () => {
    const { run, folder } = player();
    await run('daily', ['hint']);
    const second = await run('daily', [await solutionOf(run), ...ANY_GAME.slice(16, 18), 'hint']);
    expect(second.out).toMatch(/goes on where you left it.*with help!.*Hint: .*game: gridgames quarto --recover\n/s);
    const { out } = await run('daily', ANY_GAME);
    expect(out).toMatch(
      /goes on where you left it.*Shift: solved at par, with help\n\S( \S){6}\nPiece: solved after \d+ wrong, with help/s,
    );
    expect(folder.copies()).toEqual([]);
  });

  test('keeps a wrong try at its piece puzzle over an interruption', async () => {
    const { run } = player();
    const tries = ANY_GAME.slice(16, 20);
    const wrong = count((await run('quarto puzzle --daily', tries)).out, 'Not quite');
    await run('daily', ['leave', 'solve']);
    expect([wrong > 0, jsonLines(await run('history --json'))[0].mistakes]).toEqual([true, wrong]);
  });

  test('is not the puzzle that the same day deals with the squares rule', async () => {
    const { run, folder } = player();
    expect((await run('quarto puzzle --daily --rules squares', ANY_GAME)).out).toContain('You win');
    expect((await run('daily', ['quit', 'quit'])).out).toContain('Piece: not played\nStreak: 0 days');
    expect(folder.read(FILE)).not.toContain('daily');
  });

  test('counts --daily too, also when it is recovered after midnight', async () => {
    const { run } = player();
    const [first, ...rest] = (await solutionOf(run)).split(' ');
    await run('shift --daily', [first]);
    expect((await run('daily')).out).toMatch(/goes on where.*Moves: 1/s);
    const late = await run('shift --recover', rest, '2027-02-01T00:01Z');
    expect(late.out).toContain('This was the daily of 2027-01-31, so it counts for that day.');
    expect((await run('daily', ['quit'])).out).toContain('Shift: solved at par\n');
    await run('shift --daily', [await solutionOf(run, '2027-02-01T09:00Z')], '2027-02-01T09:00Z');
    expect(jsonLines(await run('stats --json', [], '2027-02-02T23:59Z'))[0].dailyStreak).toBe(2);
  });
});

describe('live play', () => {
  test('offers a newcomer the tutorial on the menu itself, and starts at easy', async () => {
    const window = openLive('');
    expect(await window.press('', 'New here?')).toMatch(
      /1. Shift puzzle.*2. Piece game.*❯ 5. Tutorial.*Today's two puzzles are waiting.*Learn the rules/s,
    );
    await window.press('2\r\r', '❯ 1. Easy');
  });

  test('says on the menu what is waiting', async () => {
    const { folder, run } = player();
    await run('shift train', ['skip']);
    await run(SHIFT, ['b']);
    expect(await openLive('', { folder, columns: 70 }).press('', 'Continue')).toMatch(
      /two puzzles are waiting\..*lesson 2 of the shift puzzle or lesson 1 of the\s+piece\s+game/s,
    );
  });

  test('remembers level, rules and difficulty, but not for files, flags or plain play', async () => {
    const { folder, run } = player({ 'input.txt': ANTI });
    await openLive('quarto', { folder }).press('\rhard squares\r', 'against hard');
    await openLive('shift', { folder }).press('par 4\r', 'par 4 ·');
    await openLive('quarto --new', { folder }).press('', 'squares rule · you against hard');
    await openLive('quarto --continue', { folder }).press('', '  you against perfect');
    await openLive('quarto --new --level medium', { folder }).press('', 'against medium');
    await openLive('shift', { folder }).press('', /❯ Par +← +4 →/);
    expect((await run('quarto --new')).out).toContain('Level: perfect. Moves: 0.\n');
  });

  test('remembers the settings', async () => {
    const { folder, run } = player({ 'input.txt': ANTI });
    await openLive('', { folder }).press('settings\rquick\rmouse\r', /Quick moves: on.*Mouse: off/s);
    const window = openLive(SHIFT, { folder });
    await window.press('w ', 'You win');
    expect(window.terminal.modes.mouseTrackingMode).toBe('none');
    expect((await run(SHIFT, ['quick off'])).out).toContain('only works in live play');
  });

  test.each([
    ['shift --daily', ['hint'], 'Daily shift'],
    ['quarto puzzle --daily', ['hint'], 'Daily piece'],
  ])('goes on with an interrupted try by %s too', async (args, lines, title) => {
    const { folder, run } = player();
    await run(args, lines);
    expect((await run(args)).out).toContain('goes on');
    expect(await openLive(args, { folder }).press('', 'goes on where')).toContain(title);
  });

  test('proposes the next level after a run of wins', async () => {
    const { folder, run } = player({ 'input.txt': ALMOST_WON });
    for (let game = 0; game < 3; game++) await run('quarto --continue', ['3 0']);
    expect(await openLive('quarto', { folder }).press('\r', '❯ 2. Medium')).toContain('3 games in a row against easy');
  });

  test('opens a past game for review from the progress page', async () => {
    const window = openLive('', { folder: withHistory(FIXTURE).folder });
    await window.press('progress\r', /Daily streak.*Your past games/s);
    await window.press('games\r', /1. Piece puzzle, lost.*2. Piece game, lost.*3. Shift, won/s);
    await window.press('2\r', 'giving BSSS turned a draw');
    await window.press('leave\r3\r', 'a slip');
  });

  test.each(['shift', 'quarto'])('shows each first %s lesson whole at 40 columns', async (game) => {
    const window = openLive(`${game} train`, { columns: 40 });
    for (const lesson of [1, 2, 3, 4]) {
      let text = await window.press(lesson > 1 ? 'skip\r' : '', new RegExp(`Lesson ${lesson} of`));
      // The trap has an example before its task.
      if (game === 'quarto' && lesson === 4) text = await window.press('start\r', 'Pick a safe piece after');
      expect([text.includes('skip'), text.includes('PgDn')]).toEqual([true, false]);
    }
  });
});
