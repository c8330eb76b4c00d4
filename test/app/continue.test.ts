/** "Continue" on the main menu, and the one way back. */

import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { codeOf } from '../stored/peer.ts';
import { atKeyboard, converse, count, interact, tempFolder } from '../support/dialogue.ts';
import { AS_TEXT, boardOn, openLive } from '../support/live.ts';
import { ALMOST_WON } from '../support/positions.ts';

const SHIFT = 'shift --board X.XXX/X...X/X...X/XX..X/XXXXX';

/** A copy's age is that of its file, so these go by the real clock. */
function player(files) {
  const folder = tempFolder(files);
  const run = async (args, lines = []) => {
    // The clock of a run stands still, and that of the files is coarse.
    await setTimeout(15);
    return (await atKeyboard(args, lines, { folder, now: new Date() })).out;
  };
  const note = async () => /Continue \[continue\] - (.*)/.exec(await run(''))?.[1];
  return { folder, run, note };
}

const LEFT = {
  round: [SHIFT, ['b'], 'Your shift puzzle of par 1 goes on after 1 move.', /Moves: 1/],
  lesson: ['quarto train --lesson 5', [], 'Lesson 5 of the piece game goes on.', /Lesson 5 of/],
  save: [
    'quarto --new --level easy --seed s',
    ['BTSH', 'save mine.txt', 'quit'],
    'Your game against easy goes on at move 2, from mine.txt.',
    /Level: easy\. Moves: 1/,
  ],
  friend: [
    `quarto message ${codeOf('standard', 9, 'BTSH')}`,
    [],
    'It is your turn in Game 009, at move 1.',
    /Place BTSH/,
  ],
};

describe('Continue', () => {
  test('passes over a try at the daily that another window has finished since', async () => {
    const { folder, run, note } = player();
    const window = interact('shift --daily --plain', { folder, now: new Date(Date.now() + 5000), hasPerson: true });
    await window.until('your move');
    await run('shift --daily', ['b', 'c']);
    expect(await note()).toBe('The daily shift puzzle goes on.');
    window.stdin.end('solve\n');
    await window.ended;
    expect(await note()).toBeUndefined();
  });

  test('is not there at first, nor for a board that was only typed into input.txt', async () => {
    expect(await player({ 'input.txt': ALMOST_WON }).note()).toBeUndefined();
  });

  test.each(Object.keys(LEFT))('opens a %s that was left last, whatever was left before', async (kind) => {
    const { run, note } = player();
    const others = Object.keys(LEFT).filter((other) => other !== kind);
    for (const name of [...others, kind]) {
      await run(LEFT[name][0], LEFT[name][1]);
    }
    expect((await note()).replace(/from \S*mine/, 'from mine')).toBe(LEFT[kind][2]);
    expect(await run('', ['continue'])).toMatch(LEFT[kind][3]);
    expect(await run('')).not.toContain('New here?');
  });

  test('has the cursor and the board, and the other items keep their numbers', async () => {
    const { folder, run } = player({ 'input.txt': ALMOST_WON });
    await run('quarto --continue', ['0 0', 'save', 'quit']);
    const window = openLive('', { folder, ...AS_TEXT, columns: 120 });
    expect(await window.press('', 'goes on')).toMatch(/❯ +Continue.*1\. Shift puzzle.*2\. Piece game.*9\. Quit/s);
    expect(window.text).toMatch(/0 \|.BSSS/);
    expect(boardOn(await window.press('\r', 'pick a piece'))).toMatch(/^BSSS E E BTSH/);
  });

  test.each([0, 40_000])('takes an Enter that comes before a history of %i more lines is read', async (lines) => {
    const { folder, run } = player();
    await run(SHIFT, ['b']);
    folder.lengthenHistory(lines);
    await openLive('', { folder }).press('\r', 'your move');
  });

  test.each([0, 40_000])(
    'with words on, no screen is painted before a history of %i more lines is read',
    async (lines) => {
      const { folder, run } = player();
      await run('', ['words on']);
      folder.lengthenHistory(lines);
      const window = openLive('', { folder });
      await window.press('', 'What would you like to play?');
      expect(window.output).not.toContain('\x1b[?1049h');
    },
  );

  test("leaves out a save that has been finished, and a friend's game that waits for the friend", async () => {
    const { run, note } = player({ 'input.txt': ALMOST_WON });
    await run('quarto --continue', ['save', '3 0', 'quit']);
    await run(LEFT.friend[0], ['0 0 WSRS']);
    expect(await note()).toBeUndefined();
  });

  test('leaves out a save whose file now holds another game', async () => {
    const { folder, run, note } = player();
    await run(...LEFT.save.slice(0, 2));
    folder.write('mine.txt', folder.read('mine.txt').replace(/^id: .*/m, `id: ${'a'.repeat(16)}`));
    expect(await note()).toBeUndefined();
  });

  test('counts no task that was missed and left', async () => {
    const { run } = player();
    await run('quarto train --lesson 5 --seed s', ['start', 'hint']);
    expect(await run('', ['continue', 'start'])).toContain('Task 1 of 3');
  });

  test('goes on at the next task of a lesson, and is gone when the lesson is skipped', async () => {
    const { run, note } = player();
    const solution = /Hint: place at (\d \d)/.exec(await run('quarto train --lesson 5 --seed s', ['start', 'hint']))[1];
    const [, piece] = /Hint: give (\w+)/.exec(
      await run('quarto train --lesson 5 --seed s', ['start', solution, 'hint']),
    );
    await run('quarto train --lesson 5 --seed s', ['start', solution, piece]);
    expect(await run('', ['continue'])).toMatch(/^(?!.*Task 1).*Task 2 of 3/s);
    await run('quarto train --lesson 11', ['skip', 'skip', 'lessons']);
    expect((await note()) ?? '').not.toMatch(/Lesson (5|11)/);
  });

  test.each(['shift --daily', 'quarto puzzle --daily'])(
    'does not show the board of %s while its clock stands',
    async (args) => {
      const { folder, run } = player();
      const empty = await openLive('', { ...AS_TEXT, columns: 120 }).press('', /WTRH.*New here/s);
      await run(args, ['hint']);
      const text = await openLive('', { folder, ...AS_TEXT, columns: 120 }).press(
        '',
        /\|.*The daily \w+ puzzle goes on/s,
      );
      const pictureIn = (screen) => screen.match(/\|.*\|/g);
      expect(pictureIn(text)).toEqual(pictureIn(empty));
    },
  );
});

