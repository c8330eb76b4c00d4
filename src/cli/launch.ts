/** How the program was started, so that the commands which it prints work, and typed paths mean what was meant. */
import { existsSync } from 'node:fs';
import { basename, delimiter, join, relative } from 'node:path';
import { visible } from '../core/text.ts';
import { quietly } from '../storage/causes.ts';
import type { Environment } from '../storage/state-folder.ts';
import type { Host } from './host.ts';

/** Every shell takes double quotes, but sh reads a few characters inside them, and cmd.exe knows no other quotes. */
export function forShell(word: string, platform: NodeJS.Platform = process.platform): string {
  if (/^[\w./:-]+$/.test(word)) return word;
  const text = visible(word);
  if (platform === 'win32' || !/["$`\\!]/.test(text)) return `"${text}"`;
  return `'${text.replaceAll("'", `'"'"'`)}'`;
}

/** On Windows, no key ends the input of Node. */
export function endOfInputKeys(platform: NodeJS.Platform): string {
  return platform === 'win32' ? 'Ctrl-C' : 'Ctrl-D';
}

/** On Windows, Node passes a terminal's own reports on only from 22.17 and 24.2. */
export function canReadMouse(platform: NodeJS.Platform, nodeVersion: string): boolean {
  const [major, minor] = nodeVersion.split('.').map(Number);
  return platform !== 'win32' || major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
}

type Launch = Pick<Host, 'cwd' | 'typedIn' | 'command'>;

export function launchOf(script: string, env: Environment, platform: NodeJS.Platform): Launch {
  // A folder that was deleted meanwhile has no name.
  const cwd = quietly(() => process.cwd()) ?? '.';
  if (env.npm_lifecycle_event === 'start' && env.npm_package_name === 'gridgames') {
    // PowerShell swallows the `--` before npm.ps1, but not before npm.cmd.
    const npm = platform === 'win32' ? 'npm.cmd' : 'npm';
    // npm moves to the project's root, and without -s it prints its own banner into the output.
    return { cwd, typedIn: env.INIT_CWD ?? cwd, command: `${npm} start -s --` };
  }
  const path = forShell((quietly(() => relative(cwd, script)) ?? script).replaceAll('\\', '/'), platform);
  const isInstalled = basename(script) === 'gridgames' || /node_modules[\\/]gridgames[\\/]/.test(script);
  const isOnPath = (): boolean =>
    (env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, 'gridgames')));
  const installed = env.npm_command === 'exec' ? 'npx gridgames' : 'gridgames';
  const direct = `${script.endsWith('.ts') ? 'npx tsx' : 'node'} ${path}`;
  return { cwd, typedIn: cwd, command: isInstalled && isOnPath() ? installed : direct };
}
