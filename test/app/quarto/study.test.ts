import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseSave } from '../../../src/core/quarto/file/parse.ts';
import { unwrap } from '../../../src/core/result.ts';
import { converse, tempFolder } from '../../support/dialogue.ts';
import { AS_TEXT, boardOn, ESC, LEFT, openLive, RIGHT } from '../../support/live.ts';
import { ANY_GAME, ROOT } from '../../support/process.ts';

const SHIPPED = readFileSync(`${ROOT}input.txt`, 'utf8');
const ANTI = 'E E E BTSH/E E BSRH E/E BTRS E E/E E E E';
/** You give BSSS, and the computer wins with it. */
const WOODEN = 'start-turn: computer\nmoves: BTSH 00 BSRS 01 BTRH 02 BSSS 03\n';
const folderWith = (file) => tempFolder({ 'input.txt': file });
const from = (file, args, lines = []) => converse(args, lines, { folder: folderWith(file) });
const reviewing = (lines) => from(WOODEN, 'quarto review input.txt', lines);
const lastBoard = (out) => boardOn(out).split('/').slice(-4).join('/');

describe('at a move prompt', () => {
  test('why shows the line of the hint board by board, and then the game again', async () => {
    const { out } = await from(SHIPPED, 'quarto --continue', ['hint', 'why']);
    expect(out).toMatch(
      /Hint: give WSRS.*this is a win in 4, by giving WSRS.*Best play, 1 of 9.*has three \w+ pieces, so any \w+ piece wins there.*No safe piece was left to give.*Best play, 9 of 9.* is all /s,
    );
    expect(out).not.toMatch(/You win|The computer (wins|places|gives)/);
    expect(lastBoard(out)).toBe(SHIPPED.trim().replaceAll('\n', '/'));
  });

  test('in a draw, why shows what tempting moves cost', async () => {
    const { out } = await from(`${SHIPPED}piece: WSRH`, 'quarto --continue', ['why']);
    expect(out).toMatch(
      /ends in a draw, for example after placing WSRH at \d \d.*\d \d \w+ looks safe, and is a loss in 2.*How that loses, 1 of/s,
    );
  });

  test('analyze marks each cell, or each piece', async () => {
    const { out } = await from(`${SHIPPED}piece: WSRH`, 'quarto --continue', ['analyze', '3 0', 'analyze']);
    expect(out).toContain('3 | draw |loss 3|loss 4| WSSH |');
    expect(out).toMatch(/Unused pieces: .*WTSH \(loss \d\) WTSS \(draw\)/);
  });

  test.each(['why', 'analyze', 'hint'])('%s counts as help', async (command) => {
    const folder = folderWith(SHIPPED);
    await converse('quarto --continue', ['WSRS', command], { folder });
    expect(folder.read(`state/gridgames/${folder.copies()[0]}`)).toContain('"helped": true');
  });

  test.each(['2 0 WTSS', '20 wtss', '(2, 0), WTSS', '2 0 white tall square solid', '20 Solid, square, tall, white'])(
    '%j places and picks',
    async (line) =>
      expect((await from(`${ANTI} WSRS`, 'quarto --continue', [line])).out).toContain('The computer places WTSS'),
  );

  test.each([
    ['2 0 BTSH', 'BTSH is already on the board'],
    ['2 0 WTSX', '"WTSX" is not a piece'],
    ['2 0 white tall round', 'a piece is either hollow or solid'],
    ['2 0 white tall rond solid', '"rond" is not a property; did you mean round?'],
  ])('of %j the placement stands', async (line, cause) => {
    const { out } = await from(`${ANTI} WSRS`, 'quarto --continue', [line, 'white tall square solid']);
    expect(out).toMatch(/2 \| WSRS \| BTRS.*The computer places WTSS/s);
    expect(out).toContain(`The placement stands, but ${cause}`);
  });

  test('a wrong placement takes its pick with it, and a winning one needs none', async () => {
    const { out } = await from(`${ANTI} BSSS`, 'quarto --continue', ['0 3 WTSS', '3 0 WTSS']);
    expect(out).toMatch(/column\): \n0 3 is taken.*You win/s);
    expect(out).not.toContain('stands');
  });
});

