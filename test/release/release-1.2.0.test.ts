/** The two promises, held against what version 1.2.0 printed and stored. */
import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { converse, tempFolder } from '../support/dialogue.ts';
import { expectAsReleased, recorded } from './as-released.ts';
import { dealtIn } from './scenarios-1.0.0.ts';
import { ASKED_OF_STORED, DEALS, DIALOGUES, libraryAnswers } from './scenarios-1.2.0.ts';

const released = (name) => recorded('1.2.0', name);
const RUNS = released('dialogues');

test.each(Object.entries(DIALOGUES))('%s', async (name, [file, ...runs]) => {
  const folder = tempFolder(file ? { 'input.txt': file } : {});
  for (const [index, run] of runs.entries()) await expectAsReleased(folder, run, RUNS[name][index]);
});

test('the save, the recovery copies and the history that the release wrote all open whole', async () => {
  const [{ file, copies, kindsOfCopies, history }, ...answers] = released('stored');
  const folder = tempFolder({ 'input.txt': file });
  mkdirSync(folder.state, { recursive: true });
  folder.write('state/gridgames/history.jsonl', history);
  for (const [index, kind] of kindsOfCopies.entries()) folder.write(`state/gridgames/${kind}-1.json`, copies[index]);
  expect(kindsOfCopies).toContain('puzzle');
  expect(history).toMatch(/settings-chosen.*"task".*"rule"/s);
  expect((await converse('stats', [], { folder })).err).toBe('');
  for (const [index, run] of ASKED_OF_STORED.entries()) await expectAsReleased(folder, run, answers[index]);
});

test('seeds deal the boards that they dealt', async () => {
  const dealt = [];
  for (const [args] of DEALS) dealt.push(dealtIn((await converse(args)).out));
  expect(dealt).toEqual(released('deals'));
});

test('the library has the exports that it had, and gives the objects that it gave', () => {
  expect(libraryAnswers(library)).toMatchObject(released('library'));
});
