/** Deals what comes next while the player is still thinking. */

import { Job, type Work } from '../../core/work.ts';

const MOST_JOBS = 32;
/** The pause between two pieces of work lets keys in. After a key it is longer, because more may follow. */
const AFTER_KEY_MS = 30;
/** Many pieces are far shorter than a timer's least pause, so they are taken together. */
const SLICE_MS = 3;

export class Background {
  /** The one that was asked for last is the last here, and the first to be worked on. */
  private readonly jobs = new Map<string, Job<unknown>>();
  private timer: NodeJS.Timeout | undefined;

  prepare<T>(key: string, work: Work<T>): () => T {
    const job = (this.jobs.get(key) as Job<T> | undefined) ?? new Job(work);
    this.jobs.delete(key);
    this.jobs.set(key, job);
    if (this.jobs.size > MOST_JOBS) this.jobs.delete([...this.jobs.keys()][0]);
    return () => job.result();
  }

  resume(afterMs: number = AFTER_KEY_MS): void {
    this.pause();
    const job = [...this.jobs.values()].findLast(({ isDone }) => !isDone);
    if (!job) return;
    this.timer = setTimeout(() => {
      const end = performance.now() + SLICE_MS;
      do job.step();
      while (!job.isDone && performance.now() < end);
      this.resume(0);
    }, afterMs);
  }

  pause(): void {
    clearTimeout(this.timer);
  }
}
