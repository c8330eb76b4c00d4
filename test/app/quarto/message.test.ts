/** A friend by message, and a bot of one's own. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { codeOf } from '../../stored/peer.ts';
import { converse, count, tempFolder } from '../../support/dialogue.ts';
import { AS_TEXT, ESC, openLive } from '../../support/live.ts';
import { ROOT } from '../../support/process.ts';

/** Its reader wins at 0 3. */
const LATE = 'Q11A00118P010';
const codeIn = (text) => /^ ?Send: (\w+)$/m.exec(text)[1];
const turn = (code, lines, folder) => converse(['quarto', 'message', ...(code ? [code] : [])], lines, { folder });
const historyOf = async (folder) =>
  (await converse('history --json', [], { folder })).out.trim().split('\n').map(JSON.parse);

describe('by message', () => {
  test('a whole game is played a turn at a time, and its last code tells the loser', async () => {
    const folders = [tempFolder(), tempFolder()];
    const runs = [];
    for (const [index, line] of ['BTSH', '0 0 BTSS', '0 1 BTRH', '0 2 BTRS', '0 3', ''].entries()) {
      runs.push(await turn(runs.length > 0 && codeIn(runs.at(-1).out), [line], folders[index % 2]));
    }
    expect(runs.map(({ status, err }) => status + err)).toEqual(Array(6).fill('0'));
    expect(runs[0].out).toMatch(/Pick a piece for your friend: \nSend: \w+\n.*\n$/);
    expect(runs[2].out).toMatch(
      /Your friend places BTSH at 0 0.*Your friend gives you BTSS.*Place BTSS \(row column\): /s,
    );
    expect([runs[4].out, runs[5].out]).toEqual([
      expect.stringMatching(/You win.*\nSend: \w+\nYour friend needs this code/s),
      expect.stringMatching(/You lose.*\nReview:\nMove 3: giving BTRS turned a draw into a loss/),
    ]);
    await turn(codeIn(runs[4].out), [], folders[1]);
    const game = { game: 'quarto', opponent: 'friend', helped: false };
    expect(await Promise.all(folders.map(historyOf))).toMatchObject([
      [{ ...game, result: 'win' }],
      [{ ...game, result: 'loss' }],
    ]);
    const [folder] = folders;
    expect(JSON.parse((await converse('stats --json', [], { folder })).out)).toMatchObject({
      quarto: [],
      winStreak: 0,
    });
    expect((await converse('quarto review', ['goto 3'], { folder })).out).toContain('Played by your friend');
    expect(folders.flatMap((one) => one.copies())).toEqual([]);
  });

  test('help is off, undo takes back only a placement that is not sent, and a resignation is sent as a code', async () => {
    const first = await turn(undefined, ['BTSH']);
    const { out } = await turn(codeIn(first.out), [
      'hint',
      'nudge',
      'why',
      'analyze',
      'guide on',
      'undo',
      '0 0',
      'undo',
      '1 1',
      'resign',
    ]);
    expect([count(out, 'are off'), count(out, '(row column)')]).toEqual([5, 8]);
    expect((await turn(codeIn(out), [])).out).toContain('You win: your friend resigned.');
  });

  test.each([['03'], ['resign']])(
    'a game that ends by %j has one record, whichever of its codes is opened afterwards',
    async (line) => {
      const folder = tempFolder();
      const last = codeIn((await turn(LATE, [line], folder)).out);
      await turn(last, [], folder);
      await turn(LATE, [line === '03' ? 'resign' : '03'], folder);
      expect(await historyOf(folder)).toMatchObject([{ result: line === '03' ? 'win' : 'loss' }]);
    },
  );

  test('games that differ only in their number, their rules or their first pick are each recorded', async () => {
    const folder = tempFolder();
    for (const game of [
      ['standard', 5, 'BTSH'],
      ['squares', 5, 'BTSH'],
      ['standard', 6, 'BTSH'],
      ['standard', 5, 'WSRS'],
    ]) {
      await turn(codeOf(...game), ['resign'], folder);
    }
    expect(await historyOf(folder)).toHaveLength(4);
  });

  test('pieces does not say which piece wins', async () => {
    const { out } = await turn(codeOf('standard', 5, 'BTSH 00 BTSS 01 BTRH 02 WSRS'), ['pieces']);
    expect([/^BTRS .*solid\)?$/m.test(out), out.includes('wins in')]).toEqual([true, false]);
  });

  test('a guide that was left on neither marks the board nor counts as help', async () => {
    const folder = tempFolder();
    await openLive('quarto --new', { folder }).press('guide on\r', 'guide is on');
    const window = openLive(`quarto message ${LATE}`, { folder, ...AS_TEXT });
    expect(await window.press('', 'row column')).not.toMatch(/!|has three/);
    await window.press('03\r', 'You win');
    expect(await historyOf(folder)).toMatchObject([{ helped: false }]);
  });

  test('a code keeps its rules, and one that is damaged gives status 1', async () => {
    const code = codeIn((await converse('quarto message --rules squares', ['BTSH'])).out);
    expect((await converse(`quarto message Send: ${code.toLowerCase()}.`)).out).toContain('Rules: squares');
    expect(await turn(code.slice(0, -1), [])).toMatchObject({ status: 1, err: expect.stringContaining('damaged') });
    expect((await converse(`quarto message ${code} --rules standard`)).status).toBe(1);
  });

  test.each([
    ['', []],
    ['quarto --new', []],
    ['', ['friend']],
  ])('a code is pasted into %j after %j', async (args, before) => {
    const code = codeIn((await turn(undefined, ['BTSH'])).out);
    const { out } = await converse(args, [...before, `[21:04] your move: ${code} thanks`]);
    expect(out).toContain('Your friend gives you BTSH');
  });

  test.each(['', 'quarto --new'])('a code that a chat has broken in two is pasted into %j', async (args) => {
    const code = codeIn((await turn(undefined, ['BTSH'])).out);
    const opens = async (...lines) => (await converse(args, lines)).out.includes('Your friend gives you BTSH');
    expect(await opens(`Send: ${code.slice(0, 7)}`, `${code.slice(7)}.`)).toBe(true);
    expect(await opens(code.slice(0, 7), code.slice(8))).toBe(false);
  });

  test('live play stays open, says what is wrong with a code, and can be recovered', async () => {
    const folder = tempFolder();
    const window = openLive('quarto message', { folder });
    const first = codeIn(await window.press('BTSH\r', "friend's code"));
    expect(window.terminal.modes.mouseTrackingMode).toBe('none');
    const answerTo = async (code, line) => codeIn((await turn(code, [line])).out);
    const [answer, changed] = [await answerTo(first, '0 0 WSRS'), await answerTo(first, '0 1 WSRS')];
    await window.press(`${first}\r`, 'your own code');
    await window.press('0 0\r', 'not your turn');
    await window.press(`${answer.slice(0, 8)}\r${answer.slice(8)}\r`, 'Place WSRS');
    const second = codeIn(await window.press('1 1 BTRH\r', "friend's code"));
    await window.press(`${answer}\r`, 'an old code');
    await window.press(`${changed}\r`, 'earlier move changed');
    await window.press('no\r', "friend's code");

    window.stdin.write(`${ESC}quit\r`);
    await window.ended;
    const again = openLive('quarto --recover', { folder });
    expect(codeIn(await again.press('', "friend's code"))).toBe(second);
    const text = await again.press(`${await answerTo(second, '3 3 WTSS')}\r`, 'Place WTSS');
    expect(text).toContain('Your friend places BTRH at 3 3');
    expect(folder.copies()).toEqual([]);
  });
});

