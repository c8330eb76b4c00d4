/** The front end that the flows see: the live screen, or the transcript wherever there is no screen or words are on. */

import type { BoardView } from '../app/board-view.ts';
import type { Answer } from '../app/ui/answers.ts';
import type { FrontEnd, IdleTask } from '../app/ui/ports.ts';
import type { Preferences } from '../app/ui/preferences.ts';
import type { Question } from '../app/ui/questions.ts';
import type { View } from '../app/ui/views.ts';
import type { Result } from '../core/result.ts';
import type { AsyncWork, Work } from '../core/work.ts';
import { appearanceOf } from './display.ts';
import type { Host } from './host.ts';
import type { Terminal } from './terminal.ts';

export interface Presentation {
  readonly allowsColor: boolean;
  /** Live play needs a terminal. A `report` asks nothing, and is only wrapped and coloured on one. */
  readonly manner: 'live' | 'plain' | 'report';
}

const SCENES: readonly string[] = ['page', 'report', 'board', 'board-again'];

export class Front implements FrontEnd<BoardView> {
  readonly hasPerson: boolean;
  private readonly host: Host;
  private readonly presentation: Presentation;
  private readonly preferences: Preferences;
  /** Set by the first `follow`, which comes before all else. */
  private terminal!: Terminal;
  private inWords: boolean | undefined;
  /** Each terminal has its own clock, and a round's time goes on from one to the other. */
  private tickOffset = 0;
  private hasBoards = false;
  private scene: View<BoardView> | undefined;
  /** The terminal has changed, and has not been shown what the next question is about. */
  private missesScene = false;

  constructor(host: Host, presentation: Presentation, preferences: Preferences) {
    this.hasPerson = host.stdin.isTTY === true;
    this.host = host;
    this.presentation = presentation;
    this.preferences = preferences;
  }

  get redraws(): boolean {
    return this.terminal.redraws;
  }

  get hasMouse(): boolean {
    return this.terminal.hasMouse;
  }

  /** The one place that asks whether play is live. */
  async follow(inWords: boolean): Promise<void> {
    if (inWords === this.inWords) return;
    const { host, preferences } = this;
    const { manner, allowsColor } = this.presentation;
    const old = this.inWords === undefined ? undefined : this.terminal;
    this.inWords = inWords;
    const isPlain = manner === 'plain' || (manner === 'live' && (inWords || !this.hasPerson));
    const appearance = appearanceOf(host, allowsColor, isPlain);
    const isLive = manner === 'live' && appearance.isTerminal;
    if (old?.redraws !== isLive) {
      const Kind = isLive
        ? (await import('./live/screen.ts')).LiveScreen
        : (await import('./plain/transcript.ts')).Transcript;
      const next = new Kind(host, appearance, preferences);
      if (this.hasBoards) await next.loadBoards();
      if (old) this.leave(old, next);
      this.terminal = next;
    }
    if (manner !== 'report') await this.terminal.setWords(inWords);
  }

  readonly show = (view: View<BoardView>): void => {
    if (SCENES.includes(view.kind)) {
      this.scene = view;
      this.missesScene = false;
    }
    this.terminal.show(view);
  };

  ask<T>(question: Question<T>, spoken: Promise<unknown> | undefined): Promise<Result<Answer<T>> | undefined> {
    if (this.missesScene && this.scene) this.show(this.scene);
    return this.terminal.ask(question, spoken);
  }

  yieldToInput(): Promise<void> {
    return this.terminal.yieldToInput();
  }

  whenIdle(task: IdleTask): void {
    this.terminal.whenIdle(task);
  }

  prepare<T>(key: string, work: Work<T>): () => T {
    return this.terminal.prepare(key, work);
  }

  work<T>(label: string, work: Work<T> | AsyncWork<T>): Promise<T> {
    return this.terminal.work(label, work);
  }

  workUnlessStopped<T>(label: string, work: Work<T>): Promise<T | undefined> {
    return this.terminal.workUnlessStopped(label, work);
  }

  ticks(): number {
    return this.terminal.ticks() + this.tickOffset;
  }

  loadBoards(): Promise<void> {
    this.hasBoards = true;
    return this.terminal.loadBoards();
  }

  close(): void {
    this.terminal.close();
  }

  private leave(old: Terminal, next: Terminal): void {
    this.tickOffset = this.ticks() - next.ticks();
    this.missesScene = true;
    const typedAhead = old.handOver();
    if (typedAhead !== '' && !this.host.stdin.readableEnded) this.host.stdin.unshift(Buffer.from(typedAhead));
  }
}
