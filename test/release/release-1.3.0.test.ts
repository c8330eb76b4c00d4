/** The two promises, held against what version 1.3.0 printed, and against its codes and its protocol. */
import { expect, onTestFinished, test } from 'vitest';
import * as library from '../../src/index.ts';
import { converse, interact, tempFolder } from '../support/dialogue.ts';
import { HOST } from '../support/friend.ts';
import { expectAsReleased, recorded } from './as-released.ts';
import { codeOf, notesOfHost } from './peer.ts';
import { dealtIn } from './scenarios-1.0.0.ts';
import { DEALS, DIALOGUES, FRIEND_GAMES, libraryAnswers } from './scenarios-1.3.0.ts';

const released = (name) => recorded('1.3.0', name);
const RUNS = released('dialogues');

test.each(Object.entries(DIALOGUES))('%s', async (name, [file, ...runs]) => {
  const folder = tempFolder(file ? { 'input.txt': file } : {});
  for (const [index, run] of runs.entries()) await expectAsReleased(folder, run, RUNS[name][index]);
});

test('seeds deal the boards that they dealt', async () => {
  const dealt = [];
  for (const [args] of DEALS) dealt.push(dealtIn((await converse(args)).out));
  expect(dealt).toEqual(released('deals'));
});

test('the library has the exports that it had', () => {
  expect(libraryAnswers(library)).toMatchObject(released('library'));
});

test.each(FRIEND_GAMES.map((game, index) => [codeOf(...game), index]))('the code %s opens as it did', (code, index) =>
  expectAsReleased(tempFolder(), [`quarto message ${code}`, 'moves'], released('codes')[index]),
);

test('a host says to a guest of protocol 1 what it said', async () => {
  const host = interact(HOST);
  onTestFinished(() => void host.stdin.end('quit\n'));
  expect(await notesOfHost(await host.until('Waiting'), host.type)).toMatchObject(released('notes'));
});
