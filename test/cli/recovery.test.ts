import { copyFileSync, mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { converse, count, interact, tempFolder } from '../support/dialogue.ts';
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
  ['quarto', ['4']],
  ['', ['2', 'recover']],
])('%j %j brings back history, piece in hand and level', async (args, answers) => {
  const [folder, unbroken] = [tempFolder(), tempFolder()];
  const lines = ['BTSH', '0 0', '0 1', 'WSRS', 'WSRH', 'level medium'];
  await converse(QUARTO, [...lines, 'save'], { folder: unbroken });
  await converse(QUARTO, lines, { folder });
  await converse(args, [...answers, 'save'], { folder });
  expect(folder.read('input.txt')).toBe(unbroken.read('input.txt'));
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
  expect((await converse('quarto', [], { folder })).out).not.toContain('Recover');
  running.stdin.end();
  await running.ended;
  expect((await converse('quarto', [], { folder })).out).toContain('4. Recover');
});

test('the newest 20 copies stay', async () => {
  const folder = tempFolder();
  const made = [];
  for (let game = 0; game < 23; game++) {
    await converse(SHIFT, ['b'], { folder });
    made.push(folder.copies().find((name) => !made.includes(name)));
    utimesSync(join(folder.state, made.at(-1)), 1000 + game, 1000 + game);
  }
  expect(folder.copies().sort()).toEqual(made.slice(3).sort());
});

test('damaged copies cost one warning, once, and the game before them comes back', async () => {
  const folder = tempFolder();
  await converse(SHIFT, ['b'], { folder });
  utimesSync(join(folder.state, folder.copies()[0]), 1000, 1000);
  for (const [index, text] of ['', '{"format":1,"own', 'null', '{"format":1,"owner":null,"state":"x"}'].entries()) {
    writeFileSync(join(folder.state, `shift-${index}.json`), text);
  }
  const first = await converse('shift', ['recover'], { folder });
  expect([count(first.err, 'Warning'), count(first.out, 'Moves: 1')]).toEqual([1, 1]);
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