describe('--bot', () => {
  const DOCS_BOT = /```js\n(.*?)```/s.exec(readFileSync(`${ROOT}docs/bots.md`, 'utf8'))[1];
  const ARGS = ['quarto', '--new', '--bot', `"${process.execPath}" bot.mjs`];
  const against = (folder, lines, ...flags) =>
    converse([...ARGS, ...flags], lines, { folder, env: { PATH: process.env.PATH } });

  test('plays the side of the computer, and counts for no level', async () => {
    const folder = tempFolder({ 'bot.mjs': DOCS_BOT });
    const { out, status } = await against(folder, ['0 0', 'BTSH', 'WSRS', 'resign'], '--first', 'computer');
    expect([status, out]).toEqual([
      0,
      expect.stringMatching(/Against your bot.*gives you.*The computer places.*computer wins/s),
    ]);
    expect(await historyOf(folder)).toMatchObject([{ game: 'quarto', opponent: 'bot' }]);
    expect(JSON.parse((await converse('stats --json', [], { folder })).out).quarto).toEqual([]);
  });

  test('that fails is diagnosed, and leaves a save and a copy without its command', async () => {
    const folder = tempFolder({ 'bot.mjs': "throw new Error('oops \\x1b[2J')" });
    const { out, err, status } = await against(folder, ['BTSH', 'back', 'yes']);
    expect([status, count(err, 'your bot has failed: it ended with status 1')]).toEqual([1, 2]);
    expect(out).toContain('stderr: Error: oops \\x1b[2J');
    await against(folder, ['WSRS', 'no']);
    const kept = [folder.read('input.txt'), folder.read(`state/gridgames/${folder.copies()[0]}`)];
    expect(kept.map((text) => [/BTSH|WSRS/.test(text), text.includes('bot.mjs')])).toEqual([
      [true, false],
      [true, false],
    ]);
    await converse('quarto --recover', ['resign'], { folder });
    expect(await historyOf(folder)).toMatchObject([{ result: 'loss', helped: false }]);
  });

  test('that thinks leaves the screen alive, and is asked only once', async () => {
    const folder = tempFolder({
      'bot.mjs': "import fs from 'node:fs'; process.stdin.on('data', (line) => fs.appendFileSync('asked', line));",
    });
    const window = openLive(ARGS, { folder, env: { PATH: process.env.PATH } });
    await window.press('BTSH\r', 'Waiting for the computer');
    await window.press('moves\r', 'you gave BTSH');
    await expect.poll(() => folder.names(), { timeout: 20_000 }).toContain('asked');
    window.stdin.write('quit\rno\r');
    expect([await window.ended, count(folder.read('asked'), 'BTSH')]).toEqual([0, 1]);
  });
});
