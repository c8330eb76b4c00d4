/** What `save` does with the name that follows it, and with what that file holds. */

import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { converse, tempFolder } from '../support/dialogue.ts';
import { start } from '../support/process.ts';

const NEW = 'quarto --new --level easy';

test.each([['shopping: milk\n'], ['E\n'], [Buffer.alloc(9)]])(
  'a file that is no game is left alone: %j',
  async (text) => {
    const folder = tempFolder({ 'notes.txt': text });
    const { out } = await converse(NEW, ['save notes.txt'], { folder });
    expect([out.includes('not a game'), folder.names(), folder.read('notes.txt')]).toEqual([
      true,
      ['notes.txt'],
      String(text),
    ]);
  },
);

test('a board with a slip in it is a game, and is replaced with a backup', async () => {
  const folder = tempFolder({ 'input.txt': 'BTSH E E E\nE E E\nE E E E\nE E E E\n' });
  await converse(NEW, ['save'], { folder });
  expect(folder.names()).toEqual(['input.txt', 'input.txt.bak']);
});

test.each(['save and quit', 'save quit', 'save as x.txt', 'save my game'])(
  '%s makes no file, and says so',
  async (line) => {
    const folder = tempFolder();
    expect([(await converse(NEW, [line], { folder })).out.includes('Nothing was saved'), folder.names()]).toEqual([
      true,
      [],
    ]);
  },
);

test.each([
  ['（１）.txt', '（１）.txt'],
  ['"and quit"', 'and quit'],
  ['a  b.txt', 'a  b.txt'],
  ['~/g.txt', 'home/g.txt'],
])('save %s writes %s, which the menu opens by the same name', async (typed, name) => {
  const folder = tempFolder();
  const options = { folder, env: { HOME: folder.at('home') } };
  mkdirSync(folder.at('home'));
  await converse(NEW, ['BTSH', `save ${typed}`], options);
  expect(folder.read(name)).toContain('moves: BTSH');
  expect((await converse('quarto', ['open', typed], options)).out).toContain('Moves: 1');
});

test('of saves to one file at the same moment, each game is in the file or in a backup', async () => {
  const folder = tempFolder();
  const seeds = ['a', 'b', 'c'];
  const windows = seeds.map((seed) => start([...NEW.split(' '), '--seed', seed], folder.path));
  await Promise.all(windows.map(({ until }) => until('Pick a piece')));
  const names = Array.from({ length: 25 }, (_, index) => `game-${index}.txt`);
  for (const { child } of windows) child.stdin.end(names.map((name) => `save ${name}\n`).join(''));
  await Promise.all(windows.map(({ ended }) => ended));
  for (const name of names) {
    const files = folder.names().filter((one) => one.startsWith(name));
    expect(files.map((one) => /seed: (\w+)/.exec(folder.read(one))[1]).sort()).toEqual(seeds);
  }
});