test('a daily that goes on from Continue ends on its page, with its result', async () => {
  const { run } = player();
  await run('quarto puzzle --daily', ['hint']);
  expect(await run('', ['continue', 'solve', 'next'])).toMatch(
    /goes on where you left it.*Piece: missed.*Another day/s,
  );
});

describe('an interrupted sprint', () => {
  test.each([
    ['shift sprint --par 1', 'shift --recover', []],
    ['shift sprint --par 1', '', ['continue']],
    ['quarto sprint --win-in 1', 'quarto --recover', []],
  ])('of %s goes on by %j at its board, and counts five', async (sprint, args, lines) => {
    const { folder } = player();
    const run = async (...asked) => (await converse(...asked, { folder, now: new Date() })).out;
    await run(`${sprint} --seed s`, ['resign', 'resign', 'hint']);
    const out = await run(args, [...lines, 'resign', 'resign', 'resign']);
    expect(out).toMatch(/Your sprint goes on. Its times so far: \S+ +\S+\n.*had help.*Board 5: lost.*Average of 5/s);
    expect(count(out, 'you resigned')).toBe(3);
    expect(out).toMatch(/for a friend: gridgames \w+ sprint .*--seed s\n/);
    expect(folder.historyLines().filter(({ finished }) => finished)).toHaveLength(5);
    expect((await converse(`${sprint.split(' ')[0]} --recover`, [], { folder })).status).toBe(1);
  });
});

test.each(['save', 'friend'])('Continue opens a %s that was last only looked at', async (kind) => {
  const { run, note } = player();
  const look = kind === 'save' ? 'quarto --continue --file mine.txt' : LEFT.friend[0];
  for (const [args, lines] of [LEFT[kind], LEFT.round, [look, []]]) {
    await run(args, lines);
  }
  expect((await note()).replace(/from \S*mine/, 'from mine')).toBe(LEFT[kind][2]);
});

test('a game whose save makes way for another stays among the unfinished games, once', async () => {
  const { run, note } = player();
  await run('quarto --new --level easy', ['BTSH', 'save', 'quit']);
  await run('quarto --new --level medium', ['BTSH', 'save']);
  await run('quarto --new --level hard', ['BTSH', 'save', 'quit']);
  expect(await note()).toContain('against hard');
  const listed = await run('quarto', ['unfinished', '2']);
  expect(listed).toMatch(/Unfinished games \(2\).*1\. medium.*2\. easy.*Level: easy\. Moves: 1/s);
});

test('a sprint that was left between boards stays among the unfinished games, until it is removed', async () => {
  const { run } = player();
  for (const par of [2, 3]) await run(`shift sprint --par ${par}`, ['', 'resign', 'yes']);
  expect(await run('shift', ['unfinished', '2'])).toMatch(/2\. a sprint +board 2.*at par 2.*Your sprint goes on/s);
  await run('shift', ['unfinished', 'remove 1', 'yes']);
  expect(await run('shift', ['unfinished'])).toMatch(/Unfinished games \(1\).*a sprint.*at par 2/s);
});

test('a board that was left after a sprint goes on by itself', async () => {
  const { run } = player();
  await run('shift sprint --par 1 --seed s', ['', 'resign', 'yes']);
  await run(SHIFT, ['b']);
  expect(await run('shift --recover')).toMatch(/^(?!.*sprint).*Moves: 1/s);
});

test('whoever has only looked into another menu finds the cursor where it was', async () => {
  const { folder, run } = player();
  await run(SHIFT, ['b']);
  const window = openLive('', { folder });
  await window.press('settings\r', 'Which setting?');
  await window.press('back\r', /Continue.*❯ 8\. Settings/s);
});

test('a command for a friend never starts with a path of this machine', async () => {
  const host = { command: '/home/me/bin/node /home/me/gridgames/dist/main.js' };
  const { out } = await converse('shift sprint --par 1 --seed s', Array(5).fill('resign'), { host });
  expect(out).toContain('for a friend: gridgames shift sprint --par 1 --seed s');
});

test('a screen leaves one way back, that of the last game', async () => {
  const window = openLive('--seed s');
  await window.press('1\rpar 8\rb\rmenu\r', 'Continue');
  await window.press('2\rnew\reasy\rBTSH\r', 'Place');
  window.stdin.end();
  await window.ended;
  expect([count(window.text, 'To come back'), /come back.*quarto\s+--recover/s.test(window.text)]).toEqual([1, true]);
});
