import { describe, expect, test } from 'vitest';
import { appearanceOf, hasUnicode } from '../../src/cli/display.ts';
import { converse, tempFolder } from '../support/dialogue.ts';
import { DOWN, openLive } from '../support/live.ts';

const colorsIn = (env) => appearanceOf({ stdout: { isTTY: true }, env }, true, false).colors;

test.each([
  [{ TERM: 'xterm-256color' }, 256],
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', CI: 'true' }, 'all'],
  [{ TERM: 'xterm-kitty' }, expect.toBeOneOf([256, 'all'])],
  [{ TERM: 'screen.xterm-256color', COLORTERM: 'truecolor' }, 256],
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', STY: '1.pts-0' }, 256],
  [{ TERM: 'screen', COLORTERM: 'truecolor', STY: '1.pts-0' }, 16],
  [{ TERM: 'screen' }, 16],
  [{ TERM: 'screen-256color', STY: '1.pts-0' }, 256],
  [{ TERM: 'xterm' }, 256],
  [{ TERM: 'putty' }, 256],
  [{ TERM: 'xterm-16color' }, 16],
  [{ TERM: 'xterm-256color', TERM_PROGRAM: 'iTerm.app', COLORTERM: 'truecolor' }, 'all'],
  [{ TERM: 'xterm-256color', TERM_PROGRAM: 'iTerm.app', TERM_PROGRAM_VERSION: '3.5.4' }, 'all'],
  [{ TERM: 'xterm-256color', TERM_PROGRAM: 'Apple_Terminal', COLORTERM: 'truecolor' }, 'all'],
  [{ TERM: 'xterm-256color', TERM_PROGRAM: 'Apple_Terminal' }, 256],
  [{ TERM: 'screen-256color', COLORTERM: 'truecolor', TMUX: 'a' }, 'all'],
  [{ TERM: 'screen', TMUX: 'a' }, 256],
  [{ TERM: 'rxvt-unicode', COLORTERM: 'rxvt' }, 16],
  [{ TERM: 'screen.linux' }, 16],
  [{ TERM: 'xterm-mono' }, 0],
  [{ TERM: 'xterm-256color', FORCE_COLOR: '1' }, 256],
  [{ TERM: 'xterm-256color', FORCE_COLOR: 'true', NO_COLOR: '1' }, 256],
  [{ TERM: 'xterm-mono', FORCE_COLOR: '1' }, 16],
  [{ TERM: 'xterm', FORCE_COLOR: '2', NO_COLOR: '1' }, 256],
  [{ FORCE_COLOR: '3' }, 'all'],
])('%j has these colours: %s', (env, colors) => {
  expect(colorsIn(env)).toEqual(colors);
});

test('a console of Windows has Unicode without WT_SESSION, and the Linux console has not, even inside screen', () => {
  expect([
    hasUnicode({}, 'win32'),
    hasUnicode({}, 'linux'),
    hasUnicode({ TERM: 'screen.linux', LANG: 'C.UTF-8' }, 'linux'),
  ]).toEqual([true, false, false]);
});

test.each([
  ...['en_IN', 'hi_IN', 'vi_VN', 'fil_PH', 'en_NG', 'sr_RS@latin', 'ca_ES@valencia', 'de_DE.utf8'].map((LANG) => [
    LANG,
    true,
  ]),
  ...['en_US', 'de_DE@euro', 'he_IL', 'ru_RU', 'en_IN.ISO-8859-1', 'C', 'POSIX'].map((LANG) => [LANG, false]),
])('on Linux, the locale %s has Unicode: %s', (LANG, isUnicode) => {
  expect(hasUnicode({ LANG }, 'linux')).toBe(isUnicode);
});

test('on macOS, a locale without a suffix has Unicode', () => {
  expect(hasUnicode({ LANG: 'en_US' }, 'darwin')).toBe(true);
});

test.each([
  [{ LANG: 'en_IN' }, '"Daë"'],
  [{ LANG: 'de_DE' }, String.raw`"Da\xeb"`],
])('with %j, a word with an accent is quoted as %s', async (env, quoted) => {
  const folder = tempFolder({ 'input.txt': 'Daë E E E\nEEEE\nEEEE\nEEEE' });
  expect((await converse('quarto --continue', [], { folder, env })).err).toContain(quoted);
  expect((await converse('quarto --new', ['Daë'], { env })).out).toContain(quoted);
  expect(await openLive('quarto --new --seed s', { env }).press('BTSH\r1 1 Daë\r', 'placement stands')).toContain(
    quoted,
  );
});

describe('the setting for boards', () => {
  const FINE = /[▁-▃▅-▇▉-▏▖-▝❯]/;

  test('has a sample of each way to draw them', async () => {
    const window = openLive('');
    expect((await window.press('settings\rboards\r', 'smoothest')).replace('❯', '')).toMatch(FINE);
    expect((await window.press(DOWN, 'every font')).replace('❯', '')).toMatch(/^[^▁-▃▅-▇▉-▏▖-▝]*▄[^▁-▃▅-▇▉-▏▖-▝]*$/);
    expect((await window.press(DOWN, 'no colours')).replace('❯', '')).toMatch(/^[ -~\n]*WTRH[ -~\n]*$/);
  });

  test.each([
    ['coarse', /^[ -~\n▄·]*▄[ -~\n▄·]*$/],
    ['text', /^[ -~\n]*$/],
  ])('is remembered, and %s needs no more of a font than it says', async (look, allowed) => {
    const folder = tempFolder();
    await openLive('', { folder }).press(`settings\rboards\r${look}\r`, /> \d\. Boards: /);
    const window = openLive('quarto --new --seed s', { folder });
    expect(await window.press('BTSH\r', 'Place')).toMatch(allowed);
    expect(await window.press('resign\r', '> ')).toMatch(allowed);
  });
});
