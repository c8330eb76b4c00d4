/** The app on ports that are all in memory: no terminal and no file. */
import { CLOSED } from '../../src/app/answers.ts';
import { rememberedHabits } from '../../src/app/habits.ts';
import { fail, ok } from '../../src/core/result.ts';
import { finish } from '../../src/core/work.ts';

/** Each of the `lines` answers one question. A function among them makes its line from what has been shown. */
export function inMemory(lines, { files = {}, entries = [], msPerAnswer = 0 } = {}) {
  const waiting = [...lines];
  const seen = { views: [], questions: [], entries, files, copies: new Map() };
  let ms = Date.UTC(2027, 0, 31, 12);
  const history = {
    name: 'history',
    unreadable: 0,
    read: async () => [...entries],
    add: (entry) => entries.push(entry),
  };
  const front = {
    show: (view) => seen.views.push(view),
    async ask(question) {
      seen.questions.push(question);
      ms += msPerAnswer;
      if (waiting.length === 0) return ok(CLOSED);
      const line = waiting.shift();
      return question.read(typeof line === 'function' ? line(shown) : line);
    },
    breathe: async () => {},
    whenIdle: () => {},
    work: async (_, work) => finish(work),
    workUnlessStopped: async (_, work) => finish(work),
  };
  const copies = {
    hasInterrupted: () => false,
    interrupted: () => [],
    remove: () => {},
    open: ({ name }) => ({
      get isKept() {
        return seen.copies.has(name);
      },
      keep: (round) => seen.copies.set(name, round),
      discard: () => seen.copies.delete(name),
      release: () => {},
    }),
  };
  const saveSlot = (name = 'input.txt') => ({
    name,
    path: name,
    exists: () => name in files,
    read: () => (name in files ? ok(files[name]) : fail('there is no such file')),
    replace(text) {
      files[name] = text;
      return ok(null);
    },
  });
  const clock = { ms: () => ms, utc: () => new Date(ms).toISOString(), local: String };
  const habits = rememberedHabits(history, true);
  const ports = { front, history, habits, copies, saveSlot, clock, freshSeed: () => 's', onAbruptEnd: () => () => {} };
  const wordsOf = ({ lines = [], news = [], result, exhibits = [] }) => [
    ...news,
    ...lines,
    ...(result ? [result.line, ...result.remarks] : []),
    ...exhibits.flatMap((exhibit) => exhibit.lines),
  ];
  const shown = {
    ...seen,
    ports,
    lobby: { front, hasInputFile: () => 'input.txt' in files, enter: async () => ports },
    boards: () => seen.views.flatMap(({ board }) => board ?? []),
    text: () => seen.views.flatMap(wordsOf).join('\n'),
    rounds: () =>
      entries
        .filter(({ finished }) => finished)
        .map(({ kind, result, helped }) => `${kind} ${result}${helped ? ' helped' : ''}`),
  };
  return shown;
}
