/** The `key: value` lines of a board file. */

import { DEFAULT_LEVEL, isLevel, isRulesName } from '../../names.ts';
import { fail, ok, type Result } from '../../result.ts';
import { isSide, type Side, type StoredSettings } from '../rules/game.ts';
import { unescapeSeed } from '../rules/notation.ts';
import { otherRules, RULES, type Rules, STANDARD } from '../rules/pieces.ts';
import { NEWEST_FORMAT } from './format.ts';
import { type Key, type KeyLine, quoteTyped } from './lines.ts';

export type Keys = Partial<Record<Key, KeyLine>>;

/** False for a line that only happens to start with a key, such as the title `Level: beginner`. */
export function isOurs({ key, value }: KeyLine): boolean {
  if (key === 'level') return isLevel(value);
  if (key === 'rules') return isRulesName(value);
  if (key === 'players') return value === '1' || value === '2';
  if (key === 'format') return /^[1-9][\d.]*$/.test(value);
  // Other programs count their turns.
  return key !== 'turn' || !/^\d+$/.test(value);
}

export function indexKeys(all: readonly KeyLine[]): Result<Keys> {
  const newer = all.find(({ key, value }) => key === 'format' && Number.parseFloat(value) > NEWEST_FORMAT);
  if (newer) {
    const name = `format ${newer.value.slice(0, 20)}`;
    return fail(`line ${newer.number}: ${name} is newer than format ${NEWEST_FORMAT}; update gridgames to open it`);
  }
  const keys: Keys = {};
  for (const keyLine of all) {
    const earlier = keys[keyLine.key];
    if (earlier && earlier.value !== keyLine.value) {
      return fail(
        `line ${keyLine.number}: ${quoteTyped(keyLine, keyLine.key)} disagrees with line ${earlier.number}; keep one of the two`,
      );
    }
    keys[keyLine.key] ??= keyLine;
  }
  return ok(keys);
}

export function readRules({ rules, format }: Keys, typed: Rules | undefined): Result<Rules> {
  const isFormat1 = format && Number.parseFloat(format.value) < 2;
  const said = rules ?? (isFormat1 ? format : undefined);
  if (!said) return ok(typed ?? STANDARD);
  const own = isRulesName(said.value) ? RULES[said.value] : STANDARD;
  if (isFormat1 && own !== STANDARD) {
    return fail(
      `line ${said.number}: format 1 has the standard rules only; write "format: 2" in line ${format.number}`,
    );
  }
  return typed && typed !== own ? fail(`line ${said.number}: ${otherRules(own, typed)}`) : ok(own);
}

export function readSide(keyLine: KeyLine | undefined): Result<Side> {
  if (!keyLine) return ok('you');
  const { number, key, value } = keyLine;
  return isSide(value)
    ? ok(value)
    : fail(`line ${number}: ${key} must be you or computer, not ${quoteTyped(keyLine, value)}`);
}

export function readSettings({ level, seed, players }: Keys, fallbackSeed: string): Omit<StoredSettings, 'starter'> {
  return {
    level: isLevel(level?.value) ? level.value : DEFAULT_LEVEL,
    seed: seed ? unescapeSeed(seed.value) : fallbackSeed,
    players: players?.value === '2' ? 2 : 1,
  };
}
