/** Live play: feeds messages to the screen's one update function, paints the frames, and carries out the effects. */

import { setTimeout as delay, setImmediate } from 'node:timers/promises';
import type { BoardView } from '../../app/board-view.ts';
import { type Answer, CLOSED } from '../../app/ui/answers.ts';
import { AnswerReader } from '../../app/ui/pastes.ts';
import type { IdleTask } from '../../app/ui/ports.ts';
import type { Question } from '../../app/ui/questions.ts';
import type { View } from '../../app/ui/views.ts';
import { ok, type Result } from '../../core/result.ts';
import type { Work } from '../../core/work.ts';
import { forLocale } from '../locale.ts';
import { Terminal } from '../terminal.ts';
import { AwakeClock } from './awake-clock.ts';
import { Background } from './background.ts';
import { InputQueue } from './input/input.ts';
import { LineEditor } from './input/line-editor.ts';
import type { MenuEditor } from './input/menu-editor.ts';
import { isCharacter, namedKey } from './model/events.ts';
import { clockOf, firstState, type LiveState } from './model/state.ts';
import { frameOf } from './paint/frame.ts';
import { Painter } from './paint/painter.ts';
import { scrollbackLines } from './paint/scrollback.ts';
import type { Effect } from './update/transition.ts';
import { type Message, update } from './update/update.ts';

/** What takes the answer to one question. It draws nothing itself. */
type Editor = LineEditor | MenuEditor;

const FRAME_MS = 16;
const SECOND_MS = 1000;
const TYPE_AHEAD_MS = 300;
/** A key that comes with the screen is answered first. */
const IDLE_MS = 20;

/** Code is slow until it has run, so a few keys are played and painted unseen before the player's first. */
function* warmUp(first: LiveState): Work<void> {
  const painter = new Painter({ write: () => true });
  let state = first;
  for (const name of ['right', 'down', 'left']) {
    yield { done: 0, total: 1 };
    state = update(state, namedKey(name)).state;
    painter.paint(frameOf(state).canvas, state.display, state.hasMouse);
  }
}

export class LiveScreen extends Terminal {
  readonly redraws = true;
  readonly hasMouse = this.host.hasMouse;
  private readonly painter = new Painter(this.host.stdout);
  private readonly clock = new AwakeClock(this.host.ticks);
  private readonly reader = new AnswerReader();
  private readonly background = new Background();
  private lineEditor: LineEditor | undefined;
  private state: LiveState = firstState(this.display);
  /** Opened by the first question. A command that asks none only prints its scrollback. */
  private input: InputQueue | undefined;
  private timer: NodeJS.Timeout | undefined;
  private task: IdleTask | undefined;
  private isClosed = false;

  show(given: View<BoardView>): void {
    const view = forLocale(given, this.host.env);
    // Standard error would write into the frame, so it gets the line only where it cannot.
    if (view.kind === 'trouble' && !(this.input && this.host.stderr.isTTY)) this.host.stderr.write(`${view.line}\n`);
    if (view.kind === 'refusal') this.input?.dropPaste();
    if (view.kind === 'copy') this.painter.copy(view.text);
    if (view.kind === 'bell') this.host.stdout.write('\x07');
    else if (view.kind !== 'command') this.send({ kind: 'view', view });
    else
      this.send({
        kind: 'command',
        label: view.label,
        line: this.commandLine(view),
        isWayBack: view.use === 'way back',
      });
  }

  async ask<T>(question: Question<T>, spoken?: Promise<unknown>): Promise<Result<Answer<T>> | undefined> {
    if (this.isClosed) return ok(CLOSED);
    if (await this.comesSoon(question, spoken)) return undefined;
    const input = this.open();
    const editor = await this.editorFor(question);
    this.send({ kind: 'asked', question });
    for (;;) {
      this.send({ kind: 'edited', draft: editor.view });
      // Pasted keys are not painted one by one.
      if (input.isEmpty || question.isPreview) this.paintAndRest();
      if (question.isPreview) await spoken;
      if (question.isPreview || !(await input.waitForAny(spoken))) {
        this.send({ kind: 'withdrawn' });
        return undefined;
      }
      const message = input.take();
      const effect = message ? this.send(message) : ({ kind: 'end' } as const);
      if (effect?.kind === 'end') return ok(CLOSED);
      if (effect?.kind === 'submit' && effect.keepsInput) input.putBack();
      if (effect?.kind === 'submit' || effect?.kind === 'escape') return this.finish(question, editor, effect);
      if (effect) await this.change(editor, effect, input);
    }
  }

  override ticks(): number {
    return this.clock.now();
  }

  async loadBoards(): Promise<void> {
    const { drawingsOf } = await import('./drawings.ts');
    this.state = { ...this.state, drawingsOf };
  }

  override prepare<T>(key: string, work: Work<T>): () => T {
    return this.background.prepare(key, work);
  }

  whenIdle(task: IdleTask): void {
    this.task = task;
  }

  override async yieldToInput(): Promise<void> {
    this.paint();
    await super.yieldToInput();
    // A click that came while the computer was thinking was aimed at a board that is no longer there.
    this.input?.dropMouse();
  }

  close(): void {
    if (this.isClosed) return;
    this.handOver();
    this.print(scrollbackLines(this.state));
  }

