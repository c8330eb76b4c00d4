/** What each release stored opens whole. The fixtures were written by those releases. */

import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dailyShift } from '../../src/core/shift/deal.ts';
import { shortestSolution } from '../../src/core/shift/solver.ts';
import { atKeyboard, converse, tempFolder } from '../support/dialogue.ts';
import { fixturePath } from '../support/positions.ts';
import { ANY_GAME } from '../support/process.ts';

function storedBy(version, now = new Date('2027-01-31T12:00Z')) {
  const folder = tempFolder();
  cpSync(fixturePath(`stored-${version}/state`), folder.state, { recursive: true });
  return { folder, run: (args, lines = []) => converse(args, lines, { folder, now }) };
}

const THEN = new Date('2026-12-30T12:00Z');

test.each([
  ['1.1.0', ['shift loss par 1, 2 moves', 'shift loss par 7, 1 move, daily', 'quarto loss from a position']],
  ['1.2.0', ['shift loss par 1, 0 moves', 'quarto loss from a position']],
  [
    '1.3.0',
    ['quarto loss with a friend', 'quarto loss against your bot', 'shift win par 3', 'puzzle loss', 'quarto loss'],
  ],
  ['1.4.0', ['quarto win with a friend', 'quarto win easy', 'quarto win from a position', 'shift win par 1']],
  ['2.0.0', ['quarto win easy', 'shift loss par 2', 'shift loss par 7']],
  [
    '2.0.0-rounds',
    [
      'quarto win easy, 0',
      'quarto loss easy, helped',
      'puzzle loss win in 2, 0',
      'shift loss par 2',
      'shift loss par 2',
      'quarto loss two players',
      'shift win par 3, 3 moves, 0',
      'shift loss par 7, 2 moves, daily, 1',
      'quarto loss with a friend',
    ],
  ],
  [
    '2.1.0',
    ['quarto win easy, helped', 'puzzle loss', 'puzzle win win in 2, helped', 'shift loss par 1', 'shift loss par 2'],
  ],
])('the history of %s has all its games, and each opens for review', async (version, games) => {
  const { run } = storedBy(version);
  const { out, err } = await run('history');
  const lines = out.match(/(shift|quarto|puzzle) +(win|loss).*/g).map((line) => line.replace(/ +/g, ' '));
  expect([lines, err]).toEqual([games.map((game) => expect.stringContaining(game)), '']);
  for (const [index, game] of games.entries()) {
    const review = await run(`${game.startsWith('shift') ? 'shift' : 'quarto'} review --game ${index + 1}`);
    expect([review.status, review.err]).toEqual([0, '']);
  }
});

test('the times of 1.3.0 stand', async () => {
  expect(JSON.parse((await storedBy('1.3.0').run('stats --json')).out).times).toMatchObject([{ par: 3, best: 1700 }]);
});

test('a win of 1.4.0 from a typed position counts for no level and no streak', async () => {
  expect(JSON.parse((await storedBy('1.4.0').run('stats --json')).out)).toMatchObject({
    quarto: [{ level: 'easy', wins: 1 }],
    positions: [{ wins: 1 }],
    bestWinStreak: 1,
  });
});

test.each([
  ['1.0.0', 'shift', [/Moves so far: b\n/, /Moves so far: b c\n/]],
  ['1.0.0', 'quarto', [/put BTSH at 1 1, gave WSRS\n(?! 2:)/, /put WSRS at 2 2/]],
  ['1.1.0', 'shift', [/Moves so far: b X\n/]],
  ['1.1.0', 'quarto', [/Rules: squares.*put BTSH at 1 1, gave WSRS/s]],
  ['1.2.0', 'quarto', [/Puzzle: win in 3/]],
  ['1.3.0', 'shift', [/Par 4. Moves: 1/]],
  ['1.3.0', 'quarto', [/takes over from your bot.*put BTRH at 1 3, gave BSSH/s]],
  ['1.4.0', 'shift', [/Par 7. Moves: 1/, /Moves so far: w x\n/]],
  ['1.4.0', 'quarto', [/Puzzle: win in 3/, /Level: hard.*put WSRS at 2 3, gave WTRH/s]],
  ['2.0.0', 'quarto', [/Level: medium.*put BTSH at 0 1, gave BSSS/s]],
])('each recovery copy of %s opens under %s', async (version, game, shown) => {
  let all = '';
  for (const number of shown.keys()) {
    const { folder, run } = storedBy(version);
    const { out, err } = await run(game, ['unfinished', String(number + 1), 'redo', 'moves']);
    expect([err, folder.copies().some((name) => name.endsWith('.damaged'))]).toEqual(['', false]);
    all += out;
    // The copies were all written at once, so their order is that of their names.
  }
  for (const pattern of shown) expect(all).toMatch(pattern);
});

