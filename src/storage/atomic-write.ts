/**
 * The packages for this job listen for signals while they write, which would race with our own
 * handlers; the job itself is one rename.
 */
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { quietly, unless } from './causes.ts';
import { processName } from './owner.ts';

const TEMPORARY = /^\.gridgames-(\d+)-\w*\.tmp$/;
/** No write takes this long. */
const STALE_MS = 60_000;
/** What a virus scanner causes while it holds a file. */
const LOCKED = ['EPERM', 'EACCES', 'EBUSY'];
const RENAME_PAUSES_MS = [10, 20, 50, 100, 200, 400];
const CANNOT_FLUSH = ['EINVAL', 'ENOTSUP', 'ENOSYS'];

export interface WriteOptions {
  /** A file whose permissions and owner the new one takes. */
  readonly like?: fs.Stats | undefined;
  /** Wait for the disk. Only a power cut needs this; a killed process does not. */
  readonly flush?: boolean;
}

/** Not by `rmSync`, which has mishandled names that are not ASCII on Windows. */
export function removeFile(path: string): void {
  quietly(() => fs.unlinkSync(path));
}

/** A rename is on the disk only once its folder is. Windows and some file systems cannot do this. */
function flushFolder(folder: string): void {
  const descriptor = quietly(() => fs.openSync(folder, 'r'));
  if (descriptor === undefined) return;
  quietly(() => fs.fsyncSync(descriptor));
  fs.closeSync(descriptor);
}

/** Makes a file that must not exist yet, and leaves none behind if that fails. */
export function createFile(path: string, fill: (descriptor: number) => void, { like, flush }: WriteOptions): void {
  const descriptor = fs.openSync(path, 'wx', like && like.mode & 0o777);
  try {
    try {
      // Only root may give a file away, and some file systems have no permissions.
      if (like) quietly(() => fs.fchownSync(descriptor, like.uid, like.gid));
      if (like) quietly(() => fs.fchmodSync(descriptor, like.mode & 0o7777));
      fill(descriptor);
      if (flush) unless(CANNOT_FLUSH, () => fs.fsyncSync(descriptor));
    } finally {
      fs.closeSync(descriptor);
    }
  } catch (error) {
    removeFile(path);
    throw error;
  }
}

function renamePatiently(from: string, to: string): void {
  for (const pause of RENAME_PAUSES_MS) {
    if (unless(LOCKED, () => fs.renameSync(from, to))) return;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
  }
  fs.renameSync(from, to);
}

/** Whatever happens, the path holds either the old content or the new, whole. */
export function writeAtomically(path: string, text: string, options: WriteOptions = {}): void {
  const temporary = join(dirname(path), `.gridgames-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  createFile(temporary, (descriptor) => fs.writeFileSync(descriptor, text), options);
  try {
    renamePatiently(temporary, path);
  } catch (error) {
    removeFile(temporary);
    throw error;
  }
  if (options.flush) flushFolder(dirname(path));
}

/** Removes the temporary files that killed processes have left in a folder. */
export function sweep(folder: string): void {
  for (const name of quietly(() => fs.readdirSync(folder)) ?? []) {
    const [, pid] = TEMPORARY.exec(name) ?? [];
    if (!pid) continue;
    const path = join(folder, name);
    const writtenMs = quietly(() => fs.statSync(path).mtimeMs) ?? 0;
    if (!processName(Number(pid)) || writtenMs < Date.now() - STALE_MS) removeFile(path);
  }
}
