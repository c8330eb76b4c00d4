import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../support/dialogue.ts';
import {
  AS_TEXT,
  boardOn,
  click,
  drag,
  dragTo,
  hover,
  openLive,
  placeOf,
  pressAt,
  releaseAt,
  WHEEL_DOWN,
  WHEEL_UP,
} from '../../support/live.ts';
import { posixTest } from '../../support/platform.ts';
import { AS_TERMINAL, start, UNDER_TSX } from '../../support/process.ts';

const SHIFT = 'shift --board X.XXX/X...X/X...X/XX..X/XXXXX';
const ANTI = 'E E E BTSH/E E BSRH E/E BTRS E E/E E E E';
const SIZES = [{ columns: 120, rows: 40 }, { columns: 80 }, { columns: 40 }];
const moved = ([x, y], across, down) => [x + across, y + down];

describe('in the shift puzzle', () => {
  async function opened(options) {
    const window = openLive(SHIFT, { ...AS_TEXT, ...options });
    const text = await window.press('', 'your move');
    return { window, text, star: placeOf(text, '(*)') };
  }

  const movesOf = async (window, keys) =>
    /Moves so far: ([a-zA-Z ]*)|No move has/.exec(await window.press(`${keys}moves\r`, /Moves so far|No move has/))[1];

  test.each(SIZES)('at %j, a drag is a move for each cell, and so is a click on a letter', async (size) => {
    const { window, text, star } = await opened(size);
    const cell = /\+(-+)/.exec(text)[0].length;
    const gestures = [
      drag(star, moved(star, cell + 1, 0)),
      drag(star, moved(star, 1, -cell / 2)),
      click(moved(placeOf(text, ' c |'), 1, 0)),
      drag(star, moved(star, 0, cell)),
      drag(star, moved(star, -cell, 1)),
    ];
    expect(await movesOf(window, gestures.join(''))).toBe('D W c w w d');
  });

  test.each(SIZES)('at %j, a drag turns corners and goes on with the cell that it holds', async (size) => {
    const { window, text, star } = await opened(size);
    const wide = /\+(-+)/.exec(text)[0].length;
    const tall = placeOf(text, ' d |')[1] - placeOf(text, ' c |')[1];
    const way = [
      [2, 0],
      [2, -1],
      [1, -1],
    ].map(([across, down]) => moved(star, across * wide, down * tall));
    window.stdin.write(pressAt(star));
    for (const point of way) await window.press(dragTo(point), 'your move');
    expect(await movesOf(window, releaseAt(way.at(-1)))).toBe('D D Y c');
  });

  test('a drag keeps its first line, though its second leg is the longer', async () => {
    const { window, text, star } = await opened();
    const wide = /\+(-+)/.exec(text)[0].length;
    const tall = placeOf(text, ' d |')[1] - placeOf(text, ' c |')[1];
    const end = moved(star, wide, -2 * tall);
    await window.press(pressAt(star) + dragTo(moved(star, wide, 0)), 'row d right');
    await window.press(dragTo(end), 'your move');
    expect(await movesOf(window, releaseAt(end))).toBe('D X X');
  });

  test('the line follows the pointer, and a short drag, a drag that returns or another button moves nothing', async () => {
    const { window, star } = await opened();
    const pulled = await window.press(pressAt(star) + dragTo(moved(star, 2, 0)), 'row d right');
    expect(placeOf(pulled, '(*)')).toEqual(moved(star, 2, 0));
    const returning = pressAt(star) + dragTo(moved(star, 9, 0)) + releaseAt(star);
    const rightButton = drag(star, moved(star, 9, 0))
      .replaceAll('<0', '<2')
      .replace('<32', '<34');
    expect(await movesOf(window, releaseAt(moved(star, 2, 0)) + returning + click(star) + rightButton)).toBeUndefined();
  });

  test('a gesture that would repeat a position is turned down, and the round goes on', async () => {
    const { window, text, star } = await opened();
    await window.press(click(moved(placeOf(text, ' e |'), 1, 0)), 'would repeat a position');
    const thereAndBack = drag(star, moved(star, 14, 0)) + drag(star, moved(star, -7, 0));
    expect(await movesOf(window, thereAndBack)).toBe('D');
  });

  test('Enter under a resting mouse is turned down too, where it would repeat a position', async () => {
    const { window, text } = await opened();
    await window.press(`${hover(moved(placeOf(text, ' e |'), 1, 0))}\r`, 'would repeat a position');
    expect(await movesOf(window, '')).toBeUndefined();
  });

  test('a resize between press and release calls the gesture off', async () => {
    const { window, star } = await opened();
    await window.press(pressAt(star) + dragTo(moved(star, 7, 0)), 'row d right');
    window.resize(100, 30);
    expect(await movesOf(window, releaseAt(moved(star, 7, 0)))).toBeUndefined();
  });

  test('mouse off gives the mouse back to the terminal, and mouse on takes it again', async () => {
    const { window } = await opened();
    await window.press('mouse off\r', 'mouse is off');
    expect(window.terminal.modes.mouseTrackingMode).toBe('none');
    await window.press('mouse on\r', 'mouse is on');
    expect(window.terminal.modes.mouseTrackingMode).toBe('any');
  });
});

