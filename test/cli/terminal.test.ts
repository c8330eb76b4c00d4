import { stripVTControlCharacters as plain } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { converse, interact, tempFolder } from '../support/dialogue.ts';
import { ANY_GAME } from '../support/process.ts';

const [UP, DOWN, ESC] = ['\x1b[A', '\x1b[B', '\x1b'];
const UTF8 = { LANG: 'en_US.UTF-8' };
const COLOR = new RegExp(`${ESC}\\[[\\d;]*m`);
const EASY = 'quarto --new --level easy --seed s';

async function finish(game) {
  game.type('\x04');
  const { out, status } = await game.ended;
  expect([status, game.stdin.isRaw]).toEqual([0, false]);
  expect(out.lastIndexOf(`${ESC}[?25h`)).toBeGreaterThan(out.lastIndexOf(`${ESC}[?25l`));
  return out;
}

describe('keys', () => {
  test('arrows and digits pick from a menu, and Esc goes back', async () => {
    const game = interact('', { columns: 80 });
    await game.until('5. Quit');
    game.type(`${DOWN}\r`);
    await game.until('3. New with options');
    game.type(ESC);
    await game.until('5. Quit');
    game.type('2');
    await game.until('5. Quit');
    game.type('1');
    await game.until('5. Quit');
    game.type('\r');
    await game.until('Choose a difficulty');
    game.type(ESC);
    await game.until('5. Quit');
    expect(await finish(game)).toContain('Piece game: complete');
  });

  test('pasted lines each meet their own question', async () => {
    const game = interact('--seed s', { columns: 80 });
    await game.until('5. Quit');
    game.type('2\r\noptions\r\n1\r\nyou\r\nBTSH\r\n');
    await game.until('The computer gives you');
    expect(await finish(game)).toMatch(/Level: easy.*The computer places BTSH/s);
  });

  test('Tab completes, and the up arrow recalls', async () => {
    const game = interact(EASY, { columns: 80 });
    game.type('pie');
    await game.until('pie');
    game.type('\t');
    await game.until('ces');
    game.type('\r');
    await game.until('WSRS  white');
    game.type(`${UP}\r`);
    await game.until('WSRS  white');
    game.type('btrh\t\r');
    expect(await game.until('The computer places')).toContain('BTRH');
    await finish(game);
  });

  test('a pasted line over 64 KB is refused', async () => {
    const game = interact(EASY, { columns: 80 });
    game.type(`${'x'.repeat(70_000)}\rBTSH\r`);
    await game.until('The computer places');
    expect(await finish(game)).toContain('over 64 KB');
  });

  test.each([
    ['', '5. Quit', '5. Quit'],
    [EASY, 'Pick a piece', 'Pick a piece'],
  ])('Ctrl-Z gives the terminal back, and then asks again (%#)', async (args, before, after) => {
    const game = interact(args, { columns: 80 });
    await game.until(before);
    game.type('\x1a');
    await game.until(after);
    expect([game.seen.suspended.map(({ isRaw }) => isRaw), game.stdin.isRaw]).toEqual([[false], true]);
    await finish(game);
  });

  test('Ctrl-C interrupts, even behind waiting keys', async () => {
    const game = interact(EASY, { columns: 80 });
    await game.until('Pick a piece');
    game.type('help\r\x03');
    await game.until('leave the game');
    expect(game.seen.interrupted).toBe(true);
    await finish(game);
  });
});

describe('colour and symbols', () => {
  test.each([
    ['', {}, true],
    ['', { NO_COLOR: '1' }, false],
    ['', { NO_COLOR: '' }, true],
    ['', { FORCE_COLOR: '0' }, false],
    ['', { FORCE_COLOR: '', NO_COLOR: '1' }, false],
    ['', { TERM: 'dumb' }, false],
    ['--no-color', { FORCE_COLOR: '1' }, false],
  ])('on a terminal, with %j and %j, menus and boards have colour: %s', async (args, env, hasColor) => {
    const game = interact(args, { columns: 80, env });
    await game.until('5. Quit');
    game.stdin.end('2\r1\r');
    const { out } = await game.ended;
    expect(out).toContain('Unused pieces');
    expect(COLOR.test(out)).toBe(hasColor);
    expect(out).toMatch(/^\p{ASCII}*$/u);
    expect(out.includes(ESC)).toBe(env.TERM !== 'dumb');
  });

  test('a pipe gets plain ASCII, unless colour is forced', async () => {
    expect((await converse(EASY, ANY_GAME, { env: UTF8 })).out).toMatch(/^[ -~\n]*$/);
    expect((await converse(EASY, [], { env: { FORCE_COLOR: '1' } })).out).toMatch(COLOR);
  });

  test.each([UTF8, {}, { ...UTF8, NO_COLOR: '1' }])(
    'the 16 pictures differ without their paint, in %j',
    async (env) => {
      const { out } = await converse(EASY, [], { columns: 80, env });
      expect(new Set(plain(out).match(/(?<=[BW]\w{3} )[[(]...[\])]/g)).size).toBe(16);
    },
  );

  test('colour leaves the shift drawing as it is, and marks the line that slid', async () => {
    const args = 'shift --par 4 --seed s';
    const painted = (await converse(args, ['b x'], { env: { FORCE_COLOR: '1' } })).out;
    expect(plain(painted)).toBe((await converse(args, ['b x'])).out);
    expect(painted).toMatch(/mb\|.*\|B.\[/);
  });

  test('the last placement and the winning line are marked in text', async () => {
    const folder = tempFolder({ 'input.txt': 'E E E BTSH\nE E BSRH E\nE BTRS E E\nE E E E\npiece: WSRS' });
    const out = plain((await converse('quarto --continue', ['0 0', 'BSSS'], { folder, columns: 80 })).out);
    expect(out).toContain('>WSRS (...)<');
    expect(out.match(/\*B\w{3} .....\*/g)).toHaveLength(4);
  });
});

test.each([40, 60, 79, 80])('at %i columns nothing overflows, and a round fits 24 lines', async (columns) => {
  const options = { columns, env: UTF8 };
  // These tests type nothing on the terminal itself, so each prompt is followed by the next text.
  const outputOf = async (args, lines) => plain((await converse(args, lines, options)).out);
  const quarto = await outputOf(EASY, ['help', 'pieces', 'hint', ...ANY_GAME]);
  const others = [
    await outputOf('', ['1', '3', 'help', 'hint', 'solve', '2', '3', 'two', 'BTSH']),
    await outputOf('quarto puzzle', []),
  ];
  for (const line of [quarto, ...others].join('\n').split('\n'))
    if (!line.includes(': gridgames ')) expect(line.length, line).toBeLessThanOrEqual(columns);
  expect(others[0]).toMatch(/^Replay: gridgames shift --board \S{29}$/m);
  const rounds = quarto.match(/The computer places.*?(Place \w{4} \(row column\): |Review)/gs);
  expect(rounds.length).toBeGreaterThan(1);
  for (const round of rounds) expect(round.split('\n').length, round).toBeLessThanOrEqual(24);
});

test('slow work shows its progress on a terminal, and never in a pipe', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
  onTestFinished(() => clock.mockRestore());
  const folder = tempFolder({ 'input.txt': 'E E E BTSH\nE E BSRH E\nE BTRS E E\nE E E E\n' });
  const { out } = await converse('quarto analyze', [], { folder, columns: 80 });
  expect(out).toContain(`\rPieces analysed: 12 of 13\r${ESC}[K`);
  expect(out).not.toContain('analysed: 0 of');
  expect((await converse('quarto analyze', [], { folder })).out).not.toContain('analysed');
});
