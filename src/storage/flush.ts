/** Gets a file onto the disk without making a key wait for it. */

import { promises } from 'node:fs';
import { dirname } from 'node:path';
import { flushNow } from './atomic-write.ts';

const DELAY_MS = 100;

async function flushInBackground(path: string): Promise<void> {
  const file = await promises.open(path, 'r');
  await file.sync().finally(() => file.close());
}

export class LateFlush {
  private readonly path: string;
  private timer: NodeJS.Timeout | undefined;

  constructor(path: string) {
    this.path = path;
  }

  /** One flush serves for all the writes of the next moment. */
  schedule(): void {
    this.timer ??= setTimeout(() => this.flush(), DELAY_MS).unref();
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private async flush(): Promise<void> {
    this.timer = undefined;
    // Windows cannot replace a file that is open, so there it must be closed again before the next step.
    if (process.platform === 'win32') return flushNow(this.path, 'r+');
    // The file may have been removed meanwhile, and some file systems cannot flush.
    await Promise.allSettled([this.path, dirname(this.path)].map(flushInBackground));
  }
}
