/**
 * Plays one game or puzzle at random, with every word that `help` lists, through saves, lists, replays, kills and two
 * windows. Beside it, a model notes what the player saw and did, and says what each record must be.
 */

import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { nameOf } from '../../src/app/quarto/view/words.ts';
import { LEVELS } from '../../src/core/names.ts';
import { current, extended } from '../../src/core/play/round.ts';
import { bestStep } from '../../src/core/quarto/analysis/judge.ts';
import { emptyLayout } from '../../src/core/quarto/rules/board.ts';
import { newQuartoRound, seatsAgainst } from '../../src/core/quarto/rules/game.ts';
import { parseStep } from '../../src/core/quarto/rules/notation.ts';
import { STANDARD } from '../../src/core/quarto/rules/pieces.ts';
import { legalSteps, stateAfter } from '../../src/core/quarto/rules/state.ts';
import { newPuzzleRound } from '../../src/core/quarto/teaching/puzzle.ts';
import { pickOne, seededRandom } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { dailyShift, deal } from '../../src/core/shift/deal.ts';
import { newShiftRound, wayToWin } from '../../src/core/shift/game.ts';
import { SHIFT_MOVES } from '../../src/core/shift/grid.ts';
import { atKeyboard, converse, interact } from './dialogue.ts';

const DAY = '2027-01-31';
const STARTS = {
  'a game': 'quarto --new --level easy --seed a',
  'a shift puzzle': 'shift --par 3 --seed a',
  'a piece puzzle': 'quarto puzzle --win-in 2 --seed q',
  'the shift daily': 'shift --daily',
  'the piece daily': 'quarto puzzle --daily',
};
export const SUBJECTS = Object.keys(STARTS);

const PUZZLES = {};
const ASKED = /[:?.] $/;
const HELP_SEEN =
  /^(Hint:|Nudge:|Why\.|This is where each|Still shared|No line with a piece|The guide is on)|whoever gets it/m;
