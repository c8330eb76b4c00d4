/** The boards as pictures, read back from the pixels of an emulated terminal. */
import { describe, expect, test } from 'vitest';
import { COLORS } from '../../../src/cli/palette.ts';
import { parseBoardFile } from '../../../src/index.ts';
import { converse, tempFolder } from '../../support/dialogue.ts';
import { click, continued, DOWN, drag, dragTo, hover, openLive, placeOf, pressAt, RIGHT } from '../../support/live.ts';
import { CODES } from '../../support/reference.ts';

const TRUE = { env: { COLORTERM: 'truecolor' } };
const LARGE = { columns: 120, rows: 40 };
const ANTI = 'E E E BTSH/E E BSRH E/E BTRS E E/E E E E';
const SHIFT = 'shift --board X.XXX/X...X/X...X/XX..X/XXXXX';

/** Whether a block's ink covers a point of its character, with both coordinates from 0 to 1. */
function isInked(glyph, x, y) {
  const [lower, left, quarter] = ['▁▂▃▄▅▆▇', '▏▎▍▌▋▊▉', '▘▝▖▗'].map((blocks) => blocks.indexOf(glyph || ' ') + 1);
  return y > 1 - lower / 8 || x < left / 8 || quarter === 1 + Number(x > 0.5) + 2 * Number(y > 0.5);
}

/** A pixel is a column wide and half a row high, and is read at its middle. */
function pixelAt(window, x, y) {
  const cell = window.rows[y >> 1].getCell(x);
  return isInked(cell.getChars(), 0.45, y % 2 ? 0.8 : 0.2) ? cell.getFgColor() : cell.getBgColor();
}

const nameOf = (rgb) => Object.keys(COLORS).find((name) => COLORS[name].rgb === rgb);

/** The pixels of a cell of the piece board, whose size is read off the numbers of its columns. */
function cellOf(window, row, col) {
  const lines = window.text.split('\n');
  const top = lines.findIndex((line) => /^ +0 +1 +2 +3/.test(line));
  const size = lines[top].indexOf('1') - lines[top].indexOf('0');
  const range = Array.from({ length: size }, (_, index) => index);
  return range.map((y) =>
    range.map((x) =>
      pixelAt(window, lines[top].indexOf('0') - size / 2 + col * size + x, 2 * top + 2 + row * size + y),
    ),
  );
}

const paperOf = (window, row, col) => nameOf(cellOf(window, row, col)[0].at(-1));

/** The piece that a cell shows, by its ink, its extent, its corner and its middle. */
function pieceIn(pixels) {
  const [paper, size] = [pixels[0][0], pixels.length];
  const edge = pixels[size / 2].findIndex((pixel) => pixel !== paper);
  const ink = pixels[size / 2][edge] > paper ? COLORS.white.rgb : COLORS.black.rgb;
  const top = pixels.findIndex((row) => row[size / 2] === ink);
  const traits = [ink === COLORS.black.rgb, edge === 1, pixels[top][edge] === ink, pixels[size / 2][size / 2] !== ink];
  return traits.map((has, index) => ['BW', 'TS', 'SR', 'HS'][index][has ? 0 : 1]).join('');
}

