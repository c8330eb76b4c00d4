/** Lets one process at a time read, check and replace a file. */

import { closeSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isLeftOver, removeOrSayWhy, sleep, temporaryName } from './atomic-write.ts';
import { quietly } from './causes.ts';

const TICKET = /^\.gridgames-\d+-lock_\w*\.tmp$/;
const LONGEST_PAUSE_MS = 20;
/** No signal is heard while a process waits, so it soon gives up. */
const PATIENCE_MS = 2000;
const REMOVAL_RETRY_MS = 500;
const MOST_REMOVAL_RETRIES = 20;

export const LOCK_IS_HELD = 'another window has been writing there for too long';

/** This process's own tickets that could not be removed, and any that it has waited for in vain. */
const passedOver = new Set<string>();

function otherTickets(folder: string, own: string): string[] {
  const names = quietly(() => readdirSync(folder)) ?? [];
  return names.filter(
    (name) => name !== own && !passedOver.has(name) && TICKET.test(name) && !isLeftOver(folder, name),
  );
}

/** A sync tool may hold the file for a moment, and other processes would wait for it. */
function removeTicket(folder: string, name: string, retries: number = MOST_REMOVAL_RETRIES): void {
  if (removeOrSayWhy(join(folder, name)).ok) return;
  passedOver.add(name);
  if (retries > 0) setTimeout(() => removeTicket(folder, name, retries - 1), REMOVAL_RETRY_MS).unref();
}

/**
 * Each process puts a ticket into the folder, and goes ahead only if it then sees no other. So a ticket that a kill
 * has left behind never needs to be taken over, which is where a single lock file has a race.
 * `ifHeld` takes the action's place if the wait is too long.
 */
export function withLock<T>(folder: string, action: () => T, ifHeld: () => T): T {
  const start = performance.now();
  for (;;) {
    const own = temporaryName('lock_');
    const descriptor = quietly(() => openSync(join(folder, own), 'w'));
    // A folder that takes no ticket takes no other file either, and the action will say so.
    if (descriptor === undefined) return action();
    closeSync(descriptor);
    const others = otherTickets(folder, own);
    try {
      if (others.length === 0) return action();
    } finally {
      removeTicket(folder, own);
    }
    if (performance.now() - start > PATIENCE_MS) {
      for (const name of others) passedOver.add(name);
      return ifHeld();
    }
    sleep(1 + LONGEST_PAUSE_MS * Math.random());
  }
}
