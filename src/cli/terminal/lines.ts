/** Reads lines from a pipe or file. Unlike readline, it never holds more than one line's limit. */

import { fail, ok, type Result } from '../../core/result.ts';
import { Refusal } from '../exit.ts';
import type { InputStream } from '../host.ts';

export const LONGEST_LINE = 64 * 1024;
export const LINE_TOO_LONG = fail('that line is over 64 KB, which no answer needs');
/** Past this, the line is taken to have no end, as with /dev/zero. */
const ENDLESS_LINE = 256 * 1024 * 1024;
const LF = 0x0a;
const CR = 0x0d;

async function* chunksOf(stream: InputStream): AsyncGenerator<Buffer> {
  try {
    yield* stream;
  } catch {
    // Input that breaks, such as a closed terminal, has ended.
  }
}

function lineEndIn(chunk: Buffer, from: number): number {
  const feed = chunk.indexOf(LF, from);
  const carriage = chunk.subarray(0, feed < 0 ? undefined : feed).indexOf(CR, from);
  return carriage < 0 ? feed : carriage;
}

/** An overlong line is refused as soon as it passes the limit, and its rest is thrown away. */
export async function* linesOf(stream: InputStream): AsyncGenerator<Result<string>, void> {
  let parts: Buffer[] = [];
  let length = 0;
  let afterCarriage = false;
  for await (const chunk of chunksOf(stream)) {
    for (let start = 0; start < chunk.length; ) {
      if (afterCarriage && chunk[start] === LF) start++;
      const end = lineEndIn(chunk, start);
      const part = chunk.subarray(start, end < 0 ? undefined : end);
      const fitted = length <= LONGEST_LINE;
      length += part.length;
      afterCarriage = chunk[end] === CR;
      if (length <= LONGEST_LINE) parts.push(part);
      else if (fitted) yield LINE_TOO_LONG;
      else if (length > ENDLESS_LINE) throw new Refusal('the input has a line without an end');
      if (end < 0) break;
      if (length <= LONGEST_LINE) yield ok(Buffer.concat(parts).toString());
      [parts, length, start] = [[], 0, end + 1];
    }
  }
  if (length > 0 && length <= LONGEST_LINE) yield ok(Buffer.concat(parts).toString());
}