describe('the piece game', () => {
  test.each([
    [{}, 8, false],
    [LARGE, 10, true],
    [{ columns: 200, rows: 60 }, 16, true],
  ])('at %j has square cells of %i pixels, whose 16 pieces show all four properties', async (size, side, hasList) => {
    const rows = [0, 4, 8, 12].map((first) => CODES.slice(first, first + 4).join(' '));
    const window = openLive(['quarto', 'setup', rows.join('/')], { ...TRUE, ...size });
    await window.press('', 'Nobody can move');
    const cells = CODES.map((_, index) => cellOf(window, index >> 2, index % 4));
    expect([cells[0].length, cells.map(pieceIn)]).toEqual([side, CODES]);
    const game = await continued('moves: BTSH 12 WSRS', size).press('', 'Place WSRS');
    expect(game.includes('1 BTSH 1 2')).toBe(hasList);
  });

  test('marks by colour alone, and differently: the last move, a live line with its empty cell, and the pointer', async () => {
    const window = continued('moves: BTSH 03 BSRH 12 BTRS 21 WSRS\nplayers: 2', TRUE);
    const text = await window.press(`guide on\rboard\r${RIGHT}`, 'column): 0 0');
    const papers = [
      [2, 1],
      [1, 2],
      [3, 0],
      [0, 0],
      [3, 3],
    ].map((cell) => paperOf(window, ...cell));
    expect(papers).toEqual(['last', 'line', 'line', 'hand', 'darkWood']);
    expect(text.split('\n').slice(1, 19).join()).not.toMatch(/[!?<>[\]]|\bE\b/);
    const ghost = cellOf(window, 0, 0)[4][4];
    expect([ghost > COLORS.hand.rgb, ghost < COLORS.white.rgb]).toEqual([true, true]);
  });

  test('names a piece that is pointed at, and a move of the pointer writes only the cells that change', async () => {
    const window = continued(`${ANTI} WSRS`, { ...TRUE, ...LARGE });
    const [x, y] = placeOf(await window.press('', 'Place WSRS'), '0 2');
    await window.press(hover([x + 10, y]), 'BTSH is black, tall, square and hollow.');
    await window.press(hover([x, y]), 'column): 0 2');
    const before = window.output.length;
    await window.press(hover([x - 10, y]), 'column): 0 1');
    const written = window.output.slice(before).replace(new RegExp(`${'\x1b'}\\[[\\d;?]*[A-Za-z]`, 'g'), '');
    expect(written.length).toBe(2 * 10 * 5 + '0 1'.length);
  });

  test.each([{}, LARGE])(
    'at %j is refused when it is pasted, whole or in part, with the advice to save',
    async (size) => {
      const text = await continued('moves: BTSH 03 BSRH 12 BTRS 21 WSRS', size).press('', 'Place WSRS');
      expect(parseBoardFile(text).error).toContain('type save');
      const lines = text.split('\n');
      const parts = lines.flatMap((_, first) => lines.map((_, last) => lines.slice(first, last + 1).join('\n')));
      // The first line of the list of moves is a game by itself.
      expect(parts.filter((part) => part.trim() !== '1 BTSH 0 3' && parseBoardFile(part).ok)).toEqual([]);
    },
  );
});

describe('the shift puzzle', () => {
  const tileAt = (window, row, col) => nameOf(pixelAt(window, 6 + 6 * col, 8 + 6 * row));

  test('has tiles, shows where the ring is open, and has an arrow at each letter', async () => {
    const window = openLive(SHIFT, TRUE);
    const text = await window.press('', 'your move');
    expect(
      [
        [0, 0],
        [0, 1],
        [3, 1],
        [2, 2],
      ].map((cell) => tileAt(window, ...cell)),
    ).toEqual(['star', 'gap', 'stray', 'socket']);
    expect(text.match(/[a-e] ←|→ [A-E]|[V-Z] ↑|[v-z] ↓/g)).toHaveLength(20);
  });

  test('lets a line follow the pointer over several cells, and plays them when it is let go', async () => {
    const window = openLive(SHIFT, TRUE);
    await window.press('', 'your move');
    expect(await window.press(pressAt([14, 14]) + dragTo([26, 14]), 'row d right')).toContain('0 moves');
    expect([1, 2, 3].map((col) => tileAt(window, 3, col))).toEqual(['star', 'star', 'stray']);
    await window.press(drag([14, 14], [32, 14]), /3 moves.*D D D/s);
    // The first of these would already bring a position back.
    expect(await window.press(drag([32, 14], [8, 14]), 'would repeat')).toContain('3 moves');
  });
});

