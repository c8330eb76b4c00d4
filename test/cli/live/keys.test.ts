import { setTimeout } from 'node:timers/promises';
import prompts from 'prompts';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { EmulatedTerminal } from '../../../scripts/picture/terminal.ts';
import { count, tempFolder } from '../../support/dialogue.ts';
import {
  AS_TEXT,
  boardOn,
  continued,
  DOWN,
  ESC,
  gridOn,
  LEFT,
  openLive,
  RIGHT,
  SHIFTED,
  UP,
} from '../../support/live.ts';

const EASY = 'quarto --new --level easy --seed s';
const SHIFT = 'shift --board X.XXX/X...X/X...X/XX..X/XXXXX';
const ANTI = 'E E E BTSH/E E BSRH E/E BTRS E E/E E E E';

describe('in a menu', () => {
  test('prompts runs every menu', async () => {
    const spy = vi.spyOn(prompts.prompts, 'select');
    onTestFinished(() => vi.restoreAllMocks());
    await openLive('--seed s').press('1\r3\rmenu\r2\rnew\reasy\rquit\r', 'Save it to');
    const asked = spy.mock.calls.map(([{ message }]) => message.slice(0, 8));
    expect(asked).toEqual(['What wou', 'Choose a', 'What wou', 'New game', 'Who do y', 'Save it ']);
  });

  test.each([
    ['a menu', '', ''],
    ['a question for text', 'shift', 'grid\r'],
    ['the prompt under a board', SHIFT, ''],
  ])('a line is edited alike at %s', async (_, args, way) => {
    const window = openLive(args);
    const [home, end, del] = ['H', 'F', '3~'].map((key) => `${ESC}[${key}`);
    await window.press(`${way}xpq🎲${LEFT}${LEFT}r${home}${del}${end}\x7f棋${LEFT}s`, /[?:] prqs棋( |$)/m);
    const { cursorX, cursorY } = window.terminal.buffer.active;
    expect(window.rows[cursorY].getCell(cursorX).getChars()).toBe('棋');
  });

  test('arrows, digits and first letters only point; Enter takes, and Esc goes back', async () => {
    const window = openLive('');
    await window.press(UP.repeat(3), '❯ 2. Piece game');
    await window.press('\r', 'New game, or continue?');
    await window.press(ESC, 'like to play');
    await window.press('1', '❯ 1. Shift puzzle');
    await window.press('\x7f99\r', '"99" is not a choice');
    await window.press('set', '❯ 8. Settings');
    await window.press('\r', 'Which setting?');
  });

  test('difficulty and par are a row each, which Left and Right change within their limits', async () => {
    const folder = tempFolder();
    const window = openLive('shift --seed s', { folder });
    await window.press(LEFT.repeat(4) + RIGHT.repeat(4), /❯ Difficulty ← +5 →.*par of about 3/);
    await window.press(DOWN + RIGHT.repeat(12) + LEFT.repeat(10), /Difficulty ← +5 →.*❯ Par +← +3 →/s);
    await window.press(`${UP}\r`, 'your move');
    await window.press('menu\r1\r2\r', 'your move');
    expect(folder.read('state/gridgames/history.jsonl').match(/"by":"\w+","number":\d+/g)).toEqual([
      '"by":"difficulty","number":5',
      '"by":"difficulty","number":2',
    ]);
  });

  test('an arrow may come in two parts, and Esc never ends the program from the main menu', async () => {
    const window = openLive('');
    await window.press('', 'New here');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    window.stdin.emit('data', ESC);
    vi.advanceTimersByTime(290);
    window.stdin.emit('data', '[B');
    window.stdin.emit('data', ESC);
    vi.advanceTimersByTime(310);
    vi.useRealTimers();
    expect(await window.press(DOWN, '❯ 7. Your progress')).not.toContain('[B');
  });

  test("the keypad's digits and Enter work in application mode", async () => {
    await openLive('--seed s').press(`${ESC}Or${ESC}OM${ESC}Oq${ESC}OM${ESC}Os${ESC}OM`, 'against hard');
  });

  test('pasted lines each meet their own question', async () => {
    const text = await openLive('--seed s').press('2\r\nnew\r\nmedium\r\nhelp\r\nBTSH\r\n', 'gives you');
    expect(text).toMatch(/against medium.*The computer places BTSH/s);
  });

  test('a new game asks for level, rules and who starts on one page', async () => {
    const window = openLive('quarto --level medium');
    await window.press('\rrules\rfirst\r', /❯ 2. Medium.*4. Perfect[^\n]*\n\n Rules: 2x2.*The computer picks first/s);
    expect(await window.press('\r', 'gives you')).toContain('squares rule · you against medium');
  });

  test('two players begin at once', async () => {
    expect(await openLive('quarto --two-player').press('new\r', 'Player 1, pick')).toContain('two players');
  });

  test.each([
    ['\r', 'against easy · move 1'],
    ['harder\r', 'against medium · move 1'],
  ])('after a game, %j starts the next', async (keys, title) => {
    const window = continued(`${ANTI} BSSS\nlevel: easy`, { columns: 60 });
    expect(await window.press('3 0\r', 'What next?')).toMatch(/You win.*again.*review.*menu/is);
    expect(boardOn(await window.press(keys, title))).not.toContain('B');
  });
});

