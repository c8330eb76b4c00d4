import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { EmulatedTerminal } from '../../scripts/picture/terminal.ts';
import { parseBoardFile } from '../../src/index.ts';
import { converse, count, tempFolder } from '../support/dialogue.ts';
import { boardOn, DOWN, ESC, LEFT, openLive, PAGE_DOWN, RIGHT, UP } from '../support/live.ts';
import { CODES } from '../support/reference.ts';

const EASY = 'quarto --new --level easy --seed s';
const SHIFT = 'shift --board X.XXX/X...X/X...X/XX..X/XXXXX';
const ANTI = 'E E E BTSH/E E BSRH E/E BTRS E E/E E E E';
const COLOR = new RegExp(`${ESC}\\[[\\d;]*m`);
const continued = (file, options = {}) =>
  openLive('quarto --continue --seed s', { folder: tempFolder({ 'input.txt': file }), ...options });
const LOOKS = [80, 60, 40].flatMap((columns) =>
  [{}, { NO_COLOR: '1' }, { LANG: 'C' }].map((env) => ({ columns, env })),
);

describe('the screen', () => {
  test('a round is redrawn in place, and only where it has changed', async () => {
    const window = openLive(EASY);
    const text = await window.press('BTSH\r', 'Place ');
    expect(text).toMatch(
      /^Level: easy. Moves: 1. Rules: standard.*In hand: (\w+).*places BTSH at.*gives you \1.*Place \1.*\nArrows/s,
    );
    const before = window.output.length;
    await window.press('x', 'column): x');
    expect(window.output.length - before).toBeLessThan(100);
    expect(window.terminal.buffer.active).toMatchObject({ type: 'alternate', cursorY: 22, cursorX: 26 });
  });

  test.each(LOOKS)('with %j, long text leaves the board in sight, and the screen pastes as a file', async (look) => {
    const window = continued(`${ANTI} WSRS\nrules: squares`, look);
    const screens = [await window.press('', 'Place WSRS'), await window.press('0 0\r', 'Pick a piece')];
    screens.push(await window.press('help\r', 'One side picks'));
    while (!screens.at(-1).includes('leave the game')) screens.push(await window.press(PAGE_DOWN, 'more'));
    screens.push(await window.press('pieces\r', 'BTSS  black'));
    for (const text of screens.slice(1)) {
      expect(text).toMatch(/Rules: squares.*>.*WSRS.*<.*Pick a piece.*\n(Arrows|Enter more)[^\n]*$/s);
      const { board, rules, warnings } = parseBoardFile(text).value;
      expect([
        board.map((row) => row.map((piece) => piece ?? 'E').join(' ')).join('/'),
        rules,
        warnings.length,
      ]).toEqual([ANTI.replace('E', 'WSRS'), 'squares', 1]);
    }
    if (look.env.LANG) expect(window.output).toMatch(/^\p{ASCII}*$/u);
  });

  test.each([{}, { NO_COLOR: '1' }, { LANG: 'C' }])(
    'the 16 pictures differ without their paint, in %j',
    async (env) => {
      const lines = (await openLive(EASY, { env }).press('', 'Pick a piece')).split('\n');
      const pictures = CODES.map((code) => {
        const row = lines.findIndex((line) => line.includes(code));
        const column = lines[row].indexOf(code);
        const above = lines.slice(2, row).map((line) => line.padEnd(80).slice(column, column + 5));
        return above.slice(above.findLastIndex((part) => /[A-Z]/.test(part)) + 1);
      });
      expect(new Set(pictures.map(String)).size).toBe(16);
      expect(pictures[0].length).toBe(pictures[4].length + 1);
    },
  );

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
    await window.press('2\r1\r\r', 'Unused pieces');
    expect(COLOR.test(window.output)).toBe(hasColor);
  });

  test('a resize is followed at once, in menus too, and a small window gets one line', async () => {
    const window = openLive('--seed s');
    const menu = await window.press('', 'New here');
    window.resize(20, 24);
    expect(await window.press('', 'too small')).toBe('Window too small: it');
    window.resize(40, 24);
    expect(count(await window.press('', 'Shift puzzle'), 'Piece game')).toBe(1);
    window.resize(80, 24);
    expect(await window.press('', 'Shift puzzle')).toBe(menu);
    const wide = await window.press('2\r1\r\rBTSH\r', 'gives you');
    window.resize(40, 24);
    expect(boardOn(await window.press('', /^0 │.{35}│$/m))).toBe(boardOn(wide));
    window.resize(80, 5);
    expect(await window.press('', 'too small')).not.toContain('\n');
    window.resize(80, 24);
    expect(await window.press('', 'gives you')).toBe(wide);
  });

  test('the shift puzzle keeps its drawing and prompt, and its replay command stays one line', async () => {
    const window = openLive(SHIFT, { columns: 40 });
    const [drawing] = / {2}V W.*your move:/s.exec((await converse(SHIFT)).out);
    expect(await window.press('', 'your move')).toContain(drawing);
    const replay = window.rows.findIndex((row) => row.translateToString().startsWith('Replay'));
    expect(window.rows[replay + 1].isWrapped).toBe(true);
  });

  test.each([
    [`${ANTI} BSSS`, '3 0', 'You win: the anti-diagonal'],
    ['BTSH BSRS E E/BTRH E E E/E E WSSS E/E E WTRH WSRH BSSS\nrules: squares', '1 1', 'You win: the block at 0 0'],
  ])('the marked win and its result are still there after the program has ended (%#)', async (file, cell, result) => {
    const window = continued(file);
    await window.press(`${cell}\r`, 'What next?');
    await window.press('menu\r', 'like to play');
    window.stdin.write('quit\r');
    expect(await window.ended).toBe(0);
    expect(window.terminal.buffer.active.type).toBe('normal');
    expect([window.text.match(/\*.{6}B\w{3}\*/g).length, window.text.includes(result)]).toEqual([4, true]);
  });

  test('a refused file is named on the screen, and the question comes again', async () => {
    expect(await openLive('quarto').press('2\r', 'no such file')).toContain('New game, or continue?');
  });

  test('slow work shows its progress', async () => {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
    onTestFinished(() => clock.mockRestore());
    const window = openLive('quarto analyze', { folder: tempFolder({ 'input.txt': ANTI }) });
    await window.ended;
    expect([
      window.output.includes('Pieces analysed: 0 of'),
      window.output.includes('Pieces analysed: 12 of 13'),
    ]).toEqual([false, true]);
    expect(window.text).toContain('loss in 1  give');
    expect(window.text).not.toContain('analysed');
  });
});

