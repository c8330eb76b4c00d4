/** Runs the whole program in this process, on streams and in a temporary folder. */

import { EventEmitter } from 'node:events';
import { appendFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { run } from '../../src/cli/run.ts';
import { roundsIn } from '../../src/core/progress/entry.ts';
import { withStandings } from '../../src/core/progress/standing.ts';

export function tempFolder(files = {}, onDone = onTestFinished) {
  const path = mkdtempSync(join(tmpdir(), 'gridgames-'));
  onDone(() => rmSync(path, { recursive: true, force: true }));
  const state = join(path, 'state', 'gridgames');
  const folder = {
    path,
    state,
    at: (name) => join(path, name),
    read: (name) => readFileSync(join(path, name), 'utf8'),
    write: (name, content) => writeFileSync(join(path, name), content),
    historyLines: () => readFileSync(join(state, 'history.jsonl'), 'utf8').trim().split('\n').map(JSON.parse),
    lengthenHistory(lines) {
      const line = JSON.stringify({ format: 1, kind: 'named', game: 'any', name: '', at: '2026-01-01T00:00:00Z' });
      appendFileSync(join(state, 'history.jsonl'), `${line}\n`.repeat(lines));
    },
    /** The finished rounds, with what they count for. */
    rounds: () => (existsSync(join(state, 'history.jsonl')) ? roundsIn(withStandings(folder.historyLines())) : []),
    names: () => readdirSync(path).filter((name) => name !== 'state'),
    copies: () => (existsSync(state) ? readdirSync(state).filter((name) => name.endsWith('.json')) : []),
  };
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  return folder;
}

function launch(
  args,
  stdin,
  { host = {}, onPrompt, folder = tempFolder(), env = {}, columns = 0, now = new Date('2027-01-31T12:00Z') },
) {
  const seen = { out: '', err: '' };
  let wake = () => {};
  const sink = (key) =>
    new Writable({
      write(chunk, _encoding, done) {
        seen[key] += chunk;
        wake();
        if (key === 'out' && String(chunk).endsWith(' ')) onPrompt?.();
        done();
      },
    });
  const ended = run({
    args: typeof args === 'string' ? args.split(' ').filter(Boolean) : args,
    stdin,
    stdout: Object.assign(sink('out'), columns ? { isTTY: true, columns } : {}),
    stderr: sink('err'),
    env: { XDG_STATE_HOME: folder.at('state'), ...env },
    cwd: folder.path,
    typedIn: folder.path,
    command: 'gridgames',
    hasMouse: true,
    ...host,
    now: () => now,
    signals: new EventEmitter(),
    ticks: () => performance.now(),
    interrupt: () => {},
    suspend: () => {},
    cleanUps: new Set(),
    pasteGapMs: 0,
  }).then((status) => ({ status, ...seen }));
  let read = 0;
  /** Waits for text that has not been waited for yet, and gives the output up to it. */
  const until = async (pattern) => {
    while (seen.out.slice(read).search(pattern) < 0) {
      await new Promise((resolve) => {
        wake = resolve;
      });
    }
    const fresh = seen.out.slice(read);
    read = seen.out.length;
    return fresh;
  };
  return { ended, until, seen };
}

/** Pipes lines, or the chunks of a stream, in. With `columns`, the output goes to a terminal. */
export function converse(args, input = [], options = {}) {
  const stdin = Array.isArray(input) ? Readable.from(input.map((line) => Buffer.from(`${line}\n`))) : input;
  return launch(args, stdin, options).ended;
}

/** Plain play, with a person at the keyboard who types each line when there is a prompt for it. */
export function atKeyboard(args, lines = [], options = {}) {
  const stdin = Object.assign(new PassThrough(), { isTTY: true });
  const waiting = [...lines];
  const onPrompt = () => (waiting.length > 0 ? stdin.write(`${waiting.shift()}\n`) : stdin.end());
  return launch(args, stdin, { ...options, onPrompt }).ended;
}

/** For tests that answer as they go. With `columns`, both streams are a terminal. */
export function interact(args, options = {}) {
  const stdin = new PassThrough();
  const setRawMode = (raw) => Object.assign(stdin, { isRaw: raw });
  if (options.columns || options.hasPerson) Object.assign(stdin, { isTTY: true, setRawMode });
  return { ...launch(args, stdin, options), stdin, type: (keys) => stdin.write(keys) };
}

export const count = (text, part) => text.split(part).length - 1;
