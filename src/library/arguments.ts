/** The core trusts its callers, so whatever comes from outside is checked here. Each error names the argument. */
import { type Check, isCount, isFields, isText } from '../core/checks.ts';
import { listed, quote } from '../core/text.ts';

/** Someone's value, fit for a message. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  return isFields(value) ? 'an object' : String(value);
}

export function checked<T>(name: string, value: unknown, check: Check<T>, wanted: string): T {
  if (!check(value)) throw new TypeError(`${name} must be ${wanted}, not ${shown(value)}`);
  return value;
}

export function checkedText(value: unknown): string {
  return checked('the text', value, isText, 'a string');
}

export function checkedWord<T extends string>(name: string, value: unknown, words: readonly T[]): T {
  if (!words.includes(value as T)) throw new RangeError(`${name} must be ${listed(words, 'or')}, not ${shown(value)}`);
  return value as T;
}

export function checkedObject<T extends object>(name: string, value: T, example: string): T {
  checked(name, value, (one): one is T => isFields(one) && !Array.isArray(one), `an object such as ${example}`);
  return value;
}

/** Random unless given. A number serves as its text. */
export function seedOf(seed: unknown = Math.random()): string {
  const isSeed = (value: unknown): value is string | number => isText(value) || Number.isFinite(value);
  return String(checked('the seed', seed, isSeed, 'a string or a number'));
}

export function checkedCount(name: string, value: unknown, most: number): number {
  const isInRange = (one: unknown): one is number => isCount(one) && one >= 1 && one <= most;
  return checked(name, value, isInRange, `a whole number from 1 to ${most}`);
}
