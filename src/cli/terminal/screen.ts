/** What commands show things on and ask through. Plain play and live play each have their own. */
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { Result } from '../../core/result.ts';
import type { AsyncWork, Work } from '../../core/work.ts';
import type { Host } from '../host.ts';
import type { Appearance, Look } from './appearance.ts';
import { wrap } from './text-layout.ts';

/** A drawing, as pure functions of how the terminal looks. */
export interface Scene {
  plain(look: Look): string[];
  /** `focus` is what stands at the prompt. With `isTight`, other text needs the room. */
  live(look: Look, focus: string, isTight: boolean): string[];
  /** Under a board the prompt keeps its place, however much is said. */
  readonly isBoard?: boolean;
  /** No text comes between this drawing and the prompt. */
  readonly promptFollows?: boolean;
}

/** Text that is worth keeping in the terminal, as a board is. */
export function textScene(lines: readonly string[]): Scene {
  return { plain: () => [...lines], live: ({ width }) => lines.flatMap((line) => wrap(line, width)) };
}

export interface Exhibit {
  readonly scene: Scene;
  readonly lines: readonly string[];
}

export type Direction = 'up' | 'down' | 'left' | 'right';

/** What the arrows do in live play. They only write the answer, which could as well be typed. */
export interface Steering {
  /** What Enter gives at first. */
  readonly start?: string;
  /** For the line of keys, the most useful first. */
  readonly keys: readonly string[];
  /** The answers that keys give without Enter, while the prompt is empty. */
  readonly atOnce?: Readonly<Record<string, string>>;
  move(answer: string, direction: Direction, look: Look): string;
  /** The choices, in at most so many rows where that can be done. */
  panel?(answer: string, look: Look, rows: number): string[];
}

export interface LineRequest {
  readonly prompt: string;
  readonly completions?: readonly string[];
  readonly steering?: Steering;
  /** Whether Esc leaves the question. */
  readonly escapable?: boolean;
}

const USUAL_WIDTH = 80;
/** Work that ends sooner shows no progress. */
const QUIET_MS = 300;

export abstract class Screen {
  abstract readonly isLive: boolean;
  protected readonly host: Host;
  private readonly appearance: Appearance;
  private readonly warnings = new Set<string>();

  constructor(host: Host, appearance: Appearance) {
    this.host = host;
    this.appearance = appearance;
  }

  /** Read anew each time, because a window can be resized. */
  get look(): Look {
    return { ...this.appearance, width: this.host.stdout.columns || USUAL_WIDTH };
  }

  abstract say(...lines: readonly string[]): void;
  /** A result, which stays in sight as long as its board. */
  abstract announce(line: string): void;
  abstract show(scene: Scene, ...news: readonly string[]): void;
  /** Boards to go through one by one. The scene itself stays as it is. */
  abstract walk(exhibits: readonly Exhibit[]): void;
  /** A command to copy. It is never broken over lines, so that it pastes. */
  abstract offer(label: string, args: string): void;
  /** What follows has nothing to do with what came before. In live play, these lines head the screen. */
  abstract begin(heading?: (look: Look) => string[]): void;
  /** Undefined for Esc. Throws InputEnded when no answer can come. */
  abstract readLine(request: LineRequest): Promise<Result<string> | undefined>;
  /** Gives the terminal back as it was found. */
  abstract close(): void;
  /** Undefined takes the progress away again. Gives whether the player has asked to stop. */
  protected abstract showProgress(text: string | undefined, mayStop: boolean): boolean;

  /** Live play paints what it has, before the program is busy for a moment. */
  refresh(): void {}

  warn(message: string): void {
    this.complain(`Warning: ${message}.`);
  }

  warnOnce(message: string, subject: string = message): void {
    if (!this.warnings.has(subject)) this.warn(message);
    this.warnings.add(subject);
  }

  error(message: string): void {
    this.complain(`Error: ${message}.`);
  }

  /** Lets output drain, and keys and signals arrive. Every loop that input or a search can keep busy calls this. */
  async letEventsIn(): Promise<void> {
    await setImmediate();
    if (this.host.stdout.writableNeedDrain) await once(this.host.stdout, 'drain');
  }

  /** Does work piece by piece, so that keys are heard. Slow work shows its progress. */
  async work<T>(label: string, work: Work<T> | AsyncWork<T>): Promise<T> {
    return (await this.workUnlessStopped(label, work, false)) as T;
  }

  /** As `work`, but Esc gives undefined. */
  async workUnlessStopped<T>(
    label: string,
    work: Work<T> | AsyncWork<T>,
    mayStop: boolean = true,
  ): Promise<T | undefined> {
    const start = performance.now();
    try {
      for (let piece = await work.next(); ; piece = await work.next()) {
        if (piece.done) return piece.value;
        const isSlow = performance.now() - start > QUIET_MS;
        if (isSlow && this.showProgress(`${label}: ${piece.value.done} of ${piece.value.total}`, mayStop))
          return undefined;
        await this.letEventsIn();
      }
    } finally {
      this.showProgress(undefined, false);
    }
  }

  protected complain(line: string): void {
    this.host.stderr.write(`${line}\n`);
  }

  protected print(lines: readonly string[]): void {
    if (lines.length > 0) this.host.stdout.write(`${lines.join('\n')}\n`);
  }
}