describe('setup', () => {
  const boardIn = (out) =>
    parseBoardFile(out.slice(out.lastIndexOf('Setup. ')))
      .value.board.map((row) => row.map((code) => code ?? 'E').join(' '))
      .join('/');

  test('takes pieces, moves one that is put down twice, clears, and undoes', async () => {
    const lines = [
      'BTSH 0 0',
      'btsh 0,3',
      'black short round hollow at 1 2',
      'WSSS 2 1',
      'BTRS 21',
      'hand BTRS',
      'undo',
      'WTSS 3 3',
      'clear 3 3',
      'clear 3 3',
      'hand BSSS',
    ];
    const { out, status } = await converse('quarto setup', lines);
    expect([status, boardIn(out), out.includes('3 3 is empty already')]).toEqual([0, ANTI, true]);
    expect(out).toMatch(/this is a win in 1 for whoever places BSSS.\nStill shared.*\nSetup: \n$/);
  });

  test('saves, analyses, and plays on, which counts as help', async () => {
    const folder = tempFolder();
    const { out } = await converse(
      ['quarto', 'setup', ANTI],
      ['rules squares', 'hand BSSS', 'save', 'analyze', 'play', '3 0'],
      { folder },
    );
    expect(parseBoardFile(folder.read('input.txt')).value).toMatchObject({
      piece: 'BSSS',
      rules: 'squares',
      warnings: [],
    });
    expect(out).toMatch(/3 0 win in 1.*Place BSSS.*You win/s);
    expect(folder.read('state/gridgames/history.jsonl')).toContain('"helped":true');
  });

  test('saves a finished board, and does not play on from it', async () => {
    const folder = tempFolder();
    const { out } = await converse(['quarto', 'setup', `${ANTI} WSSS`], ['BSSS 3 0', 'play', 'quit', 'yes'], {
      folder,
    });
    expect(out).toMatch(/Nobody can move here.*Setup: \nTo play on, first take a piece away.*Save it to/s);
    expect(await converse('quarto --continue', [], { folder })).toMatchObject({
      err: '',
      out: expect.stringContaining('already over'),
    });
  });

  test.each([
    [`${ANTI} BSSS`, 0, '3 0 win in 1'],
    ['EEEE/EEEE/EEEE/EEEWXSH', 1, 'second letter'],
    [`${ANTI} BTSH`, 1, 'already on the board'],
    ['a/b/c/d.txt', 1, 'no such file'],
  ])('analyze takes %j as a position or a path', async (typed, status, words) => {
    const run = await converse(['quarto', 'analyze', typed]);
    expect([run.status, run.out + run.err]).toEqual([status, expect.stringContaining(words)]);
  });

  test('takes an edit while it is still working, and drops that work', async () => {
    const window = openLive(['quarto', 'setup', 'BTSH E E E/E E WSRH E/E BSRS E E/E E E WTRS BTRH'], TRUE);
    await window.press('', 'whoever places BTRH');
    await window.press('hand none\r', 'whoever picks next');
    expect(await window.settled()).toMatch(/3 2.*whoever picks next/s);
  });

  test('works by mouse and arrows, shows what each cell leads to, and asks for the level', async () => {
    const window = openLive(['quarto', 'setup', ANTI], TRUE);
    await window.press('', 'whoever picks next');
    // What each piece leads to takes the place of its code.
    const text = await continued(ANTI, TRUE).press('', 'Pick a piece');
    await window.press(click(placeOf(text, 'BSSS')), /win 1.*whoever places BSSS/s);
    await window.press(click(placeOf(text, '0 0')), '4 pieces');
    await window.press(`${DOWN}\r`, '3 pieces');
    await window.press('play\rhard\r', 'you against hard');
  });
});

test('a lesson marks its target more strongly than the lines that lead to it', async () => {
  const window = openLive('quarto train --lesson 5 --seed s', TRUE);
  await window.press('\r\r\r', 'Place it at');
  const papers = CODES.map((_, index) => paperOf(window, index >> 2, index % 4));
  const [targets, marked] = ['target', 'marked'].map((name) => papers.filter((paper) => paper === name).length);
  expect([targets, marked > 1]).toEqual([1, true]);
});
