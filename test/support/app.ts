/** The flow on ports that are all in memory, with a person who follows a script. */

import { CLOSED } from '../../src/app/ui/answers.ts';
import { preferencesOf } from '../../src/app/ui/preferences.ts';
import { withStandings } from '../../src/core/progress/standing.ts';
import { fail, ok } from '../../src/core/result.ts';
import { finish } from '../../src/core/work.ts';

/** A text in the script is typed, and a function makes such a text from what has been shown. */
export function inMemory(script, { files = {}, entries = [], msPerAnswer = 0 } = {}) {
  const waiting = [...script];
  const seen = { views: [], questions: [], entries, files, copies: new Map() };
  let ms = Date.UTC(2027, 0, 31, 12);
  let ids = 0;
  const history = {
    name: 'history',
    unreadable: 0,
    facts: async () => [...entries],
    read: async () => withStandings(entries),
    add: (entry) => entries.push(entry),
  };
  const front = {
    hasPerson: true,
    redraws: true,
    hasMouse: true,
    show: (view) => seen.views.push(view),
    async ask(question, spoken) {
      if (spoken && (waiting.length === 0 || question.isPreview)) {
        await spoken;
        return undefined;
      }
      seen.questions.push(question);
      ms += msPerAnswer;
      if (waiting.length === 0) return ok(CLOSED);
      const line = waiting.shift();
      return question.read(typeof line === 'function' ? line(shown) : line);
    },
    yieldToInput: async () => {},
    whenIdle: () => {},
    prepare: (_, work) => () => finish(work),
    work: async (_, work) => finish(work),
    workUnlessStopped: async (_, work) => finish(work),
  };
  const copies = {
    count: () => 0,
    add: () => {},
    list: () => [],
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
    writtenMs: () => 0,
    read: () => (name in files ? ok(files[name]) : fail('there is no such file')),
    replace(text) {
      files[name] = text;
      return ok(null);
    },
  });
  const clock = {
    isWatched: true,
    ticks: () => ms,
    utc: (at = ms) => new Date(at).toISOString(),
    local: String,
    midnight: () => undefined,
  };
  const preferences = preferencesOf(history);
  const ports = {
    front,
    history,
    preferences,
    copies,
    friendFiles: { ids: () => [] },
    saveSlot,
    clock,
    freshSeed: () => 's',
    freshId: () => String(++ids + 100 * entries.length).padStart(16, '0'),
    onAbruptEnd: () => () => {},
  };
  const wordsOf = ({ kind, line, lines = [], news = [], result, cards = [] }) => [
    ...news,
    ...(kind === 'marks' ? [] : lines),
    ...(kind === 'refusal' ? [line] : []),
    ...(result ? [result.line, ...result.remarks] : []),
    ...cards.flatMap((card) => card.lines),
  ];
  const shown = {
    ...seen,
    ports,
    startup: { front, preferences, enter: async () => ports, ports: async () => ports },
    /** The labels of each menu that had this prompt. */
    menus: (prompt) =>
      seen.questions
        .filter((question) => question.prompt === prompt)
        .map(({ items }) => items.map(({ label }) => label)),
    boards: () => seen.views.flatMap(({ board }) => board ?? []),
    text: () => seen.views.flatMap(wordsOf).join('\n'),
    rounds: () =>
      withStandings(entries)
        .filter(({ finished }) => finished)
        .map(({ kind, result, helped }) => `${kind} ${result}${helped ? ' helped' : ''}`),
  };
  return shown;
}