describe('under a board', () => {
  test('Esc stops slow work, and keys typed meanwhile are kept', async () => {
    let now = 0;
    const ticks = () => (now += 1000);
    const window = continued(ANTI, { ticks });
    expect(await window.press(`analyze\r${ESC}WT`, 'computer: WT')).not.toContain('loss');
    expect(window.output).toMatch(/Esc.{0,30}stops/);
  });

  test('Esc opens a small menu, from which the game is saved, resigned or quit', async () => {
    const window = continued(ANTI);
    await window.press(ESC, /Back to the board.*Save.*Resign.*New game.*Main menu.*Quit/s);
    await window.press('save\r', /Saved to input.txt.*Pick a piece/s);
    await window.press(`${ESC}3\r`, /❯ 2. No, play on.*Resign\?/s);
    await window.press('yes\r', 'The computer wins: you resigned');
    window.stdin.write(`again\r${ESC}quit\rno\r`);
    expect(await window.ended).toBe(0);
  });

  test('arrows pass over used pieces and full cells, and the prompt names what they point at', async () => {
    const window = continued(`${ANTI}\nplayers: 2`, AS_TEXT);
    await window.press(RIGHT, 'give: BTSS');
    expect(await window.press(DOWN + DOWN, 'give: WTSS')).toContain('[WTSS]');
    await window.press('\r', 'place WTSS');
    expect(await window.press(DOWN + DOWN + RIGHT + RIGHT, 'column): 1 3')).toMatch(/^ 1 .*\[ E +\] \|/m);
    expect(boardOn(await window.press('\r', 'pick a piece'))).toContain('E E BSRH WTSS');
  });

  test.each([
    [
      'Shift and an arrow slides the line, and takes the cursor along',
      SHIFTED.right + SHIFTED.down + SHIFTED.left,
      'C y d',
    ],
    ['the cursor wraps round the edges', UP.repeat(4) + LEFT.repeat(6) + SHIFTED.up + SHIFTED.right, 'W C'],
    ['Space takes hold, and lets go', ` ${RIGHT} ${UP}${SHIFTED.left}`, 'C b'],
    ['Esc lets go too', ` ${RIGHT}${ESC}${UP}${SHIFTED.left}`, 'C b'],
    [
      'a slide that would repeat a position leaves the board and the cursor',
      SHIFTED.right.repeat(5) + SHIFTED.up,
      'C C C C W',
    ],
    ['a slide straight back takes back one move', SHIFTED.down + SHIFTED.right + SHIFTED.left, 'x'],
  ])('in the shift puzzle, %s', async (_, keys, moves) => {
    const text = await openLive(SHIFT, { ticks: () => 0 }).press(`${keys}moves\r`, 'so far');
    expect(text).toMatch(new RegExp(`so far: ${moves}$`, 'm'));
  });

  test('with quick on, a letter acts without Enter, and words can still be typed', async () => {
    const window = openLive(SHIFT);
    await window.press('quick on\rbX', '2 moves');
    await window.press('undo\rquick off\rc', /1 move.*move: c/s);
  });

  test('with quick on, a word never costs a move or the round', async () => {
    const window = openLive(SHIFT);
    expect(await window.press('quick on\rCboard\rmoves\r', 'Moves so far')).toMatch(/so far: C$/m);
    await window.press('e', /would lose, so it waits.*move: e/s);
    await window.press('xit\r', 'you mean quit');
    await window.press('restart\ryes\rw\r', 'You win in 1 move, matching par 1!');
  });

  test.each([
    ['clock off\r', 'No move has been made'],
    ['board\rBoard\rwhy\rwords off\rexit\r', 'No move has been made'],
    ['b oard\r', /so far: b$/m],
    ['b\roard\r', /so far: b$/m],
    ['bxc', /so far: b x c$/m],
    [`b${ESC}`, 'No move has been made'],
  ])('with quick on, no word makes or takes back a move in %j', async (keys, moves) => {
    const window = openLive('shift --par 9 --seed s');
    await window.press(`quick on\r${keys}moves\r`, moves);
    expect(window.text).not.toContain('You lose');
  });

  test('with quick on, a letter that waits is drawn as if it were made', async () => {
    const window = openLive('shift --par 9 --seed s', AS_TEXT);
    const held = gridOn(await window.press('quick on\rb', /1 move.*or the next move makes it/s));
    expect(gridOn(await window.press('\r', /1 move.*use arrows/s))).toBe(held);
  });

  test.each(['ew', 'eaEw', `e${UP}w`])('with quick on, a letter that would lose jams nothing in %j', async (keys) => {
    const window = openLive('shift --board XXXXX/X...X/...XX/X...X/XXXXX');
    await window.press(`quick on\r${keys.replace('w', 'C')}\r`, 'You win in 1 move');
  });

  test("rxvt's Shift-Delete types nothing, and eats no key", async () => {
    await openLive(EASY).press('BT\x1b[3$SH\x1b[3$\r', 'places BTSH');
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
});

describe('the terminal', () => {
  const isMouseOn = (window) => window.terminal.modes.mouseTrackingMode !== 'none';
  const lastMouseCode = (output) => output.match(/\?1000[hl]/g).at(-1);

  test.each([
    [EASY, 'BT', 'computer: BT'],
    ['quarto', 'ne', '? ne'],
  ])('of %j is given back for Ctrl-Z, and the screen returns as it was', async (args, keys, shown) => {
    const window = openLive(args);
    const before = await window.press(keys, shown);
    expect(await window.press('\x1a', shown)).toBe(before);
    window.signals.emit('SIGTSTP');
    await window.settled();
    expect([window.suspensions, window.stdin.isRaw, isMouseOn(window)]).toEqual([[true, true], true, true]);
    const stops = window.output.split('?1049l').slice(0, -1);
    expect(stops.map(lastMouseCode)).toEqual(['?1000l', '?1000l']);
  });

  test.each([
    ['Ctrl-L', (window) => window.stdin.write('\x0c')],
    ['a resume', (window) => window.signals.emit('SIGCONT')],
  ])('is painted whole again by %s', async (name, act) => {
    const window = openLive(EASY);
    const before = await window.press('', 'Pick a piece');
    window.terminal.write('\x1b[3;3HMessage from root\n\n\x1b[?1000l');
    window.stdin.isRaw = name === 'Ctrl-L';
    await setTimeout();
    act(window);
    expect([await window.settled(), window.stdin.isRaw, isMouseOn(window)]).toEqual([before, true, true]);
  });

  test.each([
    ['help\r\x03', 130],
    ['\x04', 0],
    ['quit\rno\r', 0],
  ])('is left by %j as it was found, with the board and the way back', async (keys, status) => {
    const window = openLive(EASY, AS_TEXT);
    const board = boardOn(await window.press('BTSH\r', 'gives you'));
    expect(isMouseOn(window)).toBe(true);
    window.stdin.write(keys);
    expect(await window.ended).toBe(status);
    expect([window.stdin.isRaw, window.terminal.buffer.active.type, isMouseOn(window)]).toEqual([
      false,
      'normal',
      false,
    ]);
    expect(window.output.lastIndexOf('?25h')).toBeGreaterThan(window.output.lastIndexOf('?25l'));
    expect([boardOn(window.text), count(window.text, 'quarto --recover')]).toEqual([board, 1]);
  });

  test('is left so by a crash too', async () => {
    const broken = { valueOf: () => expect.unreachable('the clock is broken') };
    const window = new EmulatedTerminal(['shift'], { folder: tempFolder().path, now: broken });
    await window.press('', 'Choose a difficulty');
    window.stdin.write('daily\r');
    await expect(window.ended).rejects.toThrow('the clock is broken');
    expect([window.stdin.isRaw, lastMouseCode(window.output)]).toEqual([false, '?1000l']);
    expect(window.output.endsWith('?1049l\x1b[?25h')).toBe(true);
  });
});
