/** A result counts for what really happened, through any saves, recoveries and windows. */

import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../src/core/names.ts';
import { pickOne, seededRandom } from '../../src/core/random.ts';
import { atKeyboard, converse, interact, tempFolder } from '../support/dialogue.ts';
import { posixTest } from '../support/platform.ts';
import { ALMOST_WON } from '../support/positions.ts';
import { ANY_GAME } from '../support/process.ts';

const NEW = 'quarto --new --level easy --seed 1';
const OPENING = ['BTSH', '0 3', 'BTSS', '3 3', 'WSSH'];
const WINNING = '2 3';

function player(files) {
  const folder = tempFolder(files);
  const run = (args, lines = []) => converse(args, lines, { folder });
  const stats = async () => JSON.parse((await run('stats --json')).out);
  const rounds = () => folder.historyLines().filter(({ finished }) => finished);
  return { folder, run, stats, rounds };
}

describe('a game counts for the weakest opponent that played in it', () => {
  test('when the level is changed before the last move', async () => {
    const { run, stats } = player();
    expect((await run(NEW, [...OPENING, 'level perfect', WINNING])).out).toMatch(/You win.*counts for easy/s);
    expect((await stats()).quarto).toMatchObject([{ level: 'easy', wins: 1 }]);
  });

  test.each([
    ['save', '--continue'],
    ['board', '--recover'],
  ])('after %s, and %s with another level', async (word, flag) => {
    const { run, stats } = player();
    await run(NEW, [...OPENING, word]);
    await run(`quarto ${flag} --level perfect`, [WINNING]);
    expect((await stats()).quarto).toMatchObject([{ level: 'easy', wins: 1, helpedWins: 0 }]);
  });

  test('and for no level if a save of two players is handed to the computer', async () => {
    const { run, stats, folder } = player();
    await run('quarto --new --two-player', ['BTSH', '0 3 BSRH', '1 2 BTRS', '2 1 BSSS', 'save']);
    folder.write('input.txt', folder.read('input.txt').replace('players: 2', 'players: 1'));
    await run('quarto --continue', ['3 0']);
    expect(await stats()).toMatchObject({ quarto: [], positions: [{ wins: 1 }], winStreak: 0 });
  });

  test("and one that is taken over from a bot is the bot's, and helped", async () => {
    const { run, rounds } = player({ 'input.txt': ALMOST_WON.replace('weakest: easy', 'weakest: bot') });
    expect((await run('quarto --continue --level perfect', ['3 0'])).out).toContain('takes over from your bot');
    expect(rounds()).toMatchObject([{ kind: 'bot', result: 'win', helped: true }]);
  });
});

describe('help', () => {
  test('goes into a save, and a game that is finished three times counts once', async () => {
    const { run, stats, folder } = player();
    await run(NEW, ['hint', ...OPENING, 'save', 'quit']);
    // The save alone must know, as on another machine.
    rmSync(folder.state, { recursive: true });
    for (const _ of [1, 2, 3]) await run('quarto --continue', [WINNING]);
    expect(await stats()).toMatchObject({ games: 1, quarto: [{ wins: 0, helpedWins: 1 }], bestWinStreak: 0 });
  });

  test.each([
    ['quarto --continue', ['hint']],
    ['quarto --continue', ['2 0']],
    ['quarto analyze', []],
    ['quarto review input.txt', []],
    ['quarto setup input.txt', []],
  ])('that comes after the save counts too: %s %j', async (args, lines) => {
    const { run, rounds } = player();
    await run(NEW, [...OPENING, 'save', 'quit']);
    await run(args, lines);
    await run('quarto --continue', [WINNING]);
    expect(rounds()).toMatchObject([{ result: 'win', helped: true }]);
  });

  test('by going on from one point twice is told before the game goes on, and goes into its next save', async () => {
    const { run, folder } = player();
    await run(NEW, [...OPENING, 'save', '2 0']);
    expect((await run('quarto --continue', ['save'])).out).toContain('played on from here before');
    expect(folder.read('input.txt')).toContain('helped: yes');
  });

  test('is not given by saving, quitting and going on', async () => {
    const { run, rounds } = player();
    await run(NEW, [...OPENING.slice(0, 2), 'save', 'quit']);
    await run('quarto --continue', OPENING.slice(2, 4));
    await run('quarto --recover', [...OPENING.slice(4), 'save', 'quit']);
    await run('quarto --continue', [WINNING]);
    expect(rounds()).toMatchObject([{ result: 'win', helped: false, level: 'easy' }]);
  });
});

