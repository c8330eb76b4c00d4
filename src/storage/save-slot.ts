/** A user's own file, which a save replaces only once what it held is safe. */

import * as fs from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import type { SaveSlot } from '../app/ui/ports.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { quote, visible } from '../core/text.ts';
import { createFile, removeFile, sweep, writeAtomically } from './atomic-write.ts';
import { causeOf, quietly, requireRegularFile, unless } from './causes.ts';
import { readTextFile } from './read-file.ts';

/**
 * The file that the system opens for a path. Only the native realpath takes `..` after a link as the
 * system does, and it gives up on a link whose target does not exist yet; so the last link is followed here.
 */
function targetOf(path: string): string {
  // Also throws for a loop of links, which would never end below.
  const exists = fs.statSync(path, { throwIfNoEntry: false });
  if (!exists && (path.endsWith('/') || path.endsWith(sep))) throw new Error('it names a folder, not a file');
  const folder = realFolder(dirname(path));
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return join(folder, basename(path));
  const link = fs.readlinkSync(path);
  return targetOf(isAbsolute(link) ? link : folder + sep + link);
}

/** Windows folds `..` as text itself, and its native realpath fails on some drives. */
function realFolder(folder: string): string {
  return (process.platform === 'win32' ? fs.realpathSync : fs.realpathSync.native)(folder);
}

/** By hand, because the system's own copy fails where it cannot set permissions. */
function copyInto(descriptor: number, path: string): void {
  const source = fs.openSync(path, 'r');
  const buffer = Buffer.allocUnsafe(64 * 1024);
  try {
    for (let count = fs.readSync(source, buffer); count > 0; count = fs.readSync(source, buffer)) {
      fs.writeFileSync(descriptor, buffer.subarray(0, count));
    }
  } finally {
    fs.closeSync(source);
  }
}

/** Copies the target to the first free backup name, and gives that name's ending. */
function backUp(target: string, like: fs.Stats, path: string): string {
  for (let number = 1; ; number++) {
    const ending = number === 1 ? '.bak' : `.bak.${number}`;
    // A backup must be on the disk before the original leaves it.
    const copy = (): void =>
      createFile(path + ending, (descriptor) => copyInto(descriptor, target), { like, flush: true });
    if (unless(['EEXIST'], copy)) return ending;
  }
}

/** Removes what a kill during an earlier save to this path has left. */
export function sweepBeside(path: string): void {
  quietly(() => sweep(dirname(targetOf(path))));
}

/**
 * Writes a user's file. What it held is first kept beside it, unless `isExpendable` says that it
 * holds nothing worth keeping. Gives the ending that the backup's name has, if one was made.
 */
export function replaceFile(path: string, text: string, isExpendable: (old: string) => boolean): Result<string | null> {
  let backup: string | null = null;
  try {
    const target = targetOf(path);
    const old = fs.statSync(target, { throwIfNoEntry: false });
    if (old) {
      requireRegularFile(old);
      // A rename would get round a read-only file, against its owner's wish.
      fs.accessSync(target, fs.constants.W_OK);
      const content = readTextFile(target);
      if (!content.ok || !isExpendable(content.value)) backup = backUp(target, old, path);
    }
    writeAtomically(target, text, { like: old, flush: true });
    return ok(backup);
  } catch (error) {
    if (backup) removeFile(path + backup);
    return fail(causeOf(error, 'its folder does not exist'));
  }
}

const LONGEST_NAME = 200;

export function openSaveSlot(folder: string, typed: string): SaveSlot {
  // Joined as text, because folding `..` would go wrong behind a link.
  const path = isAbsolute(typed) ? typed : folder + sep + typed;
  sweepBeside(path);
  return {
    name: typed === '' || typed.length > LONGEST_NAME ? quote(typed) : visible(typed),
    path,
    exists: () => fs.existsSync(path),
    read: () => readTextFile(path),
    replace: (text, isExpendable) => replaceFile(path, text, isExpendable),
  };
}
