/** The folder in which the program keeps its own files. */
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { visible } from '../../core/text.ts';
import type { Environment } from '../host.ts';
import type { Screen } from '../terminal/screen.ts';
import { sweep } from './atomic-write.ts';
import { causeOf, quietly, unless } from './causes.ts';

const COPIES_KEPT = 20;

export const COPY_ENDING = '.json';

export interface Listed {
  readonly path: string;
  readonly writtenMs: number;
}

export function stateFolder(env: Environment): string {
  const chosen = [env.XDG_STATE_HOME, process.platform === 'win32' ? env.LOCALAPPDATA : undefined];
  const state = chosen.find((path) => path && isAbsolute(path)) ?? join(env.HOME || homedir(), '.local', 'state');
  return join(state, 'gridgames');
}

/** One game's recovery copies, newest first. One that cannot be looked at hides no other. */
export function copiesIn(folder: string, game: string): Listed[] {
  return (quietly(() => readdirSync(folder)) ?? [])
    .filter((name) => name.startsWith(`${game}-`) && name.endsWith(COPY_ENDING))
    .flatMap((name) => {
      const stats = quietly(() => statSync(join(folder, name)));
      return stats?.isFile() ? [{ path: join(folder, name), writtenMs: stats.mtimeMs }] : [];
    })
    .sort((one, other) => other.writtenMs - one.writtenMs || (other.path < one.path ? -1 : 1));
}

/** Node's own recursive mkdir spins for ever where a parent exists but takes no children, as in /proc. */
export function createFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) createFolder(dirname(folder));
  // Another game may have just made it.
  unless(['EEXIST'], () => mkdirSync(folder, { mode: 0o700 }));
}

/** Creates the folder, and removes a game's oldest copies until there is room for one more. */
export function makeRoom(folder: string, game: string): void {
  createFolder(folder);
  sweep(folder);
  for (const { path } of copiesIn(folder, game).slice(COPIES_KEPT - 1)) rmSync(path, { force: true });
}

/** One warning serves for everything that cannot be kept there. */
export function warnOfStateFolder(screen: Screen, folder: string, error: unknown): void {
  const cause = causeOf(error, 'the folder cannot be made');
  screen.warnOnce(`no recovery copy or history can be kept in ${visible(folder)}: ${cause}`, folder);
}
