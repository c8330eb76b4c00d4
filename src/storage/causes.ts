import type { Stats } from 'node:fs';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EBUSY: 'another program is using it',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the limit on file sizes is reached',
  EISDIR: 'it is a folder, not a file',
  ELOOP: 'its symbolic links form a loop',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a part of its path is not a folder',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
};

export function hasCode(error: unknown, code: string): boolean {
  return (error as NodeJS.ErrnoException).code === code;
}

/** A file error in plain words. What is missing depends on the action, so the caller words that. */
export function causeOf(error: unknown, missing: string): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return missing;
  return code ? (CAUSES[code] ?? `the system reports ${code}`) : message;
}

/** For chores whose failure changes nothing for the player. */
export function quietly<T>(chore: () => T): T | undefined {
  try {
    return chore();
  } catch {
    return undefined;
  }
}

/** Gives whether the action worked. Only errors with these codes count as a no; others are thrown. */
export function unless(codes: readonly string[], action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (codes.some((code) => hasCode(error, code))) return false;
    throw error;
  }
}

export function requireRegularFile(stats: Stats): void {
  if (stats.isDirectory()) throw new Error('it is a folder, not a file');
  if (!stats.isFile()) throw new Error('it is a device or a pipe, not a file');
}
