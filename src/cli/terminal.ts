/** What the two front ends share: the streams, and long work that lets keys and signals in. */

import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { BoardView } from '../app/board-view.ts';
import type { Answer } from '../app/ui/answers.ts';
import type { FrontEnd, IdleTask } from '../app/ui/ports.ts';
import type { Preferences } from '../app/ui/preferences.ts';
import type { Question } from '../app/ui/questions.ts';
import type { CommandView, View } from '../app/ui/views.ts';
import type { Result } from '../core/result.ts';
import { type AsyncWork, Job, type Work } from '../core/work.ts';
import { type Appearance, type Display, withLook } from './display.ts';
import type { Host } from './host.ts';
import { forShell } from './launch.ts';

const USUAL_WIDTH = 80;
const USUAL_HEIGHT = 24;
/** Work that ends sooner shows no progress. */
const QUIET_MS = 300;

export abstract class Terminal implements FrontEnd<BoardView> {
  readonly hasPerson: boolean;
  abstract readonly redraws: boolean;
  abstract readonly hasMouse: boolean;
  protected readonly host: Host;
  protected readonly preferences: Preferences;
  private readonly appearance: Appearance;

  constructor(host: Host, appearance: Appearance, preferences: Preferences) {
    this.hasPerson = host.stdin.isTTY === true;
    this.host = host;
    this.preferences = preferences;
    this.appearance = appearance;
  }

  abstract show(view: View<BoardView>): void;
  abstract ask<T>(question: Question<T>, spoken?: Promise<unknown>): Promise<Result<Answer<T>> | undefined>;
  abstract whenIdle(task: IdleTask): void;
  /** Comes before the first board is shown. */
  abstract loadBoards(): Promise<void>;
  /** Gives the terminal back as it was found. */
  abstract close(): void;
  /** As `close`, for the other front end to go on. Gives the keys that have not been taken. */
  abstract handOver(): string;
  /** Undefined takes the progress away again. */
  protected abstract showProgress(text: string | undefined, mayStop: boolean): void;

  ticks(): number {
    return Math.round(this.host.ticks());
  }

  protected isAskedToStop(): boolean {
    return false;
  }

  prepare<T>(_key: string, work: Work<T>): () => T {
    const job = new Job(work);
    return () => job.result();
  }

  async setWords(_areOn: boolean): Promise<void> {}

  async yieldToInput(): Promise<void> {
    await setImmediate();
    if (this.host.stdout.writableNeedDrain) await once(this.host.stdout, 'drain');
  }

  async work<T>(label: string, work: Work<T> | AsyncWork<T>): Promise<T> {
    return (await this.workUnlessStopped(label, work, false)) as T;
  }

  async workUnlessStopped<T>(label: string, work: Work<T> | AsyncWork<T>, mayStop = true): Promise<T | undefined> {
    // What led to the work, such as a game's last move, is shown before it.
    await this.yieldToInput();
    const start = this.host.ticks();
    let piece = await work.next();
    while (!piece.done) {
      const isSlow = this.host.ticks() - start > QUIET_MS;
      if (isSlow) this.showProgress(`${label}: ${piece.value.done} of ${piece.value.total}`, mayStop);
      if (isSlow && mayStop && this.isAskedToStop()) break;
      await setImmediate();
      piece = await work.next();
    }
    this.showProgress(undefined, false);
    return piece.done ? piece.value : undefined;
  }

  /** Read anew each time, because a window can be resized. */
  protected get display(): Display {
    const { columns, rows } = this.host.stdout;
    const inWords = this.preferences.switches.words;
    return {
      ...withLook(this.appearance, this.preferences.look),
      inWords,
      width: columns || USUAL_WIDTH,
      height: rows || USUAL_HEIGHT,
    };
  }

  /** How this machine starts the program means nothing on a friend's. */
  protected commandLine({ args, use }: CommandView): string {
    return `${use === 'for a friend' ? 'gridgames' : this.host.command} ${args.map((word) => forShell(word)).join(' ')}`;
  }

  protected print(lines: readonly string[]): void {
    if (lines.length > 0) this.host.stdout.write(`${lines.join('\n')}\n`);
  }
}
