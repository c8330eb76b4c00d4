import { describe, expect, test } from 'vitest';
import { parseBoardFile } from '../../../src/index.ts';
import { converse, count, tempFolder } from '../../support/dialogue.ts';
import { AS_TEXT, boardOn, continued, ESC, gridOn, openLive, PAGE_DOWN, RIGHT } from '../../support/live.ts';
import { ALMOST_WON } from '../../support/positions.ts';
import { CODES } from '../../support/reference.ts';

const EASY = 'quarto --new --level easy --seed s';
const SHIFT = 'shift --board X.XXX/X...X/X...X/XX..X/XXXXX';
const ANTI = 'E E E BTSH/E E BSRH E/E BTRS E E/E E E E';
const COLOR = new RegExp(`${ESC}\\[[\\d;]*m`);
const SIZES = [{ columns: 120, rows: 40 }, { columns: 80 }, { columns: 60 }, { columns: 40 }];
const TEXTS = [{ NO_COLOR: '1' }, { LANG: 'C' }, { TERM: 'xterm-16color' }];
/** All the looks whose boards are text. */
const LOOKS = SIZES.flatMap((size) => [...TEXTS, ...(size.columns < 80 ? [{}] : [])].map((env) => ({ ...size, env })));

describe('the piece game', () => {
  test('is redrawn in place, and only where it has changed', async () => {
    const window = openLive(EASY);
    expect(await window.press('BTSH\r', 'Place ')).toMatch(
      /^ Piece game +you against easy · move 2.*You hold.*? ([BW][TS][SR][HS]) .*places BTSH at.*gives you \1.*Place \1/s,
    );
    const before = window.output.length;
    await window.press('x', 'column): x');
    expect(window.output.length - before).toBeLessThan(100);
    expect(window.terminal.buffer.active).toMatchObject({ type: 'alternate', cursorY: 22, cursorX: 27 });
  });

  test.each(LOOKS)('with %j pastes as a file, with its rules and the piece in hand', async (look) => {
    const window = continued(`${ANTI} WSRS\nrules: squares`, look);
    const pasted = (text) => {
      const { board, piece, rules, warnings } = parseBoardFile(text).value;
      return [board.map((row) => row.map((code) => code ?? 'E').join(' ')).join('/'), piece, rules, warnings.length];
    };
    expect(pasted(await window.press(RIGHT, 'column): 0 0'))).toEqual([ANTI, 'WSRS', 'squares', 1]);
    const placed = [ANTI.replace('E', 'WSRS'), null, 'squares', 1];
    expect(pasted(await window.press('\r', 'Pick a piece'))).toEqual(placed);
    expect(pasted(await window.press('guide on\r', 'guide is on'))).toEqual(placed);
    if (look.env.LANG) expect(window.output).toMatch(/^\p{ASCII}*$/u);
  });

  test.each(TEXTS)('has 16 pictures that differ without paint, in %j', async (env) => {
    const lines = (await openLive(EASY, { env }).press('', 'Pick a piece')).split('\n');
    const pictures = CODES.map((code) => {
      const row = lines.findIndex((line) => line.includes(code));
      const column = lines[row].indexOf(code);
      const above = lines.slice(2, row).map((line) => line.padEnd(80).slice(column, column + 5));
      return above.slice(-2).filter((part) => part.trim());
    });
    expect(new Set(pictures.map(String)).size).toBe(16);
    expect(pictures[0].length).toBe(pictures[4].length + 1);
  });

  test.each([
    [`${ANTI} BSSS`, '3 0', 'You win: the anti-diagonal is all black'],
    ['BTSH BSRS E E/BTRH E E E/E E WSSS E/E E WTRH WSRH BSSS\nrules: squares', '1 1', 'You win: the block at 0 0'],
  ])('leaves the marked win and its result after the program has ended (%#)', async (file, cell, result) => {
    const window = continued(file, AS_TEXT);
    await window.press(`${cell}\r`, 'What next?');
    await window.press('menu\r', 'like to play');
    window.stdin.write('quit\r');
    expect(await window.ended).toBe(0);
    expect(window.terminal.buffer.active.type).toBe('normal');
    expect([window.text.match(/\*B\w{3}\*/g).length, window.text.includes(result)]).toEqual([4, true]);
  });
});