describe('a puzzle', () => {
  const solving = (window) => window.seen.out.match(/--board (\S+)/)[1];

  test('starts without the guide, and the guide that is asked for there is not remembered', async () => {
    const { folder, rounds } = player();
    await atKeyboard('', ['settings', 'guide'], { folder });
    await atKeyboard('quarto puzzle --win-in 1 --seed a', ANY_GAME, { folder });
    await atKeyboard('quarto puzzle --win-in 1 --seed b', ['guide on', 'guide off', ...ANY_GAME], { folder });
    expect(
      rounds()
        .slice(0, 2)
        .map(({ helped }) => helped),
    ).toEqual([false, true]);
    expect(folder.historyLines().filter(({ kind }) => kind === 'settings-chosen')).toMatchObject([{ guide: true }]);
  });

  test.each([
    ['a hint', ['hint'], true],
    ['only a look', [], false],
  ])('that had %s in another window is no timed solve', async (_, lines, helped) => {
    const { folder, run, rounds } = player();
    const window = interact('shift --daily --plain', { folder, columns: 200 });
    await window.until('your move');
    await run('shift --daily', lines);
    window.stdin.end(`${(await run(`shift solve ${solving(window)}`)).out}`);
    await window.ended;
    expect(rounds().map((round) => [round.result, round.helped, round.timed])).toEqual([['win', helped, undefined]]);
  });

  test('that is lost and then solved by undo keeps its loss, and still counts for the streak', async () => {
    const { folder, run, stats, rounds } = player();
    const [, board] = (await converse('shift --daily')).out.match(/--board (\S+)/);
    const solution = (await run(`shift solve ${board}`)).out.trim();
    await atKeyboard('shift --daily', ['b B', 'undo', 'undo', solution], { folder });
    expect([rounds().map(({ result }) => result), (await stats()).dailyStreak]).toEqual([['loss'], 1]);
  });
});

describe('the history', () => {
  posixTest('is created for its owner alone', async () => {
    const { run, folder } = player();
    await run(NEW, ['resign']);
    expect([folder.state, `${folder.state}/history.jsonl`].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0]);
  });

  test('is refused if a line has no end, and play goes on', async () => {
    const { run, folder } = player();
    mkdirSync(folder.state, { recursive: true });
    writeFileSync(`${folder.state}/history.jsonl`, '');
    truncateSync(`${folder.state}/history.jsonl`, 1024 ** 3);
    for (const args of ['stats', 'history --json', 'quarto review', 'shift review']) {
      expect(await run(args)).toEqual({
        status: 1,
        out: '',
        err: expect.stringMatching(/^Error: .*line of over 8 MB/),
      });
    }
    expect(await run(NEW, ['BTSH'])).toMatchObject({ status: 0, err: expect.stringMatching(/^Warning: .*8 MB/) });
  });
});

/** The state folder as a kill would leave it: as it stands now, without what a clean end writes. */
async function kill(window, folder) {
  const frozen = folder.at('frozen');
  if (existsSync(folder.state)) cpSync(folder.state, frozen, { recursive: true });
  window.stdin.end();
  await window.ended;
  rmSync(folder.state, { recursive: true, force: true });
  if (!existsSync(frozen)) return;
  renameSync(frozen, folder.state);
  for (const name of folder.copies()) {
    const path = `${folder.state}/${name}`;
    writeFileSync(path, readFileSync(path, 'utf8').replace(/"owner": "\S+"/, '"owner": "4194305@1"'));
  }
}

