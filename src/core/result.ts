/** What reading text gives: the value, or the reason why the text cannot be used. */
export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export interface Failure {
  readonly ok: false;
  readonly error: string;
  /** The error says what was probably meant. */
  readonly hasGuess?: true;
}

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(error: string): Failure {
  return { ok: false, error };
}

/** All the values, or the first failure. */
export function allOf<T>(results: readonly Result<T>[]): Result<T[]> {
  const values: T[] = [];
  for (const result of results) {
    if (!result.ok) return result;
    values.push(result.value);
  }
  return ok(values);
}

/** For text that is part of the program, and so cannot be wrong. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error);
  return result.value;
}
