/** Tells the copy of a game that is still being played from one that was interrupted. */
import { readFileSync } from 'node:fs';
import { uptime } from 'node:os';

const STATE_FIELD = 0;
const START_TIME_FIELD = 19;

/** Names a running process. Ids are used again, so on Linux its start time is part of the name. */
export function ownerName(pid: number): string | undefined {
  try {
    if (process.platform !== 'linux') return process.kill(pid, 0) && String(pid);
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return fields[STATE_FIELD] === 'Z' ? undefined : `${pid}@${fields[START_TIME_FIELD]}`;
  } catch {
    return undefined;
  }
}

export function isRunning(owner: string, lastWrittenMs: number): boolean {
  const pid = Number.parseInt(owner, 10);
  const isSinceBoot = lastWrittenMs > Date.now() - 1000 * uptime();
  return isSinceBoot && pid > 0 && ownerName(pid) === owner;
}
