/** What a terminal can show. */

import { WriteStream } from 'node:tty';
import { Chalk, type ChalkInstance } from 'chalk';
import type { Look } from '../core/names.ts';
import type { Environment } from '../storage/state-folder.ts';
import type { Host } from './host.ts';
import { isUtf8, localeOf } from './locale.ts';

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
  /** Sentences take the place of each drawing. */
  readonly inWords: boolean;
  readonly width: number;
  readonly height: number;
}

/** Nothing is laid out for a narrower window. */
export const LEAST_WIDTH = 40;

const BASIC_TERMINAL = /^(ansi|cons|vt\d)|\blinux\b|-(8|16)?color$/;
const FEW_COLORS = /^(rxvt(-unicode)?|cygwin|sun|wsvt\d+|hurd)$|-88color$/;
const MONOCHROME = /-m(ono)?$/;
const FORCED: Readonly<Record<string, Appearance['colors']>> = { 0: 0, false: 0, 2: 256, 3: 'all' };

/**
 * Over ssh only its name tells of a terminal, and `xterm` is the name of many that have 256 colours.
 * So Node, which goes by the name's old meaning, is only asked whether there are more.
 */
function colorsOfTerminal(env: Environment): Appearance['colors'] {
  const { TERM = '', COLORTERM = '', TERM_PROGRAM, TERM_PROGRAM_VERSION, TMUX, STY, WT_SESSION } = env;
  if (MONOCHROME.test(TERM)) return 0;
  if (BASIC_TERMINAL.test(TERM) || FEW_COLORS.test(TERM)) return 16;
  // GNU screen passes on what the terminal around it says, but has no true colour, and Apple's has only 16.
  if (STY !== undefined || (TERM.startsWith('screen') && TMUX === undefined)) return TERM.includes('256') ? 256 : 16;
  if (/^(truecolor|24bit)$/.test(COLORTERM) || WT_SESSION !== undefined) return 'all';
  return WriteStream.prototype.getColorDepth({ TERM, TERM_PROGRAM, TERM_PROGRAM_VERSION }) === 24 ? 'all' : 256;
}

function colorsOf(env: Environment, isTerminal: boolean): Appearance['colors'] {
  const own = isTerminal ? colorsOfTerminal(env) : 0;
  if (!env.FORCE_COLOR) return env.NO_COLOR ? 0 : own;
  return Object.hasOwn(FORCED, env.FORCE_COLOR) ? FORCED[env.FORCE_COLOR] : own || 16;
}

export function hasUnicode(env: Environment, platform: NodeJS.Platform): boolean {
  // In East Asian locales, blocks, lines and dots may be two columns wide.
  return !BASIC_TERMINAL.test(env.TERM ?? '') && !/^(ja|ko|zh)[_.]/.test(localeOf(env)) && isUtf8(env, platform);
}

/** The player knows the font better than the program can. The Linux console has no use for such a choice. */
export function withLook<Shown extends Appearance>(appearance: Shown, look: Look | undefined): Shown {
  if (look === undefined || !appearance.isTerminal) return appearance;
  const unicode = look !== 'text' && (appearance.unicode || appearance.colors === 256 || appearance.colors === 'all');
  return { ...appearance, unicode, hasFineBlocks: unicode && look === 'fine' };
}

/** With `isPlain`, a terminal gets just what a pipe would. */
export function appearanceOf({ stdout, env }: Host, allowsColor: boolean, isPlain: boolean): Appearance {
  const isTerminal = !isPlain && stdout.isTTY === true && env.TERM !== 'dumb';
  const colors = allowsColor ? colorsOf(env, isTerminal) : 0;
  const unicode = isTerminal && hasUnicode(env, process.platform);
  const hasFineBlocks = unicode && (process.platform !== 'win32' || Boolean(env.WT_SESSION ?? env.TERM_PROGRAM));
  return { isTerminal, colors, unicode, hasFineBlocks, paint: new Chalk({ level: colors === 0 ? 0 : 3 }) };
}
