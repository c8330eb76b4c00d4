/** The flow on ports that are all in memory, with a dialogue that follows a script. */

import { screenPolicy } from '../../src/app/dialogue/screen/dialogue.ts';
import { preferencesOf } from '../../src/app/ui/preferences.ts';
import { answer, BACK, CLOSED, TO_MENU } from '../../src/app/ui/questions.ts';
import { fail, ok } from '../../src/core/result.ts';
import { finish } from '../../src/core/work.ts';

/**
 * A text in the script is typed at a move prompt, and a function makes such a text from what has been shown.
 * An object, such as `{ afterShift: 'review' }`, names the next decision of the dialogue, and answers it.
 */
export function inMemory(script, { files = {}, entries = [], msPerAnswer = 0 } = {}) {
  const waiting = [...script];
  const seen = { views: [], questions: [], decisions: [], entries, files, copies: new Map() };
  const decide =
    (name) =>
    async (...facts) => {
      seen.decisions.push({ name, facts });
      const next = waiting.shift() ?? { [name]: CLOSED };
      if (!Object.hasOwn(next, name)) throw new Error(`${name} is asked, but the script has ${JSON.stringify(next)}`);
      return [BACK, TO_MENU, CLOSED].includes(next[name]) ? next[name] : answer(next[name]);
    };
  const dialogue = new Proxy({}, { get: (_, name) => decide(name) });
  let ms = Date.UTC(2027, 0, 31, 12);
  const history = {
    name: 'history',
    unreadable: 0,
    read: async () => [...entries],
    add: (entry) => entries.push(entry),
  };
  const front = {
    show: (view) => seen.views.push(view),
    async ask(question, spoken) {
      if (spoken && waiting.length === 0) return void (await spoken);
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
  const clock = { isWatched: true, ticks: () => ms, utc: () => new Date(ms).toISOString(), local: String };
  const preferences = preferencesOf(history);
  const ports = {
    front,
    dialogue,
    policy: screenPolicy(true),
    history,
    preferences,
    copies,
    friendFiles: { ids: () => [] },
    saveSlot,
    clock,
    freshSeed: () => 's',
    onAbruptEnd: () => () => {},
  };
  const wordsOf = ({ kind, line, lines = [], news = [], result, cards = [] }) => [
    ...news,
    ...lines,
    ...(kind === 'refusal' ? [line] : []),
    ...(result ? [result.line, ...result.remarks] : []),
    ...cards.flatMap((card) => card.lines),
  ];
  const shown = {
    ...seen,
    ports,
    startup: {
      front,
      whatToPlay: decide('whatToPlay'),

      enter: async () => ports,
    },
    factsOf: (decision) => seen.decisions.filter(({ name }) => name === decision).map(({ facts }) => facts.at(-1)),
    boards: () => seen.views.flatMap(({ board }) => board ?? []),
    text: () => seen.views.flatMap(wordsOf).join('\n'),
    rounds: () =>
      entries
        .filter(({ finished }) => finished)
        .map(({ kind, result, helped }) => `${kind} ${result}${helped ? ' helped' : ''}`),
  };
  return shown;
}
