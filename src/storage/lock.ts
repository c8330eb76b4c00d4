/** Lets one process at a time read, check and replace a file. */

import { closeSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isLeftOver, removeFile, sleep, temporaryName } from './atomic-write.ts';
import { quietly } from './causes.ts';

const TICKET = /^\.gridgames-\d+-lock_\w*\.tmp$/;
const LONGEST_PAUSE_MS = 20;

function hasOtherTicket(folder: string, own: string): boolean {
  const names = quietly(() => readdirSync(folder)) ?? [];
  return names.some((name) => name !== own && TICKET.test(name) && !isLeftOver(folder, name));
}

/**
 * Each process puts a ticket into the folder, and goes ahead only if it then sees no other. So a ticket that a kill
 * has left behind never needs to be taken over, which is where a single lock file has a race.
 */
export function withLock<T>(folder: string, action: () => T): T {
  const own = temporaryName('lock_');
  const ticket = join(folder, own);
  for (;;) {
    const descriptor = quietly(() => openSync(ticket, 'w'));
    // A folder that takes no ticket takes no other file either, and the action will say so.
    if (descriptor === undefined) return action();
    closeSync(descriptor);
    try {
      if (!hasOtherTicket(folder, own)) return action();
    } finally {
      removeFile(ticket);
    }
    sleep(1 + LONGEST_PAUSE_MS * Math.random());
  }
}