const PROMPT = /(Pick a piece for the computer|\(row column\)): $|\nReview:/;
const RESULTS = { 'You win': 'win', 'The computer wins': 'loss', "It's a draw": 'draw' };

/** What the last board of a transcript allows, and a name for its position. */
function turnIn(out) {
  const [board, unused] = out.slice(out.lastIndexOf('Level: ')).split('Unused pieces: ');
  const cells = board.match(/(?<=\| +)[A-Z]+/g);
  const empty = cells.flatMap((cell, index) => (cell === 'E' ? `${index >> 2} ${index & 3}` : []));
  const inHand = /Place (\w+) \(row column\): $/.exec(out)?.[1];
  return { position: `${cells} ${inHand}`, steps: inHand ? empty : unused.split('\n')[0].split(' ') };
}

/** Plays one game at random through many windows. Beside it, it keeps its own account of the first ending. */
async function playAtRandom(random) {
  const folder = tempFolder();
  const movedFrom = new Set();
  /** The levels that have placed the pieces on the way to each position. */
  const levelsTo = new Map();
  let helped = false;
  let truth = null;
  let args = `quarto --new --seed ${random()} --level ${pickOne(LEVELS, random)}`;
  for (let windows = 0; windows < 8; windows++) {
    const window = interact(args, { folder });
    let levels = null;
    for (let deeds = 0; ; deeds++) {
      const text = await window.until(PROMPT);
      const { out } = window.seen;
      const level = /The computer places.*?Level: (\w+)/s.exec(text)?.[1];
      if (level) levels = [...levels, level];
      const result = Object.keys(RESULTS).find((phrase) => text.includes(phrase));
      if (result) truth ??= { result: RESULTS[result], helped, levels };
      if (result) break;
      const { position, steps } = turnIn(out);
      levels ??= levelsTo.get(position) ?? [];
      levelsTo.set(position, levels);
      if (deeds > 9 * random() + 2) break;
      const step = pickOne(steps, random);
      const others = ['save', 'save', `level ${pickOne(LEVELS, random)}`, random() < 0.15 ? 'hint' : 'board'];
      const line = random() < 0.65 ? step : pickOne(others, random);
      // A second move from one position has the answer to the first to go by.
      helped ||= line === 'hint' || (line === step && movedFrom.has(position));
      if (line === step) movedFrom.add(position);
      window.type(`${line}\n`);
    }
    if (random() < 0.5) await kill(window, folder);
    window.stdin.end();
    await window.ended;
    const hasSave = existsSync(folder.at('input.txt'));
    const ways = [...(hasSave ? ['--continue'] : []), ...folder.copies().flatMap(() => ['--recover', '--recover'])];
    if (ways.length === 0) break;
    args = `quarto ${pickOne(ways, random)}${random() < 0.3 ? ' --level perfect' : ''}`;
  }
  return { folder, truth };
}

test('through any help, levels, saves, recoveries and kills, a game has one record, and none better than it was', async () => {
  const endings = [];
  for (let seed = 0; seed < 30; seed++) {
    const { folder, truth } = await playAtRandom(seededRandom(`records ${seed}`));
    const lines = existsSync(`${folder.state}/history.jsonl`) ? folder.historyLines() : [];
    const records = lines.filter(({ finished }) => finished);
    const level = truth && LEVELS.find((name) => truth.levels.includes(name));
    expect(records, `seed ${seed}`).toMatchObject(truth ? [{ result: truth.result, helped: truth.helped, level }] : []);
    if (truth) endings.push(truth.helped);
  }
  expect(endings.filter(Boolean).length).toBeGreaterThan(4);
  expect(endings.filter((helped) => !helped).length).toBeGreaterThan(4);
});
