/** The history file is read in pieces, and on from where the last reading ended. */

import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HistoryFile } from '../../src/storage/history-file.ts';
import { StateFolder } from '../../src/storage/state-folder.ts';
import { tempFolder } from '../support/dialogue.ts';

const line = (name, second = 0) =>
  JSON.stringify({ format: 1, kind: 'lesson-begun', name, at: new Date(1.7e12 + 1000 * second).toISOString() });

function historyWith(text) {
  const folder = tempFolder();
  const path = `${folder.state}/history.jsonl`;
  mkdirSync(folder.state, { recursive: true });
  writeFileSync(path, text);
  const history = new HistoryFile(new StateFolder({ XDG_STATE_HOME: folder.at('state') }, expect.unreachable), {});
  return { path, history, names: async () => (await history.facts()).map(({ name }) => name) };
}

test.each([
  ['many lines with wide characters', Array.from({ length: 9000 }, (_, index) => `${'é'.repeat(index % 7)}${index}`)],
  ['a line that is longer than a piece', ['a', 'b'.repeat(700_000), 'c']],
  ['a line that ends just where a piece does', ['a'.repeat(256 * 1024 - line('').length - 1), 'b']],
])('%s: nothing is lost, with any kind of line end', async (_, written) => {
  for (const [end, last] of [
    ['\n', '\n'],
    ['\r\n', ''],
    ['\r', '\r'],
  ]) {
    const { history, names } = historyWith(written.map(line).join(end) + last);
    expect([await names(), history.unreadable]).toEqual([written, 0]);
  }
});

test('a line that is still being written is read once it is whole', async () => {
  const { path, history, names } = historyWith(`${line('a')}\n${line('b', 1).slice(0, 30)}`);
  expect(await names()).toEqual(['a']);
  appendFileSync(path, `${line('b', 1).slice(30)}\n`);
  expect([await names(), history.unreadable]).toEqual([['a', 'b'], 0]);
});

test('a file that has been cut short is read afresh', async () => {
  const { path, names } = historyWith(`${line('a')}\n${line('b', 1)}\n`);
  await names();
  writeFileSync(path, `${line('c')}\n`);
  expect(await names()).toEqual(['c']);
});
