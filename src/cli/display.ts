/** What a terminal can show. */
import { WriteStream } from 'node:tty';
import { Chalk, type ChalkInstance } from 'chalk';
import type { Environment } from '../storage/state-folder.ts';
import type { Host } from './host.ts';

export interface Appearance {
  /** Output goes to a terminal that can move its cursor. */
  readonly isTerminal: boolean;
  /** How many colours it has. */
  readonly colors: 0 | 16 | 256 | 'all';
  /** A terminal with only the basic colours, such as the Linux console, has too few symbols for this. */
  readonly unicode: boolean;
  /** It has the blocks of eighths and quarters, which the font of the old Windows console lacks. */
  readonly hasFineBlocks: boolean;
  readonly paint: ChalkInstance;
}

/** All that a drawing depends on, besides the game. */
export interface Display extends Appearance {
  /** Sentences take the place of each board. */
  readonly inWords: boolean;
  readonly width: number;
  readonly height: number;
}

const BASIC_TERMINAL = /^(ansi|cons|vt\d)|\blinux\b|-(8|16)?color$/;
const MONOCHROME = /-m(ono)?$/;
/** Over ssh only its name tells of a terminal, and Node does not know all of these. */
const RICH_TERMINAL = /256|direct|kitty|ghostty|alacritty|foot|wezterm/;
const FORCED: Readonly<Record<string, Appearance['colors']>> = { 0: 0, false: 0, 1: 16, true: 16, 2: 256, 3: 'all' };

/** Node decides, except where it is known to be wrong. */
function colorsOfTerminal(env: Environment): Appearance['colors'] {
  const { TERM = '', COLORTERM, TERM_PROGRAM, TMUX, STY, WT_SESSION } = env;
  if (MONOCHROME.test(TERM)) return 0;
  if (BASIC_TERMINAL.test(TERM)) return 16;
  // GNU screen passes on what the terminal around it says, but version 4 does not understand true colour.
  const isInScreen = STY !== undefined || (TERM.startsWith('screen') && TMUX === undefined);
  const depth = isInScreen ? 0 : WriteStream.prototype.getColorDepth({ TERM, COLORTERM, TERM_PROGRAM });
  if (depth === 24 || (WT_SESSION !== undefined && !isInScreen)) return 'all';
  return depth === 8 || RICH_TERMINAL.test(TERM) || TMUX !== undefined ? 256 : 16;
}

function colorsOf(env: Environment, isTerminal: boolean): Appearance['colors'] {
  if (env.FORCE_COLOR) return Object.hasOwn(FORCED, env.FORCE_COLOR) ? FORCED[env.FORCE_COLOR] : 16;
  return isTerminal && !env.NO_COLOR ? colorsOfTerminal(env) : 0;
}

export function hasUnicode(env: Environment, platform: NodeJS.Platform): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  // In East Asian locales, blocks, lines and dots may be two columns wide.
  if (BASIC_TERMINAL.test(env.TERM ?? '') || /^(ja|ko|zh)[_.]/.test(locale)) return false;
  // Node writes to a console of Windows in Unicode, whatever its code page.
  return locale === '' ? platform === 'win32' || env.WT_SESSION !== undefined : /utf-?8/i.test(locale);
}

/** With `isPlain`, a terminal gets just what a pipe would. */
export function appearanceOf({ stdout, env }: Host, allowsColor: boolean, isPlain: boolean): Appearance {
  const isTerminal = !isPlain && stdout.isTTY === true && env.TERM !== 'dumb';
  const colors = allowsColor ? colorsOf(env, isTerminal) : 0;
  const unicode = isTerminal && hasUnicode(env, process.platform);
  const hasFineBlocks = unicode && (process.platform !== 'win32' || Boolean(env.WT_SESSION ?? env.TERM_PROGRAM));
  return { isTerminal, colors, unicode, hasFineBlocks, paint: new Chalk({ level: colors === 0 ? 0 : 3 }) };
}
