import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { fail, ok, type Result } from '../core/result.ts';
import { causeOf, requireRegularFile } from './causes.ts';

const LARGEST_FILE = 1024 * 1024;
const TOO_LARGE = 'the file is over 1 MB, too large to be a game';

/** One serves for every file, since a list may read thousands. */
const buffer = Buffer.allocUnsafeSlow(LARGEST_FILE + 1);

function readLimited(path: string): Uint8Array {
  // Checked before opening, because opening a pipe can wait for ever.
  const stats = statSync(path);
  requireRegularFile(stats);
  if (stats.size > LARGEST_FILE) throw new Error(TOO_LARGE);
  // A file can be larger than it claims, so the read has its own limit.
  const descriptor = openSync(path, 'r');
  try {
    for (let length = 0; length < buffer.length; ) {
      const count = readSync(descriptor, buffer, length, buffer.length - length, null);
      if (count === 0) return buffer.subarray(0, length);
      length += count;
    }
    throw new Error(TOO_LARGE);
  } finally {
    closeSync(descriptor);
  }
}

export function readTextFile(path: string): Result<string> {
  try {
    return ok(legacyHookDecode(readLimited(path)));
  } catch (error) {
    return fail(causeOf(error, 'there is no such file'));
  }
}
