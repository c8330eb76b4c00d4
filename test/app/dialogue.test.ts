/** One dialogue for every player: the same menus on a screen and in a transcript, and only a pipe is spared questions. */

import { describe, expect, test } from 'vitest';
import { codeOf } from '../stored/peer.ts';
import { atKeyboard, converse, count, tempFolder } from '../support/dialogue.ts';
import { AS_TEXT, openLive } from '../support/live.ts';
import { ALMOST_WON } from '../support/positions.ts';

const SHIFT = 'shift --board X.XXX/X...X/X...X/XX..X/XXXXX';
const WINNABLE = codeOf('standard', 1, 'BTSH 00 BTSS 01 BTRH 02 BTRS');

/** A player who has played a little of everything, so that each menu has all its items. */
async function usedFolder() {
  const folder = tempFolder({ 'input.txt': ALMOST_WON });
  await converse(SHIFT, ['W W W W'], { folder });
  await converse('shift --par 3 --seed s', ['b'], { folder });
  await converse('quarto --new --seed s', ['BTSH'], { folder });
  await converse(`quarto message ${codeOf('standard', 9, 'BTSH')}`, [], { folder });
  return folder;
}

/** The arguments, and the answers that lead to a menu. */
const MENUS = [
  [''],
  ...['shift', 'quarto', 'friend', 'puzzle', 'train', 'settings'].map((name) => ['', name]),
  ['', 'settings', 'boards'],
  ['shift', 'unfinished'],
  ['shift', 'unfinished', 'remove 1'],
  ['quarto', 'new'],
  ['quarto', 'study'],
  ['quarto', 'unfinished'],
  ['quarto setup', 'play'],
  ['quarto --continue', 'resign'],
  ['quarto --continue', 'quit'],
  ['quarto --continue', '3 0'],
  ['quarto --continue', '0 0 BTSS'],
  ['quarto puzzle --win-in 1', 'resign', 'yes'],
  ['quarto train', 'lessons'],
  [`quarto message ${WINNABLE}`, '0 3'],
  [`quarto message ${codeOf('standard', 9, 'WSRS')}`],
  [SHIFT, 'restart'],
  [SHIFT, 'w'],
  [SHIFT, 'e'],
  [SHIFT, 'resign', 'yes'],
  ['shift train', 'lessons'],
  ['', 'stats'],
  ['', 'stats', 'games'],
  ['daily'],
].map(([args, ...lines]) => [args, lines]);

function lastMenuIn(out) {
  const lines = out.trimEnd().split('\n');
  const top = lines.findLastIndex(
    (line, index) => index < lines.length - 1 && !/^ {2}.*\[.+\]|:$|^Rules|^Another day|first|^You can also/.test(line),
  );
  const items = lines.slice(top + 1).flatMap((line) => /^ {2}(.*?) \[(.+?)\]/.exec(line)?.slice(1, 3).join('|') ?? []);
  return { prompt: lines.at(-1).trim(), items: items.map((item) => item.split('|')) };
}

describe.each(MENUS)('the menu after %j and %j', (args, lines) => {
  test('has the same items, numbers and names in both front ends, and has help', async () => {
    const { out } = await atKeyboard(`${args} --plain`, [...lines, 'help'], { folder: await usedFolder() });
    const { prompt, items } = lastMenuIn(out.replace(/^Replay.*\n/m, ''));
    expect([items.length > 0, out.includes('end the program')]).toEqual([true, true]);

    const window = openLive(args, { folder: await usedFolder(), columns: 160, rows: 50, ...AS_TEXT });
    if (args === '') await window.press('', 'Continue');
    const screen = await window.press(lines.map((line) => `${line}\r`).join(''), prompt.slice(0, 25));
    const timeless = (text) =>
      text
        .replace(/\d\d:\d\d/g, '')
        .replace(/[←→]/g, '')
        .replace(/ +/g, ' ');
    for (const [label] of items) expect(timeless(screen)).toContain(timeless(label));
    expect(screen).not.toContain(` ${items.length + 1}. `);
    await window.press('help\r', /Help|rules|ring/);
    const help = window.text.includes('You can also') ? window.text : await window.press('\r', 'You can also');
    for (const [, name] of items.slice(0, 12)) expect(help).toMatch(new RegExp(`^ +${name} `, 'm'));
  });
});

