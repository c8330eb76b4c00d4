import { copyFileSync, mkdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isPlayed, thisOwner } from '../../src/storage/owner.ts';
import { converse, count, interact, tempFolder } from '../support/dialogue.ts';
import { posixTest } from '../support/platform.ts';
import { fixturePath } from '../support/positions.ts';
import { ANY_GAME } from '../support/process.ts';

const SHIFT = 'shift --board X.XXX/X...X/X...X/XX..X/XXXXX';
const QUARTO = 'quarto --new --level easy --seed s';

test.each([
  [SHIFT, ['hint', 'nonsense', 'quit'], 0],
  [SHIFT, ['b'], 1],
  [SHIFT, ['b', 'quit'], 1],
  [SHIFT, ['b', 'B'], 0],
  [SHIFT, ['b', 'solve'], 0],
  [`${QUARTO} --first computer`, ['hint', 'level hard'], 0],
  [QUARTO, ['BTSH'], 1],
  [QUARTO, ['BTSH', 'quit', 'no'], 1],
  [QUARTO, ['BTSH', 'quit', 'yes'], 0],
  [QUARTO, ['BTSH', 'save', 'quit'], 0],
  [QUARTO, ANY_GAME, 0],
])('a copy is kept from the first move until the game ends or is saved and quit (%#)', async (args, lines, copies) => {
  const folder = tempFolder();
  await converse(args, lines, { folder });
  expect(folder.copies()).toHaveLength(copies);
});

test.each([
  ['quarto --recover', []],
  ['quarto', ['unfinished', '1']],
  ['', ['2', 'recover']],
])('%j %j brings back history, piece in hand and level', async (args, answers) => {
  const [folder, unbroken] = [tempFolder(), tempFolder()];
  const lines = ['BTSH', '0 0', '0 1', 'WSRS', 'WSRH', 'level medium'];
  await converse(QUARTO, [...lines, 'save'], { folder: unbroken });
  await converse(QUARTO, lines, { folder });
  await converse(args, [...answers, 'save'], { folder });
  const saved = (one) => one.read('input.txt').replace(/^id: .*/m, '');
  expect(saved(folder)).toBe(saved(unbroken));
  expect(folder.copies()).toHaveLength(1);
});

test('a recovered shift puzzle remembers its positions, and removes only its own copy', async () => {
  const folder = tempFolder();
  await converse(SHIFT, ['c'], { folder });
  utimesSync(join(folder.state, folder.copies()[0]), 1000, 1000);
  await converse(SHIFT, ['b x'], { folder });
  expect((await converse('shift', ['recover', 'X'], { folder })).out).toContain('the position after move 1 came back');
  expect((await converse('shift --recover', ['C'], { folder })).out).toContain('the starting position came back');
  expect(await converse('shift --recover', [], { folder })).toMatchObject({
    status: 1,
    err: expect.stringContaining('no interrupted game'),
  });
});

test('a level typed with --recover is in the copy before the first prompt', async () => {
  const folder = tempFolder();
  await converse(QUARTO, ['BTSH'], { folder });
  await converse('quarto --recover --level hard', [], { folder });
  expect((await converse('quarto --recover', [], { folder })).out).toContain('Level: hard');
});

test('a game that is still being played is not offered', async () => {
  const folder = tempFolder();
  const running = interact(QUARTO, { folder });
  running.type('BTSH\n');
  await running.until('Place ');
  expect(folder.copies()).toHaveLength(1);
  expect((await converse('quarto', [], { folder })).out).not.toContain('Unfinished');
  running.stdin.end();
  await running.ended;
  expect((await converse('quarto', [], { folder })).out).toContain('5. Unfinished games (1)');
});

/** So many copies of one shift round, each a second newer than the one before. The oldest is today's daily. */
async function manyCopies(number) {
  const folder = tempFolder();
  await converse('shift --daily', ['b'], { folder });
  const [daily] = folder.copies();
  utimesSync(join(folder.state, daily), 1, 1);
  await converse(SHIFT, ['b'], { folder });
  const text = folder.read(`state/gridgames/${folder.copies().find((name) => name !== daily)}`);
  for (let index = 2; index < number; index++) {
    writeFileSync(join(folder.state, `shift-${index}.json`), text);
    utimesSync(join(folder.state, `shift-${index}.json`), 1000 + index, 1000 + index);
  }
  return folder;
}

