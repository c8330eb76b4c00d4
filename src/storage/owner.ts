/** Tells the copy of a game that is still being played from one that was interrupted. */

import { readFileSync, utimesSync } from 'node:fs';
import { hostname, uptime } from 'node:os';
import type { Owner } from '../core/play/copy.ts';
import { quietly } from './causes.ts';

const STATE_FIELD = 0;
const START_TIME_FIELD = 19;
const SIGN_OF_LIFE_MS = 10_000;
const SILENT_MS = 3 * SIGN_OF_LIFE_MS;

/** Names a running process. Ids are used again, so on Linux its start time is part of the name. */
export function processName(pid: number): string | undefined {
  return quietly(() => {
    if (process.platform !== 'linux') return process.kill(pid, 0) && String(pid);
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return fields[STATE_FIELD] === 'Z' ? undefined : `${pid}@${fields[START_TIME_FIELD]}`;
  });
}

export function thisOwner(): Owner {
  return { owner: processName(process.pid) ?? null, host: hostname() };
}

/** Keeps a copy's time fresh, for those who cannot look at this process. Gives the way to stop. */
export function giveSignsOfLife(path: string): () => void {
  const timer = setInterval(() => quietly(() => utimesSync(path, new Date(), new Date())), SIGN_OF_LIFE_MS).unref();
  return () => clearInterval(timer);
}

/** An id from another machine says nothing here, and one without a start time may have been used again. */
export function isPlayed({ owner, host }: Owner, writtenMs: number): boolean {
  if (owner === null) return false;
  const silentMs = Date.now() - writtenMs;
  if (host !== null && host !== hostname()) return silentMs < SILENT_MS;
  const pid = Number.parseInt(owner, 10);
  return silentMs < (owner.includes('@') ? 1000 * uptime() : SILENT_MS) && pid > 0 && processName(pid) === owner;
}
