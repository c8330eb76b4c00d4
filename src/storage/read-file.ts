import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { fail, ok, type Result } from '../core/result.ts';
import { causeOf, requireRegularFile } from './causes.ts';

const MEGABYTE = 1024 * 1024;

/** One serves for every file of the usual limit, since a list may read thousands. */
const USUAL_BUFFER = Buffer.allocUnsafeSlow(MEGABYTE + 1);

function readLimited(path: string, megabytes: number): Uint8Array {
  const tooLarge = `the file is over ${megabytes} MB, too large to be a ${megabytes === 1 ? 'game' : 'match'}`;
  // Checked before opening, because opening a pipe can wait for ever.
  const stats = statSync(path);
  requireRegularFile(stats);
  if (stats.size > megabytes * MEGABYTE) throw new Error(tooLarge);
  // A file can be larger than it claims, so the read has its own limit.
  const buffer = megabytes === 1 ? USUAL_BUFFER : Buffer.allocUnsafe(megabytes * MEGABYTE + 1);
  const descriptor = openSync(path, 'r');
  try {
    for (let length = 0; length < buffer.length; ) {
      const count = readSync(descriptor, buffer, length, buffer.length - length, null);
      if (count === 0) return buffer.subarray(0, length);
      length += count;
    }
    throw new Error(tooLarge);
  } finally {
    closeSync(descriptor);
  }
}

export function readTextFile(path: string, mostMegabytes: number = 1): Result<string> {
  try {
    return ok(legacyHookDecode(readLimited(path, mostMegabytes)));
  } catch (error) {
    return fail(causeOf(error, 'there is no such file'));
  }
}