describe('a pipe', () => {
  test.each([
    ['', ['2', 'new', 'BTSH'], 'The computer places BTSH'],
    ['', ['2', 'continue', '3 0'], 'You win'],
    ['', ['1', '3', 'moves'], 'No move has been made.'],
    [SHIFT, ['pause', 'b', 'restart', 'w'], 'You win in 1 move'],
    ['quarto setup', ['hand BTSH', 'play', '0 0'], 'Level: perfect. Moves: 1.'],
    ['shift sprint --par 1', Array(5).fill('resign'), 'Average of 5: none'],
    ['quarto train --lesson 5', ['hint'], 'Hint: '],
    ['', ['stats', 'daily', 'hint'], 'Hint: '],
    ['', ['2', 'continue', '3 0', '1', 'par 2', 'hint'], 'The ring is 2 moves away'],
    ['', ['2', 'continue', 'quit', 'yes'], 'Saved to input.txt'],
  ])('loses no line to a question that only a person needs: %j %j', async (args, lines, shown) => {
    const { out, status } = await converse(args, lines, { folder: tempFolder({ 'input.txt': ALMOST_WON }) });
    expect([status, out.includes(shown), /not a (choice|move)/.test(out)]).toEqual([0, true, false]);
  });

  test('never reads the settings or the last choices, which a person in plain play has', async () => {
    const folder = tempFolder();
    await atKeyboard('', ['words on', '2', 'new', 'medium'], { folder });
    expect((await atKeyboard('quarto --new', [], { folder })).out).toMatch(/Level: medium.*\nRow 0: empty/);
    expect((await converse('quarto --new', [], { folder })).out).toMatch(/Level: perfect.*\n +0 +1/);
  });
});

test.each([
  [['shift']],
  [['shift', '3']],
  [['shift', 'grid']],
  [['quarto', 'study', 'empty']],
  [['puzzle', '1']],
  [['train', 'shift']],
  [['daily']],
  [['friend', 'message']],
  [['settings']],
])('after %j, quit ends the program and menu goes to the main menu', async (lines) => {
  const menus = async (word) => count((await atKeyboard('', [...lines, word, 'help'])).out, '[shift] - Slide');
  expect([await menus('quit'), await menus('menu')]).toEqual([1, 3]);
});

test('leave does in a review what Esc does', async () => {
  const folder = tempFolder({ 'input.txt': ALMOST_WON });
  const { out } = await atKeyboard('quarto --continue', ['3 0', 'review', 'leave'], { folder });
  expect(out).toMatch(/What next\?.*Review: .*What next\? \n$/s);
});

test("a friend's game and its review offer no word that they refuse", async () => {
  expect((await converse(`quarto message ${WINNABLE}`, ['help'])).out).not.toMatch(/nudge|hint/);
  const window = openLive(`quarto message ${WINNABLE}`);
  expect(await window.press('', 'Place BTRS')).not.toMatch(/nudge|undo/);
  expect((await window.press('0 3\rreview\r', 'Review:')).split('\n').at(-1)).not.toContain('play');
});

describe('with words on', () => {
  const DRAWING = /[|#]|\+-|[*=.]{3}|\* [*.]|__|--[^a-z]/;

  test('a lesson, both games, a daily, the progress and a game by message with its rematch and review have no drawing', async () => {
    const folder = tempFolder({ 'input.txt': ALMOST_WON });
    const visits = [
      [
        ['words on', 'train', 'shift', 'help', 'w', '', 'lessons', '5', 'next', 'hint'],
        /Lesson 1 .*Lesson 5 .*Hint: /s,
      ],
      [['train', 'quarto', 'lessons', '7', 'next', 'nudge'], /Lesson 7 .*Nudge: /s],
      [['shift', 'help', 'X.XXX/X...X/X...X/XX..X/XXXXX', 'W W W W', 'review', 'menu'], /You win.*a slip/s],
      ...Array(5).fill([
        ['quarto', 'continue', 'guide on', 'analyze', 'why', '3 0', 'review', 'back'],
        /You win.*Move \d+ of/s,
      ]),
      [['daily', 'shift', 'solve', 'next', 'piece', 'solve', ''], /gridgames daily.*Streak/s],
      [['stats', 'games', '1'], /Easy: 5 won with help.*out of each five.*Move \d+ of/s],
      [
        [WINNABLE, '0 3', 'review', 'back', 'leave', 'again', 'BTSH'],
        /You win.*Move \d+ of.*Send: .*Paste your friend's/s,
      ],
    ];
    for (const [lines, shown] of visits) {
      const { out, err } = await atKeyboard('--plain', lines, { folder });
      expect([out, err]).toEqual([expect.stringMatching(shown), '']);
      // A grid within a command is there to be copied.
      expect(out.split('\n').filter((line) => DRAWING.test(line) && !/gridgames|Type five/.test(line))).toEqual([]);
    }
  });

  test('is mentioned by --help, and before the first drawing', async () => {
    expect((await converse('--help')).out).toContain('words on');
    expect((await converse('quarto --new')).out.split('+--')[0]).toContain('words on');
  });
});
