/** The `key: value` lines of a board file. */

import { DEFAULT_LEVEL, isLevel, isOpponentName, isRulesName, type Side } from '../../names.ts';
import { fail, ok, type Result } from '../../result.ts';
import { hasRivalPlayed, isSide, type QuartoRound, type StoredSettings } from '../rules/game.ts';
import { formatLayout, unescapeSeed } from '../rules/notation.ts';
import { otherRules, RULES, type Rules, STANDARD } from '../rules/pieces.ts';
import { NEWEST_FORMAT } from './format.ts';
import { type Key, type KeyLine, quoteTyped } from './lines.ts';
import { standInId } from './old-ids.ts';

export type Keys = Partial<Record<Key, KeyLine>>;

/** False for a line that only happens to start with a key, such as the title `Level: beginner`. */
export function isOurs({ key, value }: KeyLine): boolean {
  if (key === 'level') return isLevel(value);
  if (key === 'rules') return isRulesName(value);
  if (key === 'players') return value === '1' || value === '2';
  if (key === 'helped') return value === 'yes' || value === 'no';
  if (key === 'weakest') return value === 'none' || isOpponentName(value);
  if (key === 'id') return /^[a-z\d]{16}$/.test(value);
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

/** The round with what its file says of how it was played. Where it does not say, anybody may have played the other side. */
export function withPast(round: QuartoRound, { helped, weakest, id, seed, moves, format }: Keys): QuartoRound {
  const isSaid = helped && weakest;
  const stated = isSaid && isOpponentName(weakest.value) ? weakest.value : undefined;
  const unstated = format && Number.parseFloat(format.value) < NEWEST_FORMAT ? 'unknown' : 'person';
  const standIn = seed && moves && standInId(seed.value, formatLayout(round.states[0]), round.steps);
  const settings = { ...round.settings, weakest: stated ?? (hasRivalPlayed(round) ? unstated : undefined) };
  return { ...round, settings, helped: helped?.value === 'yes', id: id?.value ?? standIn };
}

export function readSettings({ level, seed, players }: Keys, fallbackSeed: string): Omit<StoredSettings, 'starter'> {
  return {
    level: isLevel(level?.value) ? level.value : DEFAULT_LEVEL,
    seed: seed ? unescapeSeed(seed.value) : fallbackSeed,
    players: players?.value === '2' ? 2 : 1,
  };
}
