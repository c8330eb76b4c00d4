/** Chats with several codes, and what can be typed while a friend is awaited. */

import { describe, expect, test } from 'vitest';
import { codeOf } from '../../stored/peer.ts';
import { atKeyboard, tempFolder } from '../../support/dialogue.ts';
import { openLive } from '../../support/live.ts';

const code = (moves, number = 1, resigner = undefined) => codeOf('standard', number, moves, resigner);
const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

/** The player has named game 1, and answered the friend's first pick. */
async function namedGame() {
  const folder = tempFolder();
  await atKeyboard(`quarto message ${code('BTSH')}`, ['0 0 WSRS', 'name Club'], { folder });
  return folder;
}

const [OWN, REPLY] = [code('BTSH 00 WSRS'), code('BTSH 00 WSRS 11 BSSS')];

test.each([`> ${OWN} ${REPLY}`, `${REPLY} you wrote: ${OWN} ${code('BTSH')}`])(
  'of %j, the newest code counts',
  async (chat) => {
    const { out } = await atKeyboard('', [chat], { folder: await namedGame() });
    expect(out).toMatch(/Your friend places WSRS at 1 1.*Place BSSS/s);
    expect(out).not.toMatch(/own code|old code/);
  },
);

test('a damaged last code is not passed over for the one that it quotes', async () => {
  expect((await atKeyboard('', [`${OWN} ${REPLY.slice(0, -1)}`], { folder: await namedGame() })).out).toContain(
    'damaged',
  );
});

test('a chat with two games files one, and opens the other', async () => {
  const { out } = await atKeyboard('', [`${REPLY} ${code('WTSS', 77)}`], { folder: await namedGame() });
  expect(out).toMatch(/Club \(001\) now waits for you.*Place WTSS/s);
});

describe('a rematch', () => {
  /** The player began game 1, and so the friend begins game 2. */
  async function begunGame() {
    const folder = tempFolder();
    await atKeyboard(`quarto message ${code('BTSH 00 WSRS')}`, ['1 1 BSSS', 'name Club'], { folder });
    return folder;
  }
  const [ending, rematch] = [code('BTSH 00 WSRS 11 BSSS', 1, 'second'), code('WTSS', 2)];

  test.each([
    [[`${ending} ${rematch}`]],
    [[`${rematch} ${ending}`]],
    [[ending, rematch]],
    [[rematch, ending]],
    [[rematch, ending, 'again']],
  ])('has the name, and the game before its result, after %j', async (lines) => {
    const folder = await begunGame();
    await atKeyboard('', lines, { folder });
    const { out } = await atKeyboard('', ['friend'], { folder });
    expect([out.match(/(Club|Game) \S+ {2}/g), folder.rounds().length]).toEqual([['Club (002)  ', 'Club (001)  '], 1]);
  });

  test('is copied together with the ending that the friend still needs', async () => {
    const window = openLive(`quarto message ${code('BTSH')}`);
    await window.press('resign\ryes\ragain\rWTSS\r', 'also needs');
    await window.press('\x19', 'asked to copy');
    const copied = Buffer.from(/\]52;c;([\w+/=]+)/.exec(window.output)[1], 'base64').toString();
    expect(copied).toBe(`${code('BTSH', 1, 'second')} ${code('WTSS', 2)}`);
  });
});

test.each([
  ['name 001 Home', 'This is now Home (001).'],
  ['0 0', 'It is not your turn'],
  ['lunch', '"lunch" is not a command'],
  ['row 7', 'type row and then'],
  ['resgin', 'did you mean resign?'],
  [`name ${'x'.repeat(21)}`, 'at most 20 characters'],
])('in a waiting game, %j gets %j', async (line, said) => {
  expect((await atKeyboard(`quarto message ${OWN}`, [line], { folder: await namedGame() })).out).toContain(said);
});

test('the list takes a name on the same line', async () => {
  expect((await atKeyboard('', ['friend', 'name 001 Our Club'], { folder: await namedGame() })).out).toContain(
    'Our Club (001)',
  );
});

test.each(['save q2-final.txt', 'save q1final2026.txt'])('pasting %j leaves it at the prompt', async (line) => {
  const window = openLive('quarto --new');
  await window.press('', 'Pick');
  await window.press(pasted(line), `computer: ${line}`);
  await window.press('\r', `Saved to ${line.slice(5)}`);
});

test('a pasted line that is a code waits for Enter', async () => {
  const window = openLive('');
  await window.press('', 'like to play');
  await window.press(pasted(`Send: ${code('BTSH')}`), `play? ${code('BTSH')}`);
  await window.press('x', `${code('BTSH')}x`);
});
