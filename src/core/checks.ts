/** Checks of single values that come from outside. What the program stores has its shapes, as in `stored.ts`. */

import { fail, ok, type Result } from './result.ts';

export type Fields = Readonly<Record<string, unknown>>;
export type Check<T> = (value: unknown) => value is T;

export const isText: Check<string> = (value) => typeof value === 'string';
export const isCount: Check<number> = (value): value is number => Number.isInteger(value) && (value as number) >= 0;
export const isFields: Check<Fields> = (value): value is Fields => typeof value === 'object' && value !== null;

export function oneOf<const T>(...values: readonly T[]): Check<T> {
  return (value): value is T => values.includes(value as T);
}

export function parseFields(json: string): Result<Fields> {
  try {
    const value: unknown = JSON.parse(json);
    return isFields(value) ? ok(value) : fail('it is not a JSON object');
  } catch {
    return fail('it is not whole');
  }
}