describe('quarto review', () => {
  test('steps forwards, backwards and to a move', async () => {
    const boardAfter = async (...lines) => lastBoard((await reviewing(lines)).out).split('/')[0];
    expect(await boardAfter('goto 0', 'next')).toBe('BTSH E E E');
    expect(await boardAfter('goto 4', 'back', 'back', 'back')).toBe('BTSH BSRS E E');
    expect((await reviewing(['goto 3'])).out).toMatch(
      /Move 3 of 4.*Move 3: giving BSSS turned a draw into a loss in 1/s,
    );
    expect(
      (await reviewing(['goto 0', 'back', 'back', 'goto 9', 'goto x', 'goto 4', 'next', 'why', '1 1'])).out,
    ).toMatch(
      /This is the start.*has moves 0 to 4.*then a number.*ends here: row 0 is all black.*last step.*over here.*No move can follow/s,
    );
  });

  test('another move can be tried, and game goes back to what was played', async () => {
    const { out } = await reviewing(['goto 3', 'back', 'WTSH', '0 3', 'game', 'next']);
    expect(out).toMatch(
      /Trying another move.*giving WTSH is a draw for you.*0 \| BTSH \| BSRS \| BTRH \| WTSH.*Move 3 of 4.*giving BSSS turned/s,
    );
  });

  test.each([
    [['11', 'back', 'next', 'next']],
    [['11', 'undo', 'redo', 'redo']],
    [['03', 'next']],
    [['11', 'WTRS', 'back', 'back', 'next', 'next']],
  ])('a side line never replaces the game: %j', async (lines) => {
    const game = 'moves: WSRH 21 BTSS 03 WTRS 30 BSSH';
    const { out } = await from(game, 'quarto review input.txt', ['goto 1', ...lines, 'next']);
    expect([lastBoard(out), out.includes('last step')]).toEqual(['E E E BTSS/E E E E/E WSRH E E/WTRS E E E', false]);
  });

  test('play goes on against the computer', async () => {
    expect((await reviewing(['goto 3', 'back', 'play', 'WTSH'])).out).toContain('The computer places WTSH');
  });

  test('save writes the finished game, and a tried line never replaces it without a backup', async () => {
    const folder = folderWith(WOODEN);
    await converse('quarto review input.txt', ['save', 'goto 2', '3 3', 'save'], { folder });
    expect(folder.read('input.txt.bak.2')).toMatch(/^BTSH BSRS BTRH BSSS\n.*BSSS 03\nhelped: no/s);
    expect(folder.read('input.txt')).toContain('BTRH 33\n');
  });

  test('--json gives the verdict on every step', async () => {
    const steps = (await from(WOODEN, 'quarto review input.txt --json')).out
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(steps.map(({ move, side }) => `${move} ${side}`).join()).toBe(
      '0 computer,1 you,1 you,2 computer,2 computer,3 you,3 you,4 computer',
    );
    expect(steps[6]).toEqual({
      move: 3,
      side: 'you',
      step: 'BSSS',
      outcome: { value: 'loss', placements: 1 },
      best: expect.stringMatching(/^W/),
      bestOutcome: { value: 'draw' },
      mistake: true,
      line: [[0, 3]],
    });
  });

  test('an illegal step is refused with its number and cause', async () => {
    const { status, err } = await from('moves: BTSH 00 WSRS 00', 'quarto review input.txt');
    expect([status, err]).toEqual([1, expect.stringContaining('input.txt: line 1: step 4: 0 0 is taken by BTSH')]);
  });
});

test('a wrong try at a puzzle gets its defence, and solve gives up with a line that wins', async () => {
  const { out } = await converse('quarto puzzle --win-in 3 --seed s', [...ANY_GAME.slice(16, 20), 'solve']);
  expect(out).toMatch(/Not quite.*\nThe defence: \d \d \w{4}, \d \d/);
  expect(out).not.toContain('You win');
  const line = /You gave up. The moves were: (.*)\./.exec(out)[1].split(', ');
  const start = `${boardOn(out).split('/').slice(0, 4).join('/')} ${/Place (\w+)/.exec(out)[1]}`;
  const { ending, steps } = unwrap(parseSave(`start: ${start}\nmoves: ${line.join(' ')}`, '')).round;
  expect([ending.winner, steps.length]).toEqual(['first', 9]);
  expect((await converse('quarto puzzle --win-in 3 --seed s', [line[0]])).out).not.toContain('Puzzle: loss');
});

describe('in live play', () => {
  test.each([80, 40])('at %i columns, the result stays with the moment that decided the game', async (columns) => {
    const window = openLive('quarto --continue', {
      folder: folderWith(`${WOODEN.replace(' BSSS 03', '')}\nhelped: no\nweakest: perfect`),
      columns,
      ...AS_TEXT,
    });
    const text = await window.press('BSSS\r', 'What next?');
    expect(text).toMatch(
      /The computer places.*The computer wins.*The game turned at move 3:\s+you\s+could\s+have\s+drawn/s,
    );
    await window.press('review\r', 'move 3 of 4');
    await window.press(LEFT + LEFT, 'move 2 of 4');
    await window.press('help\r', 'You can type these words');
    await window.press(ESC, 'move 2 of 4');
    await window.press(ESC, 'The computer wins');
    expect(boardOn(await window.press('retry\r', 'Pick a piece'))).toMatch(/^BTSH BSRS BTRH E/);
  });

  test('why is gone through key by key, and whatever is typed meanwhile reaches the game', async () => {
    const window = openLive('quarto --continue', { folder: folderWith(SHIPPED) });
    await window.press('why\r', 'this is a win in 4');
    await window.press(`\r${RIGHT}`, 'Best play, 2 of 9');
    await window.press(LEFT, 'Best play, 1 of 9');
    expect(await window.press('analyze\r', 'Win in 4: WSRS')).toContain('win 4');
    expect(await window.press('why\rWSRS\r', 'The computer places WSRS')).not.toContain('Best play');
  });

  test('a shift round is reviewed on request', async () => {
    const window = openLive('shift --board X.XXX/X...X/X...X/XX..X/XXXXX');
    await window.press('W W W W\r', 'You win');
    const text = await window.press('review\r', 'a slip');
    expect(text).toMatch(/you made 1 slip.*Move 1: W /s);
    await window.press('\r', /The shorter way, 1 of 1.*16 of 16/s);
    expect(await window.press('\r', 'Move 2: W')).toMatch(/repeated a.*Enter goes on/s);
  });
});