  handOver(): string {
    this.isClosed = true;
    this.clock.stop();
    this.background.pause();
    clearTimeout(this.timer);
    this.host.stdout.off('resize', this.paint);
    this.host.signals.off('SIGTSTP', this.suspend).off('SIGCONT', this.resume);
    this.painter.leave();
    const keys = this.input?.close() ?? '';
    this.input = undefined;
    return keys;
  }

  protected showProgress(text: string | undefined, mayStop: boolean): void {
    this.send({ kind: 'progress', progress: text === undefined ? undefined : { text, mayStop } });
    if (text === undefined) return;
    this.open();
    this.paint();
  }

  protected override isAskedToStop(): boolean {
    return this.open().takeEscape();
  }

  /** Keys that are typed ahead of a quick program's step are meant for the question after it. */
  private async comesSoon(question: Question<unknown>, spoken: Promise<unknown> | undefined): Promise<boolean> {
    if (!spoken || question.waitsFor !== 'program') return false;
    this.paint();
    return Promise.race([spoken.then(() => true), delay(TYPE_AHEAD_MS, false, { ref: false })]);
  }

  private send(message: Message): Effect | undefined {
    const { state, effect } = update({ ...this.state, now: this.ticks() }, message);
    this.state = state;
    return effect;
  }

  private async editorFor(question: Question<unknown>): Promise<Editor> {
    if (question.kind !== 'menu') {
      this.lineEditor ??= new LineEditor();
      return this.lineEditor;
    }
    const { MenuEditor } = await import('./input/menu-editor.ts');
    return MenuEditor.open(question);
  }

  private async change(editor: Editor, effect: Effect, input: InputQueue): Promise<void> {
    if (effect.kind === 'copy') this.show(effect);
    if (effect.kind === 'select') await editor.select(effect.index);
    if (effect.kind === 'write') {
      await editor.clear();
      await editor.type(effect.text);
    }
    if (effect.kind !== 'edit') return;
    const { press } = effect;
    await (isCharacter(press) ? editor.type(press.text + input.takeCharacters()) : editor.edit(press));
  }

  private async finish<T>(question: Question<T>, editor: Editor, effect: Effect): Promise<Result<Answer<T>>> {
    const line = await editor.submit(effect.kind === 'submit' ? effect.line : '');
    this.send({ kind: 'answered' });
    this.task = undefined;
    if (effect.kind === 'escape' && question.escape) return ok(question.escape);
    const isByHand = effect.kind === 'submit' && effect.isByHand;
    if (isByHand && question.kind === 'move') return question.readByHand(effect.line ?? '');
    return line.ok ? this.reader.read(question, line.value) : line;
  }

  private open(): InputQueue {
    if (this.input) return this.input;
    const { host } = this;
    host.stdout.on('resize', this.paint);
    host.signals.on('SIGTSTP', this.suspend).on('SIGCONT', this.resume);
    this.input = new InputQueue(host, { c: () => host.interrupt(), z: this.suspend, l: this.repaint });
    return this.input;
  }

  /** Paints again by itself only while a line slides, and once a second while a clock runs. */
  private readonly paint = (): void => {
    if (!this.input) return;
    const { question, hasAskedToCopy } = this.state;
    const isSelecting = question?.toCopy !== undefined && (hasAskedToCopy || !question.keepsMouse);
    const hasMouse = this.host.hasMouse && this.preferences.switches.mouse && !isSelecting;
    this.send({ kind: 'tick', display: this.display, hasMouse });
    const { state } = this;
    this.painter.paint(frameOf(state).canvas, state.display, state.hasMouse);
    clearTimeout(this.timer);
    const clock = clockOf(state);
    if (state.slide) this.timer = setTimeout(this.paint, FRAME_MS);
    else if (clock?.isRunning) this.timer = setTimeout(this.paint, SECOND_MS - (clock.ms % SECOND_MS));
  };

  private paintAndRest(): void {
    this.paint();
    const { scene } = this.state;
    if (scene.kind === 'board') this.background.prepare(`warm up ${scene.board.game}`, warmUp(this.state));
    this.background.resume();
    const { task } = this;
    this.task = undefined;
    const { question } = this.state;
    if (task) setTimeout(() => task((work) => this.pace(work, question)).then(this.paint), IDLE_MS);
  }

  private async pace(work: Work<void>, question: LiveState['question']): Promise<void> {
    while (this.state.question === question && !this.isClosed) {
      const { scene } = this.state;
      if (work.next().done) return;
      if (this.state.scene !== scene) this.paint();
      await setImmediate();
    }
  }

  private readonly repaint = (): void => {
    this.painter.forget();
    this.paint();
  };

  private readonly suspend = (): void => {
    const { host } = this;
    this.painter.leave();
    host.stdin.setRawMode?.(false);
    // With a listener, the signal would not stop the process.
    host.signals.off('SIGTSTP', this.suspend);
    this.clock.now();
    host.suspend(() => {
      this.clock.skip();
      this.resume();
    });
    host.signals.on('SIGTSTP', this.suspend);
  };

  /** The shell has reset the terminal meanwhile. Node passes a mode on only when it changes, so it is changed twice. */
  private readonly resume = (): void => {
    this.host.stdin.setRawMode?.(false);
    this.host.stdin.setRawMode?.(true);
    this.repaint();
  };
}
