/** One file for each game with a friend, in a folder of their own. */

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { FriendFiles } from '../app/ui/ports.ts';
import { visible } from '../core/text.ts';
import { removeOrSayWhy, sweep, writeAtomically } from './atomic-write.ts';
import { quietly } from './causes.ts';
import { LOCK_IS_HELD, withLock } from './lock.ts';
import { readTextFile } from './read-file.ts';
import type { StateFolder } from './state-folder.ts';

const FOLDER = 'friends';
const ENDING = '.json';

export function friendFilesIn(state: StateFolder): FriendFiles {
  const folder = join(state.path, FOLDER);
  const pathOf = (id: string): string => join(folder, id + ENDING);
  return {
    ids: () =>
      (quietly(() => existsSync(folder) && readdirSync(folder)) || [])
        .filter((name) => name.endsWith(ENDING))
        .map((name) => name.slice(0, -ENDING.length)),
    read: (id) => (existsSync(pathOf(id)) ? readTextFile(pathOf(id)) : undefined),
    exclusively(change) {
      quietly(() => state.create(FOLDER));
      // A move must be kept, and the change still reads the file first.
      return withLock(folder, change, () => {
        state.warnOnce(`${visible(folder)}: ${LOCK_IS_HELD}, so this one goes on without waiting`);
        return change();
      });
    },
    write(id, text) {
      try {
        state.create(FOLDER);
        sweep(folder);
        writeAtomically(pathOf(id), text, { flush: true });
        return true;
      } catch (error) {
        state.warnOfFailure(error);
        return false;
      }
    },
    remove: (id) => removeOrSayWhy(pathOf(id)),
    warnOfDamage: (id, cause) => state.warnOnce(`${visible(pathOf(id))} is skipped: ${cause}`),
  };
}
