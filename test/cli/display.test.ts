import { expect, test } from 'vitest';
import { appearanceOf, hasUnicode } from '../../src/cli/display.ts';

const colorsIn = (env) => appearanceOf({ stdout: { isTTY: true }, env }, true, false).colors;

test.each([
  [{ TERM: 'xterm-256color' }, 256],
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', CI: 'true' }, 'all'],
  [{ TERM: 'xterm-kitty' }, expect.toBeOneOf([256, 'all'])],
  [{ TERM: 'screen.xterm-256color', COLORTERM: 'truecolor' }, 256],
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', STY: '1.pts-0' }, 256],
  [{ TERM: 'screen', COLORTERM: 'truecolor', STY: '1.pts-0' }, 16],
  [{ TERM: 'screen-256color', COLORTERM: 'truecolor', TMUX: 'a' }, 'all'],
  [{ TERM: 'screen', TMUX: 'a' }, 256],
  [{ TERM: 'rxvt-unicode', COLORTERM: 'rxvt' }, 16],
  [{ TERM: 'screen.linux' }, 16],
  [{ TERM: 'xterm-mono' }, 0],
  [{ TERM: 'xterm-256color', FORCE_COLOR: '1' }, 16],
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
