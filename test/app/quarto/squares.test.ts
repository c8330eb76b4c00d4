import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../../src/index.ts';
import { converse, tempFolder } from '../../support/dialogue.ts';
import { fixturePath } from '../../support/positions.ts';
import { ANY_GAME } from '../../support/process.ts';

const SAVE = readFileSync(fixturePath('save-format-2.txt'), 'utf8');
const ROWS = SAVE.split('turn')[0];
const POSITION = `${ROWS.trim().replaceAll('\n', '/')} BSSS`;
const from = (file, args, lines = [], options = {}) =>
  converse(args, lines, { folder: tempFolder({ 'input.txt': file }), ...options });

test('a save of format 2 opens whole, and is saved again with the same game', async () => {
  const folder = tempFolder({ 'input.txt': SAVE });
  const { out, err } = await converse('quarto --continue', ['undo', 'redo', 'save'], { folder });
  expect(out).toMatch(/2x2 block.*Level: hard. Moves: 6. Rules: squares.*Moves: 5.*Saved/s);
  expect([err, folder.read('input.txt').split('helped:')[0]]).toEqual(['', SAVE.split('rules:')[0]]);
});

test('a block is hinted, wins, and is named', async () => {
  const { out } = await from(SAVE, 'quarto --continue', ['hint', '1 1']);
  expect(out).toMatch(/Hint: place at 1 1.*\nIt completes the block at 0 0, where all four pieces are black/);
  expect(out).toMatch(/You win: the block at 0 0 is all black.\nYou made no mistake.\n/);
});

test.each([
  [`${ROWS}piece: BSSS`, '', false],
  [`${ROWS}piece: BSSS`, '--rules squares', true],
  [`${ROWS}piece: BSSS\nRules: Squares`, '', true],
  [SAVE, '--rules squares', true],
])('the rules come from the file, or else from the flag (%#)', async (file, flag, hasSquares) => {
  const { out } = await from(file, `quarto --continue ${flag}`, ['1 1']);
  expect([out.includes('You win'), out.includes('Rules: squares')]).toEqual([hasSquares, hasSquares]);
  expect((await from(file, `quarto analyze ${flag}`)).out.includes('1 1 win in 1')).toBe(hasSquares);
});

test.each([
  [SAVE, 'standard', 'line 13: the game has the squares rules'],
  [`${ROWS}format: 1`, 'squares', 'line 5: the game has the standard rules'],
])('a flag that contradicts a file is refused (%#)', async (file, rules, cause) => {
  for (const args of ['quarto --continue', 'quarto analyze']) {
    expect(await from(file, `${args} --rules ${rules}`)).toMatchObject({
      status: 1,
      err: expect.stringContaining(cause),
    });
  }
});

test('a recovered game keeps its rules, and survives a flag that contradicts them', async () => {
  const folder = tempFolder();
  await converse('quarto --new --two-player --rules squares', ['BTSH', '2 2', 'BSRS', '2 3', 'BTRH', '3 2'], {
    folder,
  });
  expect((await converse('quarto --recover --rules standard', [], { folder })).status).toBe(1);
  expect((await converse('quarto --recover', ['BSSS'], { folder })).out).toContain('Moves: 3. Rules: squares');
});

test('solve, bot and puzzle take the rules, before or after their name', async () => {
  expect((await converse('quarto solve --rules squares', [POSITION])).out).toBe(
    '{"value":"win","place":[1,1],"give":null}\n',
  );
  expect((await converse('quarto --rules squares bot', [POSITION])).out).toBe('{"place":[1,1],"give":null}\n');
  expect((await converse('quarto solve', [POSITION])).out).not.toContain('null');
  const { out } = await converse('quarto puzzle --win-in 3 --seed s --rules squares', ANY_GAME);
  expect(out).toMatch(/Puzzle: win in 3. Rules: squares.*You win.*Replay: .* --seed s --rules squares\n/s);
});

test('in the library, a position names its rules unless they are standard', () => {
  const position = library.parsePosition(POSITION, 'squares').value;
  expect(library.solve(position)).toMatchObject({ value: 'win', placements: 1 });
  const won = library.placePiece(position, [1, 1]);
  expect([library.findWins(won), library.findWins(won, 'squares')]).toMatchObject([[], [{ name: 'the block at 0 0' }]]);
  expect(Object.keys(library.parsePosition(POSITION, 'standard').value)).toEqual(['board', 'piece']);
  const file = { ...position, turn: 'you' };
  expect(library.parseBoardFile(library.formatBoardFile(file)).value).toEqual({ ...file, warnings: [] });
});
