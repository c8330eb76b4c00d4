/** The strict reader for what the program stores for itself. What people type has forgiving readers of its own. */

import * as v from 'valibot';
import { type Fields, isCount, isText } from './checks.ts';
import { fail, ok, type Result } from './result.ts';

/** The type of what a shape describes, so that the shape is stated only once. */
export type Shaped<Shape extends v.GenericSchema> = Readonly<v.InferOutput<Shape>>;

const DAY_PATTERN = String.raw`\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])`;
const CLOCK_PATTERN = String.raw`(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?`;

function textLike(pattern: RegExp): v.CustomSchema<string, undefined> {
  return v.custom<string>((value) => typeof value === 'string' && pattern.test(value));
}

export const TEXT = v.string();
export const FLAG = v.boolean();
export const COUNT = v.custom<number>(isCount);
/** Such as `2027-01-31`. */
export const DAY = textLike(new RegExp(`^${DAY_PATTERN}$`));
/** Such as `2027-01-31T13:05:00.000Z`. */
export const TIME = textLike(new RegExp(`^${DAY_PATTERN}T${CLOCK_PATTERN}Z$`));
/** A flag that is left out unless it is set. */
export const MARK = v.optional(v.literal(true));

/** Fields that the shape does not name are passed over, so that a format can grow. */
export function readShape<Shape extends v.GenericSchema>(shape: Shape, fields: Fields): Result<Shaped<Shape>> {
  const read = v.safeParse(shape, fields, { abortEarly: true });
  return read.success ? ok(read.output) : fail(`its field ${v.getDotPath(read.issues[0])} is missing or wrong`);
}

type Test = (value: unknown) => boolean;

function testOf(schema: v.GenericSchema): Test {
  if (schema.type === 'optional') return testOf((schema as v.OptionalSchema<v.GenericSchema, undefined>).wrapped);
  if (schema.type === 'custom' && !('pipe' in schema)) return (schema as v.CustomSchema<unknown, undefined>).check;
  if (schema === TEXT) return isText;
  // The other fields have few values, so each remembers those that it has accepted.
  const accepted = new Set<unknown>();
  return (value) => {
    if (!accepted.has(value) && v.is(schema, value)) accepted.add(value);
    return accepted.has(value);
  };
}

/** As `v.is`, for the many lines of a long history, where that would cost more than parsing them. */
export function checkerOf(shape: { readonly entries: v.ObjectEntries }): (fields: Fields) => boolean {
  const checks = Object.entries(shape.entries).map(([key, schema]) => ({
    key,
    isOptional: schema.type === 'optional',
    test: testOf(schema),
  }));
  return (fields) => {
    for (let index = 0; index < checks.length; index++) {
      const { key, isOptional, test } = checks[index];
      const value = fields[key];
      if (value === undefined ? !isOptional : !test(value)) return false;
    }
    return true;
  };
}
