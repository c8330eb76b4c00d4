/** What a terminal can show. */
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
  readonly paint: ChalkInstance;
}

/** All that a drawing depends on, besides the game. */
export interface Display extends Appearance {
  readonly width: number;
  readonly height: number;
}

const BASIC_TERMINAL = /^(linux|ansi|cons|vt\d)|-(8|16)?color$/;

function wantsColor(env: Environment, byDefault: boolean): boolean {
  if (env.FORCE_COLOR) return env.FORCE_COLOR !== '0' && env.FORCE_COLOR !== 'false';
  return byDefault && !env.NO_COLOR;
}

/** With `isPlain`, a terminal gets just what a pipe would. */
export function appearanceOf({ stdout, env }: Host, allowsColor: boolean, isPlain: boolean): Appearance {
  const isTerminal = !isPlain && stdout.isTTY === true && env.TERM !== 'dumb';
  const isBasic = BASIC_TERMINAL.test(env.TERM ?? '');
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  const isUtf8 = /utf-?8/i.test(locale) || (locale === '' && env.WT_SESSION !== undefined);
  // In East Asian locales, blocks, lines and dots may be two columns wide.
  const unicode = isTerminal && isUtf8 && !isBasic && !/^(ja|ko|zh)[_.]/.test(locale);
  const hasAll = /^(truecolor|24bit)$/.test(env.COLORTERM ?? '') || env.WT_SESSION !== undefined;
  if (!allowsColor || !wantsColor(env, isTerminal))
    return { isTerminal, colors: 0, unicode, paint: new Chalk({ level: 0 }) };
  const rich = hasAll ? 'all' : 256;
  return { isTerminal, colors: isBasic ? 16 : rich, unicode, paint: new Chalk({ level: 3 }) };
}
