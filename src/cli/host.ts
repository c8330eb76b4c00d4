import type { EventEmitter } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import type { Environment } from '../storage/state-folder.ts';

export interface InputStream extends Readable {
  readonly isTTY?: boolean;
  setRawMode?(raw: boolean): unknown;
}

export interface OutputStream extends Writable {
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly rows?: number;
}

/** What the program takes from its process. Tests pass their own, and so play whole dialogues. */
export interface Host {
  readonly args: readonly string[];
  readonly stdin: InputStream;
  readonly stdout: OutputStream;
  readonly stderr: OutputStream;
  readonly env: Environment;
  /** The folder of `input.txt`. */
  readonly cwd: string;
  /** The folder that typed paths start from. */
  readonly typedIn: string;
  /** What starts the program again, such as `gridgames` or `npx tsx src/main.ts`. */
  readonly command: string;
  /** Whether a terminal's mouse reports can reach the program at all. */
  readonly hasMouse: boolean;
  /** In plain play, lines that come within this time of each other are one paste. */
  readonly pasteGapMs: number;
  /** Tells of SIGTSTP and SIGCONT. */
  readonly signals: Pick<EventEmitter, 'on' | 'off'>;
  now(): Date;
  /** Milliseconds that only ever go forward, for what moves on the screen. */
  ticks(): number;
  /** Ends the program as Ctrl-C does. A terminal in raw mode sends it as a key, not as a signal. */
  interrupt(): void;
  /** Stops the program as Ctrl-Z does, and calls `resume` once it goes on. */
  suspend(resume: () => void): void;
  /** Run if the process ends abruptly, as on a signal: the last one first. */
  readonly cleanUps: Set<() => void>;
}