test("no copy goes unasked, and the older ones can go together, but for today's daily", async () => {
  const folder = await manyCopies(45);
  await converse(SHIFT, ['c'], { folder });
  expect(folder.copies()).toHaveLength(46);
  const { out } = await converse('shift', ['unfinished', 'older', 'older', 'back', 'unfinished', 'remove older'], {
    folder,
  });
  expect(out).toMatch(
    /Show the 26 older games.*Show the 6 older games.*par 7.*\[recover 46\].*Removed 25 older games/s,
  );
  expect(folder.copies()).toHaveLength(21);
  expect((await converse('shift --daily', [], { folder })).out).toContain('Your try goes on');
});

test('with 10,000 unfinished games, a new one is refused at once, and an old one still goes on', async () => {
  const folder = tempFolder();
  await converse(SHIFT, ['b'], { folder });
  for (let index = 1; index < 10_000; index++) writeFileSync(join(folder.state, `puzzle-${index}.json`), '');
  const { status, out, err } = await converse(QUARTO, ['BTSH'], { folder });
  expect([status, out.includes('Pick a piece'), err]).toEqual([1, false, expect.stringContaining('10,000 unfinished')]);
  expect((await converse('shift --recover', [], { folder })).out).toContain('Moves: 1');
});

test('damaged copies are warned of once, and the game before them comes back', async () => {
  const folder = tempFolder();
  await converse(SHIFT, ['b'], { folder });
  utimesSync(join(folder.state, folder.copies()[0]), 1000, 1000);
  for (const [index, text] of ['', '{"format":1,"own', 'null', '{"format":1,"owner":null,"state":"x"}'].entries()) {
    writeFileSync(join(folder.state, `shift-${index}.json`), text);
  }
  const first = await converse('shift', ['recover'], { folder });
  expect([first.err, count(first.out, 'Moves: 1')]).toEqual([expect.stringContaining('set aside, with 2 others'), 1]);
  expect((await converse('shift --recover', [], { folder })).err).toBe('');
});

test('a copy of a newer format is left alone', async () => {
  const folder = tempFolder();
  mkdirSync(folder.state, { recursive: true });
  writeFileSync(join(folder.state, 'shift-1.json'), '{"format":3}');
  expect((await converse('shift', ['1'], { folder })).err).toContain('newer format');
  expect(folder.copies()).toEqual(['shift-1.json']);
});

test('a folder that cannot be written costs one warning', async () => {
  const { out, err } = await converse(SHIFT, ['W', 'W', 'W', 'W'], { folder: tempFolder({ state: 'a file' }) });
  expect([count(err, 'Warning'), count(out, 'You win')]).toEqual([1, 1]);
});

test.each([
  ['shift', ['undo', 'undo', 'w'], /Moves: 2. Last: X.*You win in 1 move, matching par 1, with help/s],
  ['quarto', ['undo'], /Level: hard.*Place WTRS.*Unused pieces:.* WTRH .*Pick a piece/s],
])('a %s copy of format 1 opens whole', async (game, lines, expected) => {
  const folder = tempFolder();
  mkdirSync(folder.state, { recursive: true });
  copyFileSync(fixturePath(`recovery-format-1-${game}.json`), join(folder.state, `${game}-1.json`));
  expect((await converse(`${game} --recover`, lines, { folder })).out).toMatch(expected);
});

test('a copy keeps the redo line, and opens with keys that it does not know', async () => {
  const folder = tempFolder();
  await converse(`${QUARTO} --two-player`, ['BTSH', '1 2', 'undo'], { folder });
  const name = `state/gridgames/${folder.copies()[0]}`;
  folder.write(name, folder.read(name).replace('"helped"', '"mood": "fine", "helped"'));
  expect((await converse('quarto --recover', ['redo', 'moves'], { folder })).out).toContain('put BTSH at 1 2');
});

test.each([
  ['shift', /Moves: 1. Last: b.*Moves: 2. Last: X/s],
  ['quarto', /Level: hard.*Pick a piece.*Place WTRS/s],
])('a %s copy of format 2 opens whole', async (game, expected) => {
  const folder = tempFolder();
  mkdirSync(folder.state, { recursive: true });
  copyFileSync(fixturePath(`recovery-format-2-${game}.json`), join(folder.state, `${game}-1.json`));
  expect((await converse(`${game} --recover`, ['redo'], { folder })).out).toMatch(expected);
});