const RESULTS = { win: /^You win/m, loss: /^(You lose|The computer wins|You gave up)/m, draw: /^It's a draw/m };
const GIVES_UP_OR_HELPS = /^(hint|nudge|why|analyze|guide on|undo|resign|solve)$/;

/** The lines that a page of help offers, with each of their options. */
function wordsIn(help) {
  const rows = help.slice(help.indexOf('You can type')).matchAll(/^ {2}([a-z]+)(?: (\S+))? {2}/gm);
  return [...rows].flatMap(([, word, form]) => {
    const options = {
      'on/off': ['on', 'off'],
      NAME: LEVELS,
      '[words]': ['', 'words'],
      '0-3': ['1'],
      'a-e': ['c'],
      'v-z': ['x'],
    }[form] ?? [''];
    return options.map((option) => `${word} ${option}`.trim());
  });
}

/** What the player has seen and done. A `round` is one try at a puzzle, or one line of the game. */
class Model {
  expected = [];
  deeds = [];
  movedFrom = new Set();
  beginnings = 0;

  constructor(subject) {
    this.isGame = subject === 'a game';
  }

  note(round, kind) {
    this.deeds.push({ round, kind });
  }

  move(round, position) {
    if (round.hasUndone || (this.isGame && this.movedFrom.has(position))) this.note(round, 'help');
    if (position === '' && !round.hasBegun) this.beginnings++;
    round.hasBegun = true;
    this.movedFrom.add(position);
  }

  end(round, result) {
    const others = this.deeds.filter((deed) => deed.round !== round);
    const sawHelp = this.deeds.some(({ kind }) => kind === 'help');
    const knowsBoard = !this.isGame && others.some(({ kind }) => kind !== 'look');
    const helped = sawHelp || knowsBoard || round.hasUndone === true;
    const timed = !this.isGame && !round.isUntimed && others.length === 0;
    const level = this.isGame ? LEVELS.find((name) => round.levels.includes(name)) : undefined;
    if (!this.isGame || this.expected.length === 0) this.expected.push({ result, helped, timed, level });
    if (round.isDaily) this.restarts ??= result === 'win' ? Math.max(0, this.beginnings - 1) : 0;
    this.note(round, 'end');
  }
}

/** The state folder as a kill would leave it: as it stands now, without what a clean end writes. */
async function kill(window, folder, copy) {
  const frozen = folder.at('frozen');
  if (existsSync(folder.state)) cpSync(folder.state, frozen, { recursive: true });
  window.stdin.end();
  await window.ended;
  rmSync(folder.state, { recursive: true, force: true });
  if (existsSync(frozen)) renameSync(frozen, folder.state);
  if (!copy) return;
  const path = `${folder.state}/${copy}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(/"owner": "\S+"/, '"owner": "4194305@1"'));
}

/** A step that makes for the win, or now and then any legal one. */
function stepAfter(subject, position, random) {
  const isAstray = random() < 0.15;
  if (subject.includes('shift')) {
    const start = subject === 'a shift puzzle' ? newShiftRound(deal({ by: 'par', number: 3 }, 'a')) : dailyShift(DAY);
    const round = extended(start, position.match(/\w/g) ?? []).round;
    return isAstray ? pickOne(SHIFT_MOVES, random) : wayToWin(round)[0];
  }
  const empty = newQuartoRound(emptyLayout(STANDARD), { seats: seatsAgainst('computer', 'you') });
  const [winIn, seed] = subject === 'a piece puzzle' ? [2, 'q'] : [3, DAY];
  PUZZLES[seed] ??= newPuzzleRound(STANDARD, winIn, seed);
  const steps = (position.match(/(?<=at )\d \d|(?<=gave )\w+/g) ?? []).map((word) =>
    unwrap(parseStep(word.replace(' ', ''))),
  );
  const state = steps.reduce(stateAfter, current(subject === 'a game' ? empty : PUZZLES[seed]));
  return nameOf(isAstray || subject === 'a game' ? pickOne(legalSteps(state), random) : bestStep(state).step);
}

export async function playAtRandom(subject, seed, folder) {
  const random = seededRandom(`${subject} ${seed}`);
  const model = new Model(subject);
  const game = subject.includes('shift') ? 'shift' : 'quarto';
  const story = [seed];
  /** Some players never ask for help, so that clean records are common too. */
  const isCareful = random() < 0.6;
  const roundOfCopy = new Map();
  let windows = [];
  let [saved, replay, words] = [];

  async function close(window, how) {
    const copy = folder.copies().find((name) => roundOfCopy.get(name) === window.round);
    windows = windows.filter((other) => other !== window);
    if (how === 'kill') return kill(window, folder, copy);
    window.stdin.end();
    const { out } = await window.ended;
    // The piece daily has no such line, so one that comes is of the puzzle after `new`.
    if (subject !== 'the piece daily') replay ??= /Replay: gridgames (.*)/.exec(out)?.[1];
    claimCopies(window.round);
  }

  function claimCopies(round) {
    for (const name of folder.copies()) if (!roundOfCopy.has(name)) roundOfCopy.set(name, round);
  }

  /** Types a line, and notes what the screen then shows. */
  async function enter(window, line) {
    if (line !== undefined) window.type(`${line}\n`);
    const from = window.seen.out.length;
    const text = await Promise.race([window.until(ASKED), window.ended.then(() => window.seen.out.slice(from))]);
    const { round } = window;
    window.level = /(?:Level: |level is now )(\w+)/.exec(text)?.[1] ?? window.level;
    if (!round) return text;
    claimCopies(round);
    // With words on, the answer to `why` has no heading.
    if ((HELP_SEEN.test(text) || line === 'why') && !window.hasLeft) model.note(round, 'help');
    if (text.includes('The computer places')) round.levels = [...round.levels, window.level];
    if (text.includes('Saved to')) saved = { ...round };
    return text.endsWith('Press Enter for more: ') ? text + (await enter(window, '')) : text;
  }

  async function open() {
    const hasCopy = folder.copies().length > 0;
    const again = model.isGame
      ? saved && 'quarto --continue'
      : pickOne([STARTS[subject], replay ?? STARTS[subject]], random);
    const ways = [story.length === 1 ? STARTS[subject] : again, hasCopy && `${game} --recover`].filter(Boolean);
    if (ways.length === 0) return;
    const args = pickOne(ways, random);
    const isWatched = random() < 0.85;
    const before = folder.copies();
    const window = interact(`${args} --plain`, { folder, columns: isWatched ? 999 : 0, hasPerson: true });
    story.push(`[${args}]`);
    const text = await enter(window);
    if (window.seen.err !== '') return;

    const taken = before.find((name) => !folder.copies().includes(name));
    window.round = roundOfCopy.get(taken) ?? (args.endsWith('--continue') ? { ...saved } : { levels: [] });
    window.round.isUntimed ||= !isWatched || args.includes('--board');
    window.round.isDaily ??= args.endsWith('--daily');

    model.note(window.round, HELP_SEEN.test(text) ? 'help' : 'look');
    claimCopies(window.round);
    words ??= wordsIn(await enter(window, 'help'));
    windows.push(window);
  }

  async function move(window, line) {
    const { round } = window;
    const listed = await enter(window, 'moves');
    const position = listed.match(/(?<=^Moves so far: ).*|^ ?\d+: .*/gm)?.join() ?? '';
    const step = line ?? stepAfter(subject, position, random);
    story.push(step);
    const text = await enter(window, step);
    if (text.includes('Not quite')) model.note(round, 'wrong try');
    else if (!text.includes('no move to')) model.move(round, round.isDaily || model.isGame ? position : 'elsewhere');
    return text;
  }

  async function useWord(window) {
    const { round } = window;
    const word = pickOne(isCareful ? words.filter((one) => !GIVES_UP_OR_HELPS.test(one)) : words, random);
    if (word === 'redo') return move(window, word);
    story.push(word);
    window.hasLeft = ['new', 'menu', 'quit'].includes(word);
    let text = await enter(window, word);
    if (/Save it to .*\? $/.test(text)) text = await enter(window, pickOne(['yes', 'no'], random));
    if (word === 'resign' || word === 'restart') text = await enter(window, 'yes');
    if (word === 'pause') text = await enter(window, '');
    if (word === 'try') for (const line of ['BSRS', '1 1', 'back', 'game']) await enter(window, line);
    if (word === 'restart') round.hasBegun = false;
    if (word === 'undo' && !text.includes('no move to')) round.hasUndone = true;
    if (window.hasLeft) await close(window);
    return window.hasLeft ? '' : text;
  }

  /** What needs no round of its own: the lists, and the solver's word on the save. */
  async function lookAround() {
    if (!isCareful && saved && random() < 0.5) {
      const args = pickOne(['quarto analyze', 'quarto review input.txt', 'quarto setup input.txt'], random);
      story.push(`[${args}]`);
      await converse(args, [], { folder });
      model.note({}, 'help');
    } else await converse('', [game, 'unfinished'], { folder });
  }

  await open();
  for (let turn = 0; turn < 45 && model.expected.length < (model.isGame ? 1 : 2); turn++) {
    const window = pickOne(windows, random);
    const dice = random();
    story.push(`${windows.indexOf(window)}:`);
    if (!window || (dice < 0.05 && windows.length < 2)) await open();
    else if (dice < 0.09) await lookAround();
    else if (dice < 0.16) await close(window, pickOne(['kill', 'end'], random));
    else {
      const text = dice < 0.55 ? await useWord(window) : await move(window);
      const result = Object.keys(RESULTS).find((name) => RESULTS[name].test(text));
      if (result) model.end(window.round, result);
      if (result) await close(window);
    }
  }
  for (const window of windows) await close(window);

  const recorded = folder.rounds().map(({ result, helped, timed = false, level, weakest }) => {
    return { result, helped, timed, level: model.isGame && weakest ? level : undefined };
  });
  const listed = (await converse('history --json', [], { folder })).out.match(/(?<="helped":)\w+/g) ?? [];
  for (const [index, helped] of listed.entries()) recorded[index].helped = helped === 'true';
  if (model.restarts !== undefined) {
    const { out } = await atKeyboard('daily', [], { folder });
    recorded[0].restarts = Number(/after (\d+) restart/.exec(out)?.[1] ?? 0);
    model.expected[0].restarts = model.restarts;
  }
  return { recorded, expected: model.expected, story: story.join(' ') };
}
