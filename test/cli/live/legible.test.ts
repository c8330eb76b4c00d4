/** What is drawn can be read: each text on light and on dark, and each piece apart from the others. */

import { describe, expect, test } from 'vitest';
import { Canvas } from '../../../src/cli/live/model/canvas.ts';
import { drawPiece, inCell, inTray } from '../../../src/cli/live/quarto/piece-picture.ts';
import { COLORS } from '../../../src/cli/palette.ts';
import { PIECES } from '../../../src/core/quarto/rules/pieces.ts';
import { converse, tempFolder } from '../../support/dialogue.ts';
import { openLive, placeOf, RIGHT } from '../../support/live.ts';
import { ALMOST_WON } from '../../support/positions.ts';

const hex = (text) => text.split(' ').map((one) => Number.parseInt(one, 16));
/** The basic colours of xterm, of the Linux console and of Windows Terminal. */
const PALETTES = [
  '000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff',
  '000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa 555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff',
  '0c0c0c c50f1f 13a10e c19c00 0037da 881798 3a96dd cccccc 767676 e74856 16c60c f9f1a5 3b78ff b4009e 61d6d6 f2f2f2',
].map(hex);
const THEMES = PALETTES.flatMap((basic) => [
  { basic, ink: 0x000000, paper: 0xffffff },
  { basic, ink: 0xdddddd, paper: 0x18181c },
]);

function rgbOf(index, { basic }) {
  if (index < 16) return basic[index];
  if (index >= 232) return 0x010101 * (8 + 10 * (index - 232));
  const levels = [36, 6, 1].map((step) => Math.floor((index - 16) / step) % 6);
  return levels.reduce((rgb, level) => 256 * rgb + (level && 55 + 40 * level), 0);
}

/** As the Web Content Accessibility Guidelines reckon it. */
function contrast(...colors) {
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = (rgb) => 0.2126 * linear(rgb >> 16) + 0.7152 * linear((rgb >> 8) & 255) + 0.0722 * linear(rgb & 255);
  const [low, high] = colors.map(light).sort((one, other) => one - other);
  return (high + 0.05) / (low + 0.05);
}

function colorsOf(cell, theme) {
  const rgb = (isRgb, value) => (isRgb ? value : rgbOf(value, theme));
  return [
    cell.isFgDefault() ? theme.ink : rgb(cell.isFgRGB(), cell.getFgColor()),
    cell.isBgDefault() ? theme.paper : rgb(cell.isBgRGB(), cell.getBgColor()),
  ];
}

/** Blocks are pictures, and a dot at the edge only holds a letter's place. */
function faintTexts(window, least) {
  const cells = window.rows.flatMap((row) => Array.from({ length: row.length }, (_, x) => row.getCell(x)));
  const texts = cells.filter((cell) => /[^\s▀-▟·]/.test(cell.getChars()));
  const faint = texts.flatMap((cell) =>
    THEMES.map((theme) => colorsOf(cell, theme)).filter((colors) => contrast(...colors) < least),
  );
  return [...new Set(faint.map((colors) => colors.map((rgb) => rgb.toString(16)).join(' on ')))];
}

const SHIFT = 'shift --board X.XXX/X...X/X...X/XX..X/XXXXX';
const SCREENS = [
  ['', '', 'Continue'],
  ['', 'stats\r\x1b[C\x1b[C\x1b[C', 'par 1'],
  ['daily', '', 'Shift: '],
  [SHIFT, 'nudge\rnudge\r', 'Look at'],
  ['quarto --continue', `guide on\r${RIGHT}`, 'leaves'],
  ['quarto --continue', 'analyze\r', 'win'],
  ['quarto --continue', 'guide on\rtry\r0 0 WTSS\r', 'holds against'],
  ['quarto --continue', '0 0 BTSS\rreview\r', 'Review'],
  ['quarto train --lesson 6 --seed s', 'start\r\x1b[C', /spoils.*column\): \d/s],
  ['quarto train --lesson 9 --seed s', '\r\r\r', 'Example'],
];

describe.each([
  ['16', { TERM: 'xterm-16color' }, 80, 4.5],
  ['256', { TERM: 'xterm' }, 80, 3],
  ['256', { TERM: 'xterm' }, 60, 3],
  ['all', { COLORTERM: 'truecolor' }, 80, 3],
  ['all', { COLORTERM: 'truecolor' }, 60, 3],
])('with %s colours (%j), at %i columns, every text has a contrast of %d', (_, env, columns, least) => {
  test.each(SCREENS)('after %j and %j', async (args, keys, shown) => {
    const folder = tempFolder({ 'input.txt': ALMOST_WON });
    await converse(SHIFT, ['w'], { folder });
    await converse('shift --daily', ['b', 'resign'], { folder });
    await converse(SHIFT, ['b'], { folder });
    const window = openLive(args, { folder, env, columns });
    await window.press(keys, shown);
    expect(faintTexts(window, least)).toEqual([]);
  });
});

test('with 16 colours, the board has the colour of the window', async () => {
  const window = openLive('quarto --new', { env: { TERM: 'linux' } });
  await window.press('', 'Pick');
  const painted = window.rows.slice(1).filter((row) => [5, 60].some((x) => !row.getCell(x).isBgDefault()));
  expect(painted).toHaveLength(0);
});

describe.each([8, 10, 12, 14, 16])('in cells of %i columns', (cell) => {
  const places = {
    board: (piece) => inCell(piece, cell),
    tray: (piece) => inTray(piece, cell, { width: cell - 1, height: cell / 2 }),
  };

  function pictureOf(shape, hasFineBlocks) {
    const canvas = new Canvas(cell, cell / 2);
    canvas.fill({ x: 0, y: 0, width: cell, height: cell / 2 }, COLORS.wood);
    drawPiece(canvas, { x: 0, y: 0 }, shape, COLORS.wood, { hasFineBlocks });
    return canvas.rows.flat().map(({ glyph, ink, lower }) => [glyph, glyph === ' ' ? 0 : ink.rgb, lower.rgb].join());
  }

  test('a piece has one size on the board, in the hand and in the tray', () => {
    for (const piece of PIECES)
      expect(places.tray(piece)).toMatchObject({ size: places.board(piece).size, hole: places.board(piece).hole });
  });

  test.each([
    ['board', true],
    ['board', false],
    ['tray', true],
    ['tray', false],
  ])('any two pieces on the %s differ in two characters or more, with fine blocks: %s', (place, isFine) => {
    const pictures = PIECES.map((piece) => pictureOf(places[place](piece), isFine));
    const differences = pictures.flatMap((one, index) =>
      pictures.slice(0, index).map((other) => one.filter((character, at) => character !== other[at]).length),
    );
    expect(Math.min(...differences)).toBeGreaterThan(1);
  });
});

test('an unsafe tall square is red itself, and marked', async () => {
  const window = openLive('quarto --continue', {
    folder: tempFolder({ 'input.txt': 'BTSH BTRH BSRS E/EEEE/EEEE/EEEE' }),
  });
  const [x, y] = placeOf(await window.press('guide on\r', '×BTSS×'), '×BTSS×');
  const cell = window.rows[y - 2].getCell(x + 2);
  expect([cell.getBgColor(), cell.getFgColor()]).toContain(COLORS.unsafeBlack.index);
});
