/**
 * The packages for this job listen for signals while they write, which would race with our own
 * handlers; the job itself is one rename.
 */

import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  type Stats,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fail, ok, type Result } from '../core/result.ts';
import { causeOf, quietly, unless } from './causes.ts';
import { processName } from './owner.ts';

const TEMPORARY = /^\.gridgames-(\d+)-\w*\.tmp$/;
/** No write takes this long. */
const STALE_MS = 60_000;
/** What a virus scanner causes while it holds a file. */
const LOCKED = ['EPERM', 'EACCES', 'EBUSY'];
const RENAME_PAUSES_MS = [10, 20, 50, 100, 200, 400];
/** libuv reports a Windows drive that cannot flush as EISDIR. */
const CANNOT_FLUSH = ['EINVAL', 'ENOTSUP', 'EOPNOTSUPP', 'ENOSYS', 'EISDIR'];

export interface WriteOptions {
  /** A file whose permissions and owner the new one takes. */
  readonly like?: Stats | undefined;
  /** Wait for the disk. Only a power cut needs this; a killed process does not. */
  readonly flush?: boolean;
}

/** Not by `rmSync`, which has mishandled names that are not ASCII on Windows. */
export function removeFile(path: string): void {
  quietly(() => unlinkSync(path));
}

/** For a file that the player has asked to remove, and so must hear about. One that is gone already is no failure. */
export function removeOrSayWhy(path: string): Result<undefined> {
  try {
    unless(['ENOENT'], () => unlinkSync(path));
    return ok(undefined);
  } catch (error) {
    return fail(causeOf(error, 'it is gone'));
  }
}

/** Waits for the disk, where the system can. Windows and some file systems cannot do this for a folder. */
export function flushNow(path: string, mode: 'r' | 'r+' = 'r'): void {
  const descriptor = quietly(() => openSync(path, mode));
  if (descriptor === undefined) return;
  quietly(() => fsyncSync(descriptor));
  closeSync(descriptor);
}

export function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

export function temporaryName(purpose: string = ''): string {
  return `.gridgames-${process.pid}-${purpose}${Math.random().toString(36).slice(2)}.tmp`;
}

/** Makes a file that must not exist yet, and leaves none behind if that fails. */
export function createFile(path: string, fill: (descriptor: number) => void, { like, flush }: WriteOptions): void {
  const descriptor = openSync(path, 'wx', like && like.mode & 0o777);
  try {
    try {
      // Only root may give a file away, and some file systems have no permissions.
      if (like) quietly(() => fchownSync(descriptor, like.uid, like.gid));
      if (like) quietly(() => fchmodSync(descriptor, like.mode & 0o7777));
      fill(descriptor);
      if (flush) unless(CANNOT_FLUSH, () => fsyncSync(descriptor));
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    removeFile(path);
    throw error;
  }
}

function renamePatiently(from: string, to: string): void {
  for (const ms of RENAME_PAUSES_MS) {
    if (unless(LOCKED, () => renameSync(from, to))) return;
    sleep(ms);
  }
  renameSync(from, to);
}

/** Whatever happens, the path holds either the old content or the new, whole. */
export function writeAtomically(path: string, text: string, options: WriteOptions = {}): void {
  const temporary = join(dirname(path), temporaryName());
  createFile(temporary, (descriptor) => writeFileSync(descriptor, text), options);
  try {
    renamePatiently(temporary, path);
  } catch (error) {
    removeFile(temporary);
    throw error;
  }
  // A rename is on the disk only once its folder is.
  if (options.flush) flushNow(dirname(path));
}

/** Whether this is a temporary file whose process has been killed. */
export function isLeftOver(folder: string, name: string): boolean {
  const [, pid] = TEMPORARY.exec(name) ?? [];
  if (!pid) return false;
  const writtenMs = quietly(() => statSync(join(folder, name)).mtimeMs) ?? 0;
  return !processName(Number(pid)) || Math.abs(Date.now() - writtenMs) > STALE_MS;
}

export function sweep(folder: string): void {
  for (const name of quietly(() => readdirSync(folder)) ?? []) {
    if (isLeftOver(folder, name)) removeFile(join(folder, name));
  }
}
