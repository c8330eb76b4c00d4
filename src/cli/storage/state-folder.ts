/** The folder in which the program keeps its own files. */
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import type { Environment } from '../host.ts';
import { TEMPORARY_ENDING } from './atomic-write.ts';
import { hasCode, quietly } from './causes.ts';

const COPIES_KEPT = 20;
/** No write takes this long, so an older temporary file was left by a kill. */
const STALE_MS = 60_000;

export const COPY_ENDING = '.json';

export interface Listed {
  readonly name: string;
  readonly path: string;
  readonly writtenMs: number;
}

export function stateFolder(env: Environment): string {
  const chosen = [env.XDG_STATE_HOME, process.platform === 'win32' ? env.LOCALAPPDATA : undefined];
  const state = chosen.find((path) => path && isAbsolute(path)) ?? join(env.HOME || homedir(), '.local', 'state');
  return join(state, 'gridgames');
}

/** Newest first. Files that another game removes meanwhile are left out. */
function listFolder(folder: string): Listed[] {
  return readdirSync(folder)
    .flatMap((name) => {
      const stats = statSync(join(folder, name), { throwIfNoEntry: false });
      return stats?.isFile() ? [{ name, path: join(folder, name), writtenMs: stats.mtimeMs }] : [];
    })
    .sort((one, other) => other.writtenMs - one.writtenMs || (other.name < one.name ? -1 : 1));
}

export function copiesIn(folder: string, game: string): Listed[] {
  const files = quietly(() => listFolder(folder)) ?? [];
  return files.filter(({ name }) => name.startsWith(`${game}-`) && name.endsWith(COPY_ENDING));
}

/** Node's own recursive mkdir spins for ever where a parent exists but takes no children, as in /proc. */
function createFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) createFolder(dirname(folder));
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    // Another game may have just made it.
    if (!hasCode(error, 'EEXIST')) throw error;
  }
}

/** Creates the folder, and removes the oldest copies until there is room for one more. */
export function makeRoom(folder: string): void {
  createFolder(folder);
  const files = listFolder(folder);
  const copies = files.filter(({ name }) => name.endsWith(COPY_ENDING));
  const leftovers = files.filter(
    ({ name, writtenMs }) => name.endsWith(TEMPORARY_ENDING) && writtenMs < Date.now() - STALE_MS,
  );
  for (const { path } of [...copies.slice(COPIES_KEPT - 1), ...leftovers]) rmSync(path, { force: true });
}