describe('keys', () => {
  test('Esc stops slow work, and keys typed meanwhile are kept', async () => {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
    onTestFinished(() => clock.mockRestore());
    const window = continued(ANTI);
    await window.press('analyze', 'computer: analyze');
    // Sent as keys, because a lone Esc is otherwise told from an arrow by waiting.
    for (const name of ['return', 'escape']) window.stdin.emit('keypress', undefined, { name });
    expect(await window.press('WT', 'computer: WT')).not.toContain('loss');
    expect(window.output).toContain('Esc stops');
  });

  test('in a menu, arrows and digits only point; Enter takes, and Esc goes back', async () => {
    const window = openLive('');
    await window.press(DOWN, '> 2. Piece game');
    await window.press('\r', 'New game, or continue?');
    await window.press(ESC, '> 1. Shift');
    await window.press('2', '> 2. Piece game');
    expect(await window.press('\r', 'New game, or continue?')).toContain('> 1. New game');
  });

  test('arrows pass over used pieces and full cells, and the prompt names what they point at', async () => {
    const window = continued(`${ANTI}\nplayers: 2`);
    await window.press(RIGHT, 'give: BTSS');
    expect(await window.press(DOWN + DOWN, 'give: WTSS')).toContain('[WTSS]');
    await window.press('\r', 'place WTSS');
    expect(await window.press(DOWN + DOWN + RIGHT + RIGHT, 'column): 1 3')).toMatch(/^1 .*│\[.*E +\]│/m);
    expect(boardOn(await window.press('\r', 'pick a piece'))).toContain('E E BSRH WTSS');
  });

  test('arrows choose a line of the shift puzzle and its direction', async () => {
    const window = openLive(SHIFT);
    expect(await window.press(DOWN + DOWN + RIGHT, 'move: B')).toContain('row b right');
    await window.press(LEFT + UP + UP + RIGHT, 'move: W');
    await window.press(`${DOWN}\r`, 'You win in 1 move');
  });

  test('pasted lines each meet their own question', async () => {
    const text = await openLive('--seed s').press('2\r\nnew\r\nmedium\r\nhelp\r\nBTSH\r\n', 'gives you');
    expect(text).toMatch(/Level: medium.*The computer places BTSH/s);
  });

  test('Tab completes, Ctrl-P recalls, and a typed line can be edited', async () => {
    const window = openLive(EASY);
    await window.press('pie\t', 'computer: pieces');
    await window.press('\rhint\r', 'Hint:');
    await window.press('\x10\x10', 'computer: pieces');
    expect(await window.press('\x15wt\t', 'WTSH, WTSS, WTRH, WTRS')).toContain('computer: WT');
    await window.press(`\x15BTH${LEFT}R\r`, 'places BTRH');
  });

  test('a pasted line over 64 KB is refused', async () => {
    const window = openLive(EASY);
    await window.press(`${'x'.repeat(70_000)}\r`, 'over 64 KB');
    expect(await window.press('BTSH\r', 'gives you')).toContain('places BTSH');
  });

  test('Ctrl-Z gives the terminal back, and the screen returns as it was', async () => {
    const window = openLive(EASY);
    const before = await window.press('BT', 'computer: BT');
    expect(await window.press('\x1a', 'computer: BT')).toBe(before);
    expect([window.suspensions, window.stdin.isRaw]).toEqual([[true], true]);
  });

  test.each([
    ['help\r\x03', 130],
    ['\x04', 0],
  ])('%j leaves the terminal as it was found, with the board and the way back', async (keys, status) => {
    const window = openLive(EASY);
    const board = boardOn(await window.press('BTSH\r', 'gives you'));
    window.stdin.write(keys);
    expect([await window.ended, window.stdin.isRaw, window.terminal.buffer.active.type]).toEqual([
      status,
      false,
      'normal',
    ]);
    expect(window.output.lastIndexOf('?25h')).toBeGreaterThan(window.output.lastIndexOf('?25l'));
    expect([boardOn(window.text), count(window.text, 'quarto --recover')]).toEqual([board, 1]);
  });

  test('so does a crash', async () => {
    const broken = Object.assign(new Date(), { toISOString: () => expect.unreachable('the clock is broken') });
    const window = new EmulatedTerminal(['shift'], { folder: tempFolder().path, now: broken });
    window.stdin.write('daily\r');
    await expect(window.ended).rejects.toThrow('the clock is broken');
    expect([window.stdin.isRaw, window.output.endsWith('?1049l\x1b[?25h')]).toEqual([false, true]);
  });
});

