/** The folder in which the program keeps its own files. */
import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { visible } from '../core/text.ts';
import { causeOf, unless } from './causes.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Node's own recursive mkdir spins for ever where a parent exists but takes no children, as in /proc. */
function createFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) createFolder(dirname(folder));
  // Another game may have just made it.
  unless(['EEXIST'], () => mkdirSync(folder, { mode: 0o700 }));
}

export function homeIn(env: Environment): string {
  return env.HOME || homedir();
}

export class StateFolder {
  readonly path: string;
  private readonly warn: (message: string) => void;
  private readonly warnedOf = new Set<string>();

  constructor(env: Environment, warn: (message: string) => void) {
    const chosen = [env.XDG_STATE_HOME, process.platform === 'win32' ? env.LOCALAPPDATA : undefined];
    const state = chosen.find((path) => path && isAbsolute(path)) ?? join(homeIn(env), '.local', 'state');
    this.path = join(state, 'gridgames');
    this.warn = warn;
  }

  create(inside: string = ''): void {
    createFolder(join(this.path, inside));
  }

  warnOnce(message: string, subject: string = message): void {
    if (!this.warnedOf.has(subject)) this.warn(message);
    this.warnedOf.add(subject);
  }

  /** One warning serves for everything that cannot be kept here. */
  warnOfFailure(error: unknown): void {
    const cause = causeOf(error, 'the folder cannot be made');
    this.warnOnce(`no recovery copy or history can be kept in ${visible(this.path)}: ${cause}`, this.path);
  }
}
