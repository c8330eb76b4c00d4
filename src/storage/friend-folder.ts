/** One file for each game with a friend. They have a folder of their own, which version 1.3 does not prune. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { FriendFiles } from '../app/ui/ports.ts';
import { visible } from '../core/text.ts';
import { removeFile, sweep, writeAtomically } from './atomic-write.ts';
import { quietly } from './causes.ts';
import { readTextFile } from './read-file.ts';
import type { StateFolder } from './state-folder.ts';

const FOLDER = 'friends';
const ENDING = '.json';

export function friendFilesIn(folder: StateFolder): FriendFiles {
  const pathOf = (id: string): string => join(folder.path, FOLDER, id + ENDING);
  return {
    ids: () =>
      (quietly(() => readdirSync(join(folder.path, FOLDER))) ?? [])
        .filter((name) => name.endsWith(ENDING))
        .map((name) => name.slice(0, -ENDING.length)),
    read: (id) => (existsSync(pathOf(id)) ? readTextFile(pathOf(id)) : undefined),
    write(id, text) {
      try {
        folder.create(FOLDER);
        sweep(join(folder.path, FOLDER));
        writeAtomically(pathOf(id), text);
      } catch (error) {
        folder.warnOfFailure(error);
      }
    },
    remove: (id) => removeFile(pathOf(id)),
    warnOfDamage: (id, cause) => folder.warnOnce(`${visible(pathOf(id))} is skipped: ${cause}`),
  };
}