describe('flow', () => {
  test('a new game asks for level, rules and who starts in one step', async () => {
    const window = openLive('quarto --level easy');
    await window.press('\r', 'Start: easy standard you');
    await window.press(RIGHT + UP + RIGHT, 'Start: medium standard computer');
    expect(await window.press('\r', 'gives you')).toContain('Level: medium. Moves: 0. Rules: standard');
  });

  test('two players begin at once', async () => {
    expect(await openLive('quarto --two-player').press('', 'Player 1, pick')).toContain('Two players');
  });

  test.each([
    ['\r', 'Level: easy. Moves: 0'],
    ['harder\r', 'Level: medium. Moves: 0'],
  ])('after a game, %j starts the next', async (keys, heading) => {
    const window = continued(`${ANTI} BSSS\nlevel: easy`, { columns: 40 });
    expect(await window.press('3 0\r', 'What next?')).toMatch(/You win.*again.*review.*menu/is);
    expect(boardOn(await window.press(keys, heading.slice(7, 11)))).not.toContain('B');
  });

  test('one key leads from a puzzle to the next', async () => {
    const window = openLive('quarto puzzle --seed s');
    let text = await window.press('', 'Place ');
    while (!text.includes('You win')) {
      const [, step] = /Hint: (?:place at|give) (\d \d|\w{4})/.exec(await window.press('hint\r', 'Hint: '));
      text = await window.press(`${step}\r`, /^(?!.*Hint:).*(Arrows)/s);
    }
    expect(boardOn(await window.press('\r', 'Puzzle: win in 2'))).not.toBe(boardOn(text));
  });

  test('a lost shift puzzle keeps its solution until asked, and can be taken back with help', async () => {
    const window = openLive(SHIFT);
    expect(await window.press('b B\r', 'What next?')).toContain('You lose');
    await window.press('retry\re\r', 'changed nothing');
    expect(window.output).not.toContain('shortest');
    expect(await window.press('solution\r', 'from the start: w')).toContain('Last: w');
    await window.press('\r', 'What next?');
    await window.press('undo\rw\r', 'You win in 1 move, matching par 1, with help');
    await window.press('harder\r', 'Par 2. Moves: 0');
  });
});
