/** What a terminal can show, and the colours that the program uses on it. */
import { type BackgroundColorName, Chalk, type ChalkInstance, type ForegroundColorName } from 'chalk';
import type { Environment } from '../storage/state-folder.ts';
import type { Host } from './host.ts';

export interface Appearance {
  /** Output goes to a terminal that can move its cursor. */
  readonly isTerminal: boolean;
  readonly color: boolean;
  /** The Linux console has only the basic colours, and few symbols. */
  readonly isBasic: boolean;
  readonly unicode: boolean;
  readonly paint: ChalkInstance;
}

/** All that a drawing depends on, besides the game. */
export interface Look extends Appearance {
  readonly width: number;
  readonly height: number;
}

/** Each is from the 256-colour palette, which themes leave alone, and then from the basic colours. */
const COLORS = {
  black: [16, 'black', 'bgBlack'],
  white: [231, 'whiteBright', 'bgWhite'],
  bar: [238, 'blue', 'bgBlue'],
  faint: [244, 'white', 'bgWhite'],
  accent: [32, 'cyan', 'bgCyan'],
  home: [31, 'cyan', 'bgBlue'],
  stray: [172, 'yellow', 'bgYellow'],
  wood: [180, 'yellow', 'bgYellow'],
  darkWood: [137, 'yellow', 'bgYellow'],
  grain: [95, 'black', 'bgBlack'],
  last: [178, 'cyan', 'bgCyan'],
  cursor: [110, 'blue', 'bgBlue'],
  winning: [71, 'green', 'bgGreen'],
  danger: [174, 'red', 'bgRed'],
  marked: [140, 'magenta', 'bgMagenta'],
} as const satisfies Record<string, readonly [number, ForegroundColorName, BackgroundColorName]>;

export type Color = keyof typeof COLORS;

/** Paints text in one colour, and on another if that is given. */
export function brush({ paint, isBasic }: Appearance, ink: Color, paper?: Color): ChalkInstance {
  const inked = isBasic ? paint[COLORS[ink][1]] : paint.ansi256(COLORS[ink][0]);
  if (!paper) return inked;
  return isBasic ? inked[COLORS[paper][2]] : inked.bgAnsi256(COLORS[paper][0]);
}

function wantsColor(env: Environment, byDefault: boolean): boolean {
  if (env.FORCE_COLOR) return env.FORCE_COLOR !== '0' && env.FORCE_COLOR !== 'false';
  return byDefault && !env.NO_COLOR;
}

/** With `isPlain`, a terminal gets just what a pipe would. */
export function appearanceOf({ stdout, env }: Host, allowsColor: boolean, isPlain: boolean): Appearance {
  const isTerminal = !isPlain && stdout.isTTY === true && env.TERM !== 'dumb';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  const isUtf8 = /utf-?8/i.test(locale) || (locale === '' && env.WT_SESSION !== undefined);
  // In East Asian locales, blocks, lines and dots may be two columns wide.
  const hasUnicode = isUtf8 && !/^(ja|ko|zh)[_.]/.test(locale);
  const color = allowsColor && wantsColor(env, isTerminal);
  return {
    isTerminal,
    color,
    isBasic: /^linux/.test(env.TERM ?? ''),
    unicode: isTerminal && hasUnicode,
    paint: new Chalk({ level: color ? 2 : 0 }),
  };
}