test('the daily that 1.4.0 left goes on, with its help', async () => {
  const { folder, run } = storedBy('1.4.0', THEN);
  expect((await run('shift --daily', ['solve'])).out).toMatch(/goes on where you left it.*Moves: 1/s);
  expect(folder.historyLines().at(-1)).toMatchObject({ daily: '2026-12-30', helped: true, moves: 'b' });
});

test('a game with a friend that 1.3.0 kept only as a recovery copy moves into the one store', async () => {
  const { folder, run } = storedBy('1.3.0');
  expect((await run('', ['friend', 'game zzv', 'moves'])).out).toMatch(/Your turn.*you put WSRS at 1 2/s);
  expect([readdirSync(`${folder.state}/friends`), folder.copies()]).toEqual([
    ['standard-32763.json'],
    ['quarto-1.json', 'shift-1.json'],
  ]);
});

test('the games with friends of 1.4.0 are listed once each, and the score under a name outlasts its file', async () => {
  const { folder, run } = storedBy('1.4.0', THEN);
  const { out, err } = await run('', ['friend', 'game 002', 'moves']);
  expect([
    out
      .slice(0, out.indexOf('paste a code:'))
      .match(/\[game \w+\]/g)
      .sort(),
    err,
  ]).toEqual([['[game 001]', '[game 002]', '[game 007]'], '']);
  expect(out).toMatch(/In "Mum" you have won 1, drawn 0 and lost 0.*you put WTSS at 2 2/s);
  const later = { folder, now: new Date('2027-03-01T12:00Z') };
  expect((await converse('', ['friend', 'name 001', 'Mum'], later)).out).toMatch(/Mum \(001\).*you have won 1/);
  expect(readdirSync(`${folder.state}/friends`)).not.toContain('standard-7.json');
});

test('the sprint, the late daily, the setting and the game with a friend of 2.0.0 are as they were left', async () => {
  const { folder, run } = storedBy('2.0.0', THEN);
  expect((await run('shift --recover')).out).toMatch(/Your sprint goes on. Its times so far: lost\n.*had help/s);
  const { out } = await atKeyboard('', ['settings', 'back', 'daily', 'earlier', 'back', 'friend'], {
    folder,
    now: THEN,
  });
  expect(out).toMatch(/Boards: coarse pictures.*daily 2026-12-29\nShift: missed.*Waiting for your friend/s);
});

test('what 2.0.0 left unfinished goes on, and counts as it would have', async () => {
  const { folder, run } = storedBy('2.0.0-rounds', new Date('2026-12-31T12:00Z'));
  expect(JSON.parse((await run('stats --json')).out).times).toMatchObject([{ par: 3 }]);
  expect((await run('shift')).out).toContain('Unfinished games (3)');
  await run('shift --daily', [shortestSolution(dailyShift('2026-12-31').states[0]).join(' ')]);
  await run('quarto puzzle --daily', ANY_GAME);
  await run('quarto --recover', ['2 2', 'WSRS', '0 2', 'WSSH', '0 0', 'WTSH', '3 0']);
  expect(folder.rounds().slice(-3)).toMatchObject(Array(3).fill({ result: 'win', helped: false }));
});

test('what 2.1.0 left goes on: a daily with its restart, and the sprint that was not removed', async () => {
  const now = new Date('2026-12-31T12:00Z');
  const { folder, run } = storedBy('2.1.0', now);
  expect((await run('shift', ['unfinished'])).out.match(/boards at par \d/g)).toEqual(['boards at par 2']);
  await run('shift --daily', ['restart', shortestSolution(dailyShift('2026-12-31').states[0]).join(' ')]);
  expect((await atKeyboard('daily', [], { folder, now })).out).toContain('after 2 restarts');
});

const SAVES = ['1.0.0', '1.1.0', '1.4.0', '2.0.0', '2.0.0-rounds', '2.1.0'].flatMap((version) =>
  readdirSync(fixturePath(`stored-${version}/saves`)).map((name) => `stored-${version}/saves/${name}`),
);

test.each(SAVES)('%s opens without a warning, and a new save of it has every line but the format', async (name) => {
  const save = readFileSync(fixturePath(name), 'utf8');
  const folder = tempFolder({ 'input.txt': save });
  const { err } = await converse('quarto --continue', ['save new.txt'], { folder });
  const lines = save.split('\n').filter((line) => !line.startsWith('format:'));
  expect([err, folder.read('new.txt').split('\n')]).toEqual(['', expect.arrayContaining(lines)]);
});

test('a save of 1.4.0 that is finished twice counts once', async () => {
  const folder = tempFolder({ 'input.txt': readFileSync(fixturePath('stored-1.4.0/saves/input.txt')) });
  for (const _ of [1, 2]) expect((await converse('quarto --continue', ['2 3'], { folder })).out).toContain('You win');
  expect(JSON.parse((await converse('stats --json', [], { folder })).out)).toMatchObject({ games: 1, winStreak: 0 });
});