describe('in the piece game', () => {
  test.each(SIZES)('at %j, hovering points as the arrows do, and a click gives or places', async (size) => {
    const window = openLive('quarto --continue', {
      folder: tempFolder({ 'input.txt': `${ANTI}\nplayers: 2` }),
      ...size,
      ...AS_TEXT,
    });
    const piece = placeOf(await window.press('', 'pick a piece'), 'BSSS');
    await window.press(hover(piece), 'give: BSSS');
    const cell = moved(placeOf(await window.press(click(piece), 'place BSSS'), '3 |'), 5, 0);
    await window.press(hover(cell), '): 3 0');
    expect(boardOn(await window.press(click(cell), 'Player 2 wins'))).toContain('BSSS E E E');
  });

  test("a click that comes before the computer's reply does not place its piece", async () => {
    const window = openLive('quarto --new --level easy --seed s');
    const text = await window.press('', 'Pick a piece');
    const cells = ['0 0', '1 1'].map((row) => click(placeOf(text, row)));
    expect(await window.press(`${click(placeOf(text, 'BSSS'))}${cells.join('')}moves\r`, '0: you gave')).not.toContain(
      'you put',
    );
  });

  test('a button that comes up somewhere else gives nothing', async () => {
    const window = openLive('quarto --new');
    const text = await window.press('', 'Pick a piece');
    await window.press(`${drag(placeOf(text, 'BSSS'), placeOf(text, 'WTSH'))}moves\r`, 'No move has been made');
  });

  test('the wheel and the words at the bottom step through a review and long text', async () => {
    const window = openLive('quarto review game', { folder: tempFolder({ game: 'moves: BTSH 00 WSRS 12' }) });
    const text = await window.press('', 'move 2 of 2');
    await window.press(WHEEL_UP.repeat(4), 'move 0 of 2');
    await window.press(WHEEL_DOWN.repeat(4) + WHEEL_UP, 'move 1 of 2');
    await window.press(click(placeOf(text, 'next')), 'move 2 of 2');
    await window.press(click(placeOf(text, 'help')), 'You can type these words');
    const help = await window.press(WHEEL_DOWN, /end the program|Go through the game/);
    await window.press(click(placeOf(help, 'Esc')), 'move 2 of 2');
    await window.press(click(moved(placeOf(window.text, '────────'), 4, 0)), 'move 1 of 2');
  });
});

test('in a menu, hovering and the wheel mark an item, and a click takes it, in the old form of report too', async () => {
  const window = openLive('');
  const text = await window.press('', 'New here');
  await window.press(hover(placeOf(text, 'Your progress')), '❯ 7. Your progress');
  await window.press(WHEEL_DOWN, '❯ 8. Settings');
  const settings = await window.press(click(placeOf(text, 'Settings')), 'Guide: off');
  const at = String.fromCharCode(...placeOf(settings, 'Guide').map((place) => place + 33));
  await window.press(`\x1b[M ${at}\x1b[M#${at}`, 'Guide: on');
});

posixTest.each(['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'])('%s switches the mouse off', async (signal) => {
  const { child, ended, until } = start(SHIFT.split(' '), tempFolder().path, [...AS_TERMINAL, ...UNDER_TSX]);
  await until('your move');
  child.kill(signal);
  expect((await ended).out.match(/\?1003[hl]/g)).toEqual(['?1003h', '?1003l']);
});

