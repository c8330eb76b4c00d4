/** A result counts for what really happened, through any saves, recoveries and windows. */

import { cpSync, mkdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { current } from '../../src/core/play/round.ts';
import { dailyShift, deal } from '../../src/core/shift/deal.ts';
import { shortestSolution } from '../../src/core/shift/solver.ts';
import { atKeyboard, converse, interact, tempFolder } from '../support/dialogue.ts';
import { AS_TEXT, openLive } from '../support/live.ts';
import { posixTest } from '../support/platform.ts';
import { ALMOST_WON, fixturePath } from '../support/positions.ts';
import { ANY_GAME } from '../support/process.ts';
import { playAtRandom, SUBJECTS } from '../support/record-model.ts';

const NEW = 'quarto --new --level easy --seed 1';
const OPENING = ['BTSH', '0 3', 'BTSS', '3 3', 'WSSH'];
const WINNING = '2 3';

function player(files) {
  const folder = tempFolder(files);
  const run = (args, lines = []) => converse(args, lines, { folder });
  const stats = async () => JSON.parse((await run('stats --json')).out);
  return { folder, run, stats, rounds: folder.rounds };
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

  test("and one that is taken over from a bot is the bot's", async () => {
    const { run, rounds } = player({ 'input.txt': ALMOST_WON.replace('weakest: easy', 'weakest: bot') });
    expect((await run('quarto --continue --level perfect', ['3 0'])).out).toContain('takes over from your bot');
    expect(rounds()).toMatchObject([{ kind: 'bot', result: 'win', helped: false }]);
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
    expect((await run('quarto --continue', ['2 0', 'save'])).out).toContain('played on from here before');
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
    window.stdin.end(`${shortestSolution(current(dailyShift('2027-01-31'))).join(' ')}\n`);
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

const WIN = ['BTSH', '0 3', 'BTSS', '3 3', 'WTRH', '2 2', 'WSRS', '0 2', 'WSSH', '0 0', 'WTSH', '3 0'];
const GAME = 'quarto --new --level easy --seed a';
const TODAY = '2027-01-31';
const dailySolution = (day = TODAY) => shortestSolution(dailyShift(day).states[0]).join(' ');
const oldSave = () => readFileSync(fixturePath('stored-1.4.0/saves/input.txt'), 'utf8');

describe('no record is worse than what was played', () => {
  test.each([[[]], [['undo']], [['save']]])('a look at an older save is no help: %j', async (lines) => {
    const { folder, run, rounds } = player();
    await run(GAME, [...WIN.slice(0, 3), 'save', ...WIN.slice(3, 5)]);
    const copy = interact('quarto --recover', { folder });
    await copy.until('column');
    await run('quarto --continue', lines);
    copy.stdin.end(`${WIN.slice(5).join('\n')}\n`);
    await copy.ended;
    expect(rounds()).toMatchObject([{ result: 'win', helped: false }]);
  });

  test('a daily that was restarted and left is one try', async () => {
    const { run } = player();
    await run('shift --daily', ['b', 'restart', 'quit']);
    await run('shift --daily', [dailySolution()]);
    expect((await run('daily')).out).toContain('Shift: solved at par, after 1 restart\n');
  });

  test('a daily that 1.4.0 left after a wrong try has no help and no restart', async () => {
    const { folder } = player();
    cpSync(fixturePath('stored-1.4.0/state'), folder.state, { recursive: true });
    const then = { folder, now: new Date('2026-12-30T12:00Z') };
    await converse('quarto puzzle --daily', ANY_GAME, then);
    expect((await converse('daily', [], then)).out).toMatch(/Piece: solved after \d+ wrong\n/);
  });

  test('help on a board that chance deals lasts until the board has been finished', async () => {
    const { run, rounds } = player();
    const boardOf = (seed) => deal({ by: 'par', number: 1 }, String(seed));
    const seeds = Array.from({ length: 99 }, (_, seed) => seed).filter((seed) => boardOf(seed) === boardOf(0));
    await run(`shift --par 1 --seed ${seeds[0]}`, ['hint']);
    for (const seed of seeds.slice(1, 3)) await run(`shift --par 1 --seed ${seed}`, shortestSolution(boardOf(0)));
    expect(rounds().map(({ helped }) => helped)).toEqual([true, false]);
  });
});

describe('no record is better than what was played', () => {
  test.each(['quarto puzzle --win-in 2 --seed q', 'shift --par 3 --seed q'])(
    'the replay of %s after solve',
    async (args) => {
      const { run, rounds } = player();
      const { out } = await run(args, ['solve']);
      const solution = /(?:were|position): ([^.\n]*)/.exec(out)[1].split(', ');
      const again = await run(/Replay: gridgames (.*)/.exec(out)[1], [solution[0], solution[2] ?? '']);
      expect(again.out).toMatch(/another try on this board.*You win/s);
      expect(rounds()[1]).toMatchObject({ result: 'win', helped: true });
    },
  );

  test('pieces says which pieces win only with the guide', async () => {
    const { run } = player();
    expect((await run(GAME, [...WIN.slice(0, 10), 'pieces'])).out).not.toContain('wins in');
    expect((await run(GAME, [...WIN.slice(0, 10), 'guide on', 'pieces'])).out).toContain('wins in');
  });

  test('the guide on the board for trying is help, although the empty board had nothing to mark', async () => {
    const { run, rounds } = player();
    await run(GAME, ['guide on', 'try', 'BTSH', '0 0', 'game', 'guide off', ...WIN]);
    await run(GAME, ['guide on', 'guide off', ...WIN]);
    expect(rounds().map(({ helped }) => helped)).toEqual([true, false]);
  });

  test.each([
    ['quarto analyze', []],
    ['quarto --continue', ['hint']],
    ['quarto --continue', ['0 2']],
  ])("%s %j on a puzzle's save is help in the puzzle", async (args, lines) => {
    const { folder, run, rounds } = player();
    const window = interact('quarto puzzle --win-in 2 --seed q', { folder });
    window.type('save\n');
    await window.until('Saved');
    await run(args, lines);
    window.stdin.end('0 0 BSRH\n3 1\n');
    expect((await window.ended).out).toMatch(/You win.*counts as one with help/s);
    expect(rounds()).toMatchObject([{ kind: 'puzzle', helped: true }]);
  });

  test('a typed game that was analysed has help', async () => {
    const { run, rounds } = player({ 'input.txt': ALMOST_WON });
    await run('quarto analyze');
    for (const _ of [1, 2]) await run('quarto --continue', ['3 0']);
    expect(rounds().map(({ helped }) => helped)).toEqual([true, false]);
  });

  test('help that another window has had since a game was opened', async () => {
    const { folder, run, rounds } = player();
    const window = interact(GAME, { folder });
    window.type(`${[...WIN.slice(0, 11), 'save'].join('\n')}\n`);
    await window.until('Saved');
    await run('quarto --continue', ['hint']);
    window.stdin.end('3 0\n');
    expect((await window.ended).out).toMatch(/You win.*This game has had help/s);
    expect(rounds()).toMatchObject([{ result: 'win', helped: true }]);
  });

  test('a daily says how often it was restarted', async () => {
    const { run } = player();
    await run('shift --daily', ['b c', 'restart', 'restart', 'w', 'restart', dailySolution()]);
    await run('quarto puzzle --daily', ['hint', ...ANY_GAME]);
    expect((await run('daily')).out).toMatch(/Shift: solved at par, after 2 restarts\n.*wrong, with help\n/s);
  });

  test('a timed board is not in sight once its clock has stopped', async () => {
    const { folder } = player();
    const options = { folder, ...AS_TEXT, columns: 120 };
    const playing = openLive('shift --par 4 --seed s', options);
    const [row] = (await playing.press('c\r', '1 move')).match(/.b.\|.*\|/);
    playing.stdin.write('\x03');
    await playing.ended;
    expect(playing.text).not.toContain('|');
    const window = openLive('', options);
    expect(await window.press('', 'goes on after 1 move')).not.toContain(row);
    expect(await window.press('shift\runfinished\r', 'Which game?')).not.toContain('|');
  });

  test('a game that 1.4.0 saved and then finished is not offered, and does not count again', async () => {
    const { folder, run, rounds } = player({ 'input.txt': oldSave() });
    mkdirSync(folder.state, { recursive: true });
    cpSync(fixturePath('stored-1.4.0/state/history.jsonl'), `${folder.state}/history.jsonl`);
    const before = rounds().length;
    expect((await run('')).out).not.toContain('Continue');
    expect((await run('quarto --continue', ['2 3'])).out).toMatch(/has its result already.*You win/s);
    expect(rounds()).toHaveLength(before);
  });
});

describe('what the screen says is so', () => {
  test('of an old save, which counts for no level', async () => {
    const { run } = player({ 'input.txt': oldSave() });
    expect((await run('quarto --continue', ['2 3'])).out).toContain('older version does not say who played');
    expect((await run('history')).out).toContain('from an old save');
  });

  test.each([
    ['2027-02-01', 'counts for that day', 1],
    ['2027-02-03', 'is too late for the streak', 0],
  ])('of a daily that is finished on %s', async (day, said, best) => {
    const { folder, run, stats } = player();
    const [first, ...rest] = dailySolution().split(' ');
    await run('shift --daily', [first]);
    const later = { folder, now: new Date(`${day}T12:00Z`) };
    expect((await converse('shift --recover', rest, later)).out).toContain(`daily of ${TODAY}, so it ${said}.`);
    expect((await stats()).bestDailyStreak).toBe(best);
  });

  test("of the daily's page, which turns at midnight", async () => {
    const now = new Date(`${TODAY}T23:59Z`);
    const window = openLive('daily', { now });
    await window.press('', 'Sunday 31 January');
    now.setUTCMinutes(61);
    expect(await window.press('', 'Monday 1 February')).toContain("Today's");
  });

  test('of the puzzle that is chosen before the page has turned', async () => {
    const { folder, rounds } = player();
    const now = new Date(`${TODAY}T23:59Z`);
    const window = interact('daily', { folder, now, hasPerson: true });
    await window.until('31 January:');
    now.setUTCMinutes(61);
    window.stdin.end(`1\n${dailySolution('2027-02-01')}\n`);
    await window.ended;
    expect(rounds().map(({ daily, late, result }) => [daily, late, result])).toEqual([
      ['2027-02-01', undefined, 'win'],
    ]);
  });
});

test.each(SUBJECTS)('each record of %s is what a model of the player says', async (subject) => {
  const records = [];
  for (let seed = 0; seed < 7; seed++) {
    const { recorded, expected, story } = await playAtRandom(subject, `records ${seed}`, tempFolder());
    expect(recorded, story).toEqual(expected);
    records.push(...recorded);
  }
  expect(new Set(records.map(({ helped }) => helped))).toEqual(new Set([true, false]));
});
