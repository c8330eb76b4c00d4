/** A user's own file, which a save replaces only once what it held is safe. */

import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  readlinkSync,
  readSync,
  realpathSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import type { SaveSlot, WorthOf } from '../app/ui/ports.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { quote, visible } from '../core/text.ts';
import { createFile, removeFile, sweep, writeAtomically } from './atomic-write.ts';
import { causeOf, quietly, requireRegularFile, unless } from './causes.ts';
import { LOCK_IS_HELD, withLock } from './lock.ts';
import { readTextFile } from './read-file.ts';

/**
 * The file that the system opens for a path. Only the native realpath takes `..` after a link as the
 * system does, and it gives up on a link whose target does not exist yet; so the last link is followed here.
 */
function targetOf(path: string): string {
  // Also throws for a loop of links, which would never end below.
  const exists = statSync(path, { throwIfNoEntry: false });
  if (!exists && (path.endsWith('/') || path.endsWith(sep))) throw new Error('it names a folder, not a file');
  const folder = realFolder(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return join(folder, basename(path));
  const link = readlinkSync(path);
  return targetOf(isAbsolute(link) ? link : folder + sep + link);
}

/** Windows folds `..` as text itself, and its native realpath fails on some drives. */
function realFolder(folder: string): string {
  return (process.platform === 'win32' ? realpathSync : realpathSync.native)(folder);
}

/** By hand, because the system's own copy fails where it cannot set permissions. */
function copyInto(descriptor: number, path: string): void {
  const source = openSync(path, 'r');
  const buffer = Buffer.allocUnsafe(64 * 1024);
  try {
    for (let count = readSync(source, buffer); count > 0; count = readSync(source, buffer)) {
      writeFileSync(descriptor, buffer.subarray(0, count));
    }
  } finally {
    closeSync(source);
  }
}

/** Copies the target to the first free backup name, and gives that name's ending. */
function backUp(target: string, like: Stats, path: string): string {
  for (let number = 1; ; number++) {
    const ending = number === 1 ? '.bak' : `.bak.${number}`;
    // A backup must be on the disk before the original leaves it.
    const copy = (): void =>
      createFile(path + ending, (descriptor) => copyInto(descriptor, target), { like, flush: true });
    if (unless(['EEXIST'], copy)) return ending;
  }
}

/** Removes what a kill during an earlier save to this path has left. */
function sweepBeside(path: string): void {
  quietly(() => sweep(dirname(targetOf(path))));
}

const NO_GAME = 'it holds something that is not a game, so choose another name';

function replaceTarget(path: string, target: string, text: string, worthOf: WorthOf): Result<string | null> {
  const old = statSync(target, { throwIfNoEntry: false });
  let backup: string | null = null;
  if (old) {
    requireRegularFile(old);
    // A rename would get round a read-only file, against its owner's wish.
    accessSync(target, constants.W_OK);
    const content = readTextFile(target);
    if (!content.ok) return content;
    const worth = worthOf(content.value);
    if (worth === 'no game') return fail(NO_GAME);
    if (worth === 'worth a backup') backup = backUp(target, old, path);
  }
  try {
    writeAtomically(target, text, { like: old, flush: true });
  } catch (error) {
    if (backup) removeFile(path + backup);
    throw error;
  }
  return ok(backup);
}

/** Writes a user's file, as `SaveSlot` describes. Under the lock, a save at the same moment finds this one, and backs it up. */
function replaceFile(path: string, text: string, worthOf: WorthOf): Result<string | null> {
  try {
    const target = targetOf(path);
    return withLock(
      dirname(target),
      () => replaceTarget(path, target, text, worthOf),
      () => fail(`${LOCK_IS_HELD}, so save again in a moment`),
    );
  } catch (error) {
    return fail(causeOf(error, 'its folder does not exist'));
  }
}

const LONGEST_NAME = 200;

/** No shell has seen a name that is typed in a game, so `~/` is read here. */
export function openSaveSlot(folder: string, typed: string, home: string): SaveSlot {
  const whole = typed.startsWith('~/') || typed.startsWith(`~${sep}`) ? home + typed.slice(1) : typed;
  // Joined as text, because folding `..` would go wrong behind a link.
  const path = isAbsolute(whole) ? whole : folder + sep + whole;
  sweepBeside(path);
  return {
    name: typed === '' || typed.length > LONGEST_NAME ? quote(typed) : visible(typed),
    path,
    exists: () => existsSync(path),
    writtenMs: () => quietly(() => statSync(path).mtimeMs) ?? 0,
    read: (mostMegabytes) => readTextFile(path, mostMegabytes),
    replace: (text, worthOf) => replaceFile(path, text, worthOf),
  };
}
