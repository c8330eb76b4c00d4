/** The two promises, held against what version 1.0.0 printed and stored. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { converse, tempFolder } from '../support/dialogue.ts';
import { expectAsReleased, recorded } from './as-released.ts';
import { DEALS, DIALOGUES, dealtIn, libraryAnswers } from './scenarios-1.0.0.ts';

const released = (name) => recorded('1.0.0', name);
const RUNS = released('dialogues');

test.each(Object.entries(DIALOGUES))('%s', async (name, [file, ...runs]) => {
  const folder = tempFolder(file ? { 'input.txt': file } : {});
  for (const [index, run] of runs.entries()) await expectAsReleased(folder, run, RUNS[name][index]);
});

test.each([
  ['shift', 'shift: recovery'],
  ['quarto', 'piece game: recovery'],
])('a %s round goes on from each copy that the release wrote', async (game, name) => {
  const [, ...runs] = DIALOGUES[name];
  const folder = tempFolder();
  for (const index of [1, 2]) {
    rmSync(folder.state, { recursive: true, force: true });
    mkdirSync(folder.state, { recursive: true });
    writeFileSync(join(folder.state, `${game}-1.json`), RUNS[name][index - 1].copies[0]);
    await expectAsReleased(folder, runs[index], RUNS[name][index]);
  }
});

test('each save that the release wrote opens without a warning, and is saved again unchanged', async () => {
  const files = Object.values(RUNS).flatMap((runs) => runs.map(({ file }) => file));
  const saves = new Set(files.filter((file) => file?.includes('format: 1')));
  expect(saves.size).toBeGreaterThan(3);
  for (const save of saves) {
    const folder = tempFolder({ 'input.txt': save });
    const { out, err } = await converse('quarto --continue', ['save'], { folder });
    expect([out.includes('Saved'), err, folder.read('input.txt')]).toEqual([true, '', save]);
  }
});

test('seeds and dates deal the boards that they dealt', async () => {
  const dealt = [];
  for (const [args, now] of DEALS) dealt.push(dealtIn((await converse(args, [], { now: new Date(now) })).out));
  expect(dealt).toEqual(released('deals'));
});

test('the library gives the objects that it gave', () => {
  expect(libraryAnswers(library)).toStrictEqual(released('library'));
});
