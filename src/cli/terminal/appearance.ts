import { Chalk, type ChalkInstance } from 'chalk';
import type { Environment, Host } from '../host.ts';

export interface Appearance {
  /** Output goes to a terminal that can move its cursor. */
  readonly redraws: boolean;
  readonly color: boolean;
  readonly unicode: boolean;
  readonly paint: ChalkInstance;
}

/** All that a drawing depends on, besides the game. */
export interface Look extends Appearance {
  readonly width: number;
}

function wantsColor(env: Environment, byDefault: boolean): boolean {
  if (env.FORCE_COLOR) return env.FORCE_COLOR !== '0' && env.FORCE_COLOR !== 'false';
  return byDefault && !env.NO_COLOR;
}

/** With `isPlain`, a terminal gets just what a pipe would. */
export function appearanceOf({ stdout, env }: Host, colorAllowed: boolean, isPlain: boolean): Appearance {
  const redraws = !isPlain && stdout.isTTY === true && env.TERM !== 'dumb';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  const color = colorAllowed && wantsColor(env, redraws);
  return {
    redraws,
    color,
    unicode: redraws && (/utf-?8/i.test(locale) || (locale === '' && env.WT_SESSION !== undefined)),
    paint: new Chalk({ level: color ? 2 : 0 }),
  };
}