test('a mouse that passes over a menu does not change what typed letters have chosen', async () => {
  const window = openLive('');
  const other = placeOf(await window.press('', 'Piece game'), 'Piece game');
  await window.press(`shi${hover(other)}\r`, 'Choose a difficulty');
});

describe('reports of the terminal', () => {
  const FOCUS_OUT = '\x1b[O';
  const FOCUS_IN = '\x1b[I';
  const movesAfter = async (keysAt, options) => {
    const window = openLive(SHIFT, { ...AS_TEXT, ...options });
    const text = await window.press('', 'your move');
    window.stdin.write(Buffer.from(keysAt(placeOf(text, '| C').with(0, placeOf(text, '| C')[0] + 2), text), 'latin1'));
    return /Moves so far: ([a-zA-Z ]*)|No move has/.exec(await window.press('moves\r', /Moves so far|No move has/))[1];
  };

  test('a double click answers one menu, but plays a letter twice', async () => {
    let now = 0;
    const window = openLive('', { ticks: () => now });
    const item = placeOf(await window.press('', 'New here'), 'Shift puzzle');
    await window.press(`${click(item)}${click(item)}x`, /Choose a difficulty.*: x/);
    now = 500;
    await window.press(`\x7f${click(placeOf(window.text, 'Difficulty'))}`, 'your move');
    expect(await movesAfter((letter) => click(letter) + click(letter), { ticks: () => 0 })).toBe('C C');
  });

  test.each([
    ['before its report', (at) => FOCUS_OUT + click(at) + FOCUS_IN + click(at), 'C'],
    ['after its report', (at) => FOCUS_OUT + FOCUS_IN + click(at) + click(at), 'C'],
    ['that was never lost', (at) => FOCUS_IN + click(at), 'C'],
    ['that a key has shown to be back', (at) => `${FOCUS_OUT}${FOCUS_IN}\x15${click(at)}`, 'C'],
  ])('only the click that brings the focus is passed over: %s', async (_, keysAt, moves) => {
    expect(await movesAfter(keysAt, { ticks: () => 0 })).toBe(moves);
  });

  test('a click counts once the focus has been back for a moment', async () => {
    let now = 0;
    expect(await movesAfter((at) => FOCUS_OUT + FOCUS_IN + click(at), { ticks: () => (now += 300) })).toBe('C');
  });

  test('a drag may end outside the window', async () => {
    const outside = (_, text) => drag(placeOf(text, '(*)'), [-4, placeOf(text, '(*)')[1]]);
    expect(await movesAfter(outside)).toBe('d d d');
  });

  test('the release of another button, or of the wheel, does nothing', async () => {
    const releaseOf = (button, at) => releaseAt(at).replace('<0', `<${button}`);
    const others = (at) => [1, 2, 29, 61, 64, 65].map((button) => releaseOf(button, at)).join('');
    expect(await movesAfter((at) => pressAt(at) + others(at))).toBeUndefined();
    const window = openLive('');
    await window.press(`${others([5, 5])}\r`, 'Which game?');
  });

  test('a report in the old form works beyond column 95', async () => {
    const window = openLive('quarto --new --two-player', { columns: 120, rows: 40 });
    const place = placeOf(await window.press('', 'pick a piece'), 'BTRS');
    const at = String.fromCharCode(...place.map((number) => number + 33));
    window.stdin.write(Buffer.from(`\x1b[M ${at}\x1b[M#${at}`, 'latin1'));
    expect([place[0] > 95, await window.press('', 'Player 2, place')]).toEqual([
      true,
      expect.stringMatching('place BTRS'),
    ]);
  });

  test('Esc calls a drag off', async () => {
    const calledOff = (_, text) => {
      const [star, to] = [placeOf(text, '(*)'), moved(placeOf(text, '(*)'), 7, 0)];
      return `${pressAt(star)}${dragTo(to)}\x1b${releaseAt(to)}`;
    };
    expect(await movesAfter(calledOff)).toBeUndefined();
  });

  test('where none can come, the mouse is neither asked for nor offered', async () => {
    const window = openLive(SHIFT, { hasMouse: false });
    expect(await window.press('mouse on\r', 'newer version')).not.toContain('drag');
    expect(window.output).not.toContain('?1000h');
  });
});