async function leave(folder, ...games) {
  for (const [index, [args, lines]] of games.entries()) {
    const before = folder.copies();
    await converse(args, lines, { folder });
    utimesSync(
      join(
        folder.state,
        folder.copies().find((name) => !before.includes(name)),
      ),
      1000 + index,
      1000 + index,
    );
  }
}

test('older games are in the list of unfinished ones, the latest first', async () => {
  const folder = tempFolder();
  await leave(folder, [QUARTO, ['WSRS']], [QUARTO, ['BTSH']], [SHIFT, ['c']], [SHIFT, ['b x']]);
  const { out } = await converse('quarto', ['unfinished', '2', 'moves'], { folder });
  expect(out).toMatch(/1\. easy {2}move 2 .*\[recover\]\n {2}2\. easy .*\[recover 2\].*gave WSRS/s);
  const shift = await converse('shift', ['unfinished', 'recover 3', 'recover 2', 'moves'], { folder });
  expect(shift.out).toMatch(/2\. par 1 {2}1 move .*is not a choice.*Moves so far: c\n/s);
});

posixTest('a loop of links in the state folder hides no copy', async () => {
  const folder = tempFolder();
  await converse(SHIFT, ['b'], { folder });
  symlinkSync('shift-loop.json', join(folder.state, 'shift-loop.json'));
  expect(await converse('shift --recover', ['c'], { folder })).toMatchObject({ status: 0, err: '' });
});

test.each([
  [['BTSH', 'save'], ['1 1', 'quit', 'yes'], 0],
  [['BTSH', 'save'], ['1 1', 'save'], 1],
  [['BTSH', 'save', '2 2'], ['1 1', 'quit', 'yes'], 1],
])(
  'a copy goes once its game is continued and saved, unless it holds other moves (%#)',
  async (first, then, copies) => {
    const folder = tempFolder();
    await converse('quarto --new --two-player', first, { folder });
    await converse('quarto --continue', then, { folder });
    expect(folder.copies()).toHaveLength(copies);
  },
);

test('a recovered game saves to its own file from any folder, unless another is typed', async () => {
  const [folder, elsewhere] = [tempFolder(), tempFolder()];
  const there = { folder: elsewhere, env: { XDG_STATE_HOME: folder.at('state') } };
  await converse(`${QUARTO} --file mine.txt`, ['BTSH'], { folder });
  await converse('quarto --recover', [], there);
  await converse('quarto', ['recover', 'save'], there);
  expect([folder.names(), elsewhere.names()]).toEqual([['mine.txt'], []]);
  await converse('quarto --recover --file typed.txt', ['save'], there);
  expect(elsewhere.names()).toEqual(['typed.txt']);
});

test.each([
  ['another machine, lately', { owner: '1@1', host: 'elsewhere' }, 0, true],
  ['another machine, long ago', { ...thisOwner(), host: 'elsewhere' }, 60_000, false],
  ['an id that may have been used again', { owner: String(process.pid), host: hostname() }, 60_000, false],
  ['this process', thisOwner(), 0, true],
])('an owner on %s', (_, owner, silentMs, isStillPlaying) => {
  expect(isPlayed(owner, Date.now() - silentMs)).toBe(isStillPlaying);
});

test('the command for coming back to a puzzle opens that puzzle, whatever else is unfinished', async () => {
  const folder = tempFolder();
  await converse(QUARTO, ['BTSH'], { folder });
  utimesSync(join(folder.state, folder.copies()[0]), 1000, 1000);
  await converse('quarto message', ['BTSH'], { folder, now: new Date('2020-01-01T00:00Z') });
  for (const puzzle of ['--win-in 3 --seed 2026-12-25', '--daily']) {
    const left = await converse(`quarto puzzle ${puzzle}`, ['hint', '3 3'], { folder });
    const [, wayBack] = /To come back to this game: gridgames (.*)/.exec(left.out);
    expect((await converse(wayBack, ['solve'], { folder })).out).toMatch(/Puzzle: .*win in 3.*You gave up/s);
  }
  expect(folder.copies()).toEqual([expect.stringMatching(/^quarto-/)]);
});
