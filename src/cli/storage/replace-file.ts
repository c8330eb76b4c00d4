import {
  accessSync,
  closeSync,
  constants,
  copyFileSync,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fail, ok, type Result } from '../../core/result.ts';
import { writeAtomically } from './atomic-write.ts';
import { causeOf, hasCode } from './causes.ts';
import { readTextFile, requireRegularFile } from './read-file.ts';

/** Follows links by hand, because realpath gives up on one whose target does not exist yet. */
function targetOf(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** A backup must be on the disk before the original leaves it. */
function flushFile(path: string): void {
  const descriptor = openSync(path, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Copies the file to the first free backup name, and gives that name's ending. */
function backUp(path: string): string {
  for (let number = 1; ; number++) {
    const ending = number === 1 ? '.bak' : `.bak.${number}`;
    try {
      copyFileSync(path, path + ending, constants.COPYFILE_EXCL);
      return ending;
    } catch (error) {
      if (!hasCode(error, 'EEXIST')) throw error;
    }
  }
}

/**
 * Writes a user's file. What it held is first kept beside it, unless `isExpendable` says that it
 * holds nothing worth keeping. Gives the ending that the backup's name has, if one was made.
 */
export function replaceFile(path: string, text: string, isExpendable: (old: string) => boolean): Result<string | null> {
  let backup: string | null = null;
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old) {
      requireRegularFile(old);
      // A rename would get round a read-only file, against its owner's wish.
      accessSync(path, constants.W_OK);
      const content = readTextFile(path);
      if (!content.ok || !isExpendable(content.value)) backup = backUp(path);
      if (backup) flushFile(path + backup);
    }
    writeAtomically(targetOf(path), text, { like: old, flush: true });
    return ok(backup);
  } catch (error) {
    if (backup) rmSync(path + backup, { force: true });
    return fail(causeOf(error, 'its folder does not exist'));
  }
}
