/** The strict reader for what the program stores for itself. What people type has forgiving readers of its own. */
import { fail, ok, type Result } from './result.ts';

export type Fields = Readonly<Record<string, unknown>>;

export type Check<T> = (value: unknown) => value is T;

export type Shape<T> = { readonly [Key in keyof T]: Check<T[Key]> };

export const isText: Check<string> = (value) => typeof value === 'string';
export const isFlag: Check<boolean> = (value) => typeof value === 'boolean';
export const isCount: Check<number> = (value): value is number => Number.isInteger(value) && (value as number) >= 0;
export const isFields: Check<Fields> = (value): value is Fields => typeof value === 'object' && value !== null;

export function oneOf<const T>(...values: readonly T[]): Check<T> {
  return (value): value is T => values.includes(value as T);
}

export function optionally<T>(check: Check<T>): Check<T | undefined> {
  return (value) => value === undefined || check(value);
}

export function orNull<T>(check: Check<T>): Check<T | null> {
  return (value) => value === null || check(value);
}

/** Fields that the shape does not name are let through, so that a format can grow. */
export function readFields<T>(fields: Fields, shape: Shape<T>): Result<T> {
  for (const key in shape) {
    if (!shape[key](fields[key])) return fail(`its field ${key} is missing or wrong`);
  }
  return ok(fields as T);
}

export function parseFields(json: string): Result<Fields> {
  try {
    const value: unknown = JSON.parse(json);
    return isFields(value) ? ok(value) : fail('it is not a JSON object');
  } catch {
    return fail('it is not whole');
  }
}