describe('the shift puzzle', () => {
  test.each(LOOKS)('with %j fills the window, and tells stray stars and gaps without colour', async (look) => {
    const window = openLive(SHIFT, look);
    const text = await window.press('', 'Enter a letter for your move:');
    expect(gridOn(text)).toBe('*.***/*...*/*...*/**..*/*****');
    expect(text).toMatch(/V +W +X +Y +Z.*\n {2}a \|.*\.{3}.*\| A.*\n {2}d \|.*\(\*\).*v +w +x +y +z/s);
    expect([count(text, '(*)'), /\+(-+)\+/.exec(text)[1].length]).toEqual([1, look.rows ? 11 : 5]);
    if (look.env.LANG) expect(window.output).toMatch(/^\p{ASCII}*$/u);
  });

  test('slides a line through the edge, and takes a key that comes meanwhile at once', async () => {
    let now = 0;
    const ticks = () => now;
    const window = openLive(SHIFT, { env: { NO_COLOR: '1' }, ticks });
    await window.press('C\r', '1 move');
    now = 40;
    // The star of the right end is half out, and half in again at the left.
    await window.press('', /^ {2}c \| #\..*\.# \* C/m);
    await window.press('b\r', '2 moves');
    now = 200;
    expect(gridOn(await window.settled())).toBe('*.***/...**/**.../**..*/*****');
    now = 11_100;
    await window.press('x', '0:11');
  });

  test('leaves a replay command that stays one line', async () => {
    const window = openLive(SHIFT, { columns: 40 });
    window.stdin.write('quit\r');
    await window.ended;
    const replay = window.rows.findIndex((row) => row.translateToString().startsWith('Replay'));
    expect(window.rows[replay + 1].isWrapped).toBe(true);
  });

  test('keeps its solution until asked, and can be taken back with help', async () => {
    const window = openLive(SHIFT);
    expect(await window.press('b B\r', 'What next?')).toContain('You lose');
    await window.press('retry\re\r', /changed.*nothing/s);
    expect(window.output).not.toContain('shortest');
    await window.press('solution\r', /The solution, 1 of 1.*start:.* w\n/s);
    await window.press('\r', 'What next?');
    await window.press('undo\rw\r', /matching par 1,.*with.*help/s);
    await window.press('harder\r', 'par 2 · 0 moves');
  });
});

test.each([
  ['', {}, true],
  ['', { NO_COLOR: '1' }, false],
  ['', { NO_COLOR: '' }, true],
  ['', { FORCE_COLOR: '0' }, false],
  ['', { FORCE_COLOR: '', NO_COLOR: '1' }, false],
  ['--no-color', { FORCE_COLOR: '1' }, false],
])('with %j and %j, menus and boards have colour: %s', async (args, env, hasColor) => {
  const window = openLive(args, { env });
  await window.press('', 'Shift puzzle');
  await window.press('2\r1\r\r', 'Still to give');
  expect(COLOR.test(window.output)).toBe(hasColor);
});

test.each([
  [{ TERM: 'linux' }, /[34]8;[25];|\P{ASCII}/u],
  [{ LANG: 'C' }, /\P{ASCII}/u],
])('with %j, menus and boards use only what the terminal has', async (env, missing) => {
  const window = openLive('--seed s', { env });
  await window.press('', '> 5. Tutorial');
  await window.press('1\r3\r', 'your move');
  await window.press('menu\r2\r1\r\rBTSH\r', 'gives you');
  expect([missing.test(window.output), COLOR.test(window.output)]).toEqual([false, true]);
});

test('a resize is followed at once, in menus too, and a small window gets one line', async () => {
  const window = openLive('--seed s', AS_TEXT);
  const menu = await window.press('', /WTRH.*New here/s);
  window.resize(20, 24);
  expect(await window.press('', 'too small')).toBe('Window too small: it');
  window.resize(40, 24);
  expect(count(await window.press('', 'Shift puzzle'), 'Piece game')).toBe(1);
  window.resize(80, 24);
  expect(await window.press('', 'Shift puzzle')).toBe(menu);
  const wide = await window.press('2\r1\r\rBTSH\r', 'gives you');
  window.resize(40, 24);
  expect(boardOn(await window.press('', /^ ?0 \|.{27}\|$/m))).toBe(boardOn(wide));
  window.resize(80, 5);
  expect(await window.press('', 'too small')).not.toContain('\n');
  window.resize(80, 24);
  expect(await window.press('', 'gives you')).toBe(wide);
});

test.each([80, 40])('at %i columns, help comes in pages and leads back to the board', async (columns) => {
  const window = openLive(EASY, { columns });
  let text = await window.press('help\r', 'You can type these words');
  while (!text.includes('two shapes')) text = await window.press(PAGE_DOWN, 'Esc');
  while (!text.includes('goes on')) text = await window.press(PAGE_DOWN, 'Esc');
  await window.press('\r', 'Pick a piece');
});

test('a file is asked for by name; a refused one is named, in its true width, and the question comes again', async () => {
  const window = openLive('quarto', { columns: 40, folder: tempFolder({ 'my game': ANTI }) });
  const text = await window.press(`file\r${'棋'.repeat(30)}\r`, /no\s+such\s+file/);
  expect([count(text, '棋'), text.includes('New game, or continue?')]).toEqual([30, true]);
  expect(boardOn(await window.press('file\rmy game\r', 'Pick a piece'))).toBe(ANTI);
});

test('slow work shows its progress', async () => {
  let now = 0;
  const ticks = () => (now += 100);
  const window = openLive('quarto analyze', { folder: tempFolder({ 'input.txt': ANTI }), ticks });
  await window.ended;
  expect(['0 of', '12 of 13'].map((part) => window.output.includes(`Pieces analysed: ${part}`))).toEqual([false, true]);
  expect(window.text).toContain('loss in 1  give');
  expect(window.text).not.toContain('analysed');
});

test.each([
  [EASY, 'BTSH\r', 'gives you'],
  [SHIFT, 'b\r', '1 move'],
  ['quarto', 'file\r棋棋\r', 'no such'],
])('%j draws at every size from 1x1 up, and ends there', async (args, keys, shown) => {
  for (const least of [1, 2, 3]) {
    const window = openLive(args);
    await window.press(keys, shown);
    for (const rows of [30, 16, 1]) for (let columns = 44; columns >= least; columns--) window.resize(columns, rows);
    window.stdin.write('\x03');
    expect(await window.ended).toBe(130);
  }
});

test('a running clock is painted again with no key', async () => {
  const window = openLive(SHIFT);
  await window.press('b\r', '1 move');
  expect(await window.press('', '0:01')).toContain('1 move');
});

test.each([{ TERM: 'linux' }, { LANG: 'ja_JP.UTF-8' }, { LC_ALL: 'zh_CN.utf8' }])(
  'with %j, the bars and the chart of the statistics are in ASCII',
  async (env) => {
    const folder = tempFolder({ 'input.txt': ALMOST_WON });
    for (let game = 0; game < 5; game++) await converse('quarto --continue', ['3 0'], { folder });
    const window = openLive('stats', { folder, env });
    await window.ended;
    expect([window.text.includes('without a mistake'), /\P{ASCII}/u.test(window.text)]).toEqual([true, false]);
  },
);
