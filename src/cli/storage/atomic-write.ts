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
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

export const TEMPORARY_ENDING = '.tmp';

export interface WriteOptions {
  /** The file being replaced, whose permissions and owner the new one takes. */
  readonly like?: Stats | undefined;
  /** Wait for the disk. Only a power cut needs this; a killed process does not. */
  readonly flush?: boolean;
}

function copyOwnership(descriptor: number, { uid, gid, mode }: Stats): void {
  try {
    fchownSync(descriptor, uid, gid);
  } catch {
    // Only root may give a file away.
  }
  fchmodSync(descriptor, mode & 0o7777);
}

/** Whatever happens, the path holds either the old content or the new, whole. */
export function writeAtomically(path: string, text: string, { like, flush }: WriteOptions = {}): void {
  const name = `.gridgames-${process.pid}-${Math.random().toString(36).slice(2)}${TEMPORARY_ENDING}`;
  const temporary = join(dirname(path), name);
  const descriptor = openSync(temporary, 'wx');
  try {
    try {
      if (like) copyOwnership(descriptor, like);
      writeFileSync(descriptor, text);
      if (flush) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}
