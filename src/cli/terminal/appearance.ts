import type { Environment, Host } from '../host.ts';

export interface Appearance {
  /** Output goes to a terminal, so pictures help and lines must fit. */
  readonly terminal: boolean;
  /** That terminal can move its cursor. */
  readonly redraws: boolean;
  readonly color: boolean;
  readonly unicode: boolean;
}

function wantsColor(env: Environment, byDefault: boolean): boolean {
  if (env.FORCE_COLOR) return env.FORCE_COLOR !== '0' && env.FORCE_COLOR !== 'false';
  return byDefault && !env.NO_COLOR;
}

export function appearanceOf({ stdout, env }: Host, colorAllowed: boolean): Appearance {
  const terminal = stdout.isTTY === true;
  const redraws = terminal && env.TERM !== 'dumb';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  return {
    terminal,
    redraws,
    color: colorAllowed && wantsColor(env, redraws),
    unicode: redraws && (/utf-?8/i.test(locale) || (locale === '' && env.WT_SESSION !== undefined)),
  };
}
