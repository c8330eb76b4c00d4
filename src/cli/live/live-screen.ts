/** A screen that is redrawn in place. It holds what there is to show; frame.ts lays it out. */

import type { Result } from '../../core/result.ts';
import { InputEnded } from '../exit.ts';
import type { Look } from '../terminal/appearance.ts';
import { type Direction, type Exhibit, type LineRequest, type Scene, Screen } from '../terminal/screen.ts';
import { type Content, frameOf, type Note, USUAL_HEIGHT } from './frame.ts';
import { Keepsake } from './keepsake.ts';
import { isCharacter, isControl, isEnter, Keyboard, type Keypress } from './keyboard.ts';
import { LineEditor } from './line-editor.ts';
import { Pager } from './pager.ts';
import { Painter } from './painter.ts';

const DIRECTIONS: readonly string[] = ['up', 'down', 'left', 'right'] satisfies Direction[];

function headed(heading: (look: Look) => string[] = () => []): Scene {
  return { plain: heading, live: heading };
}

export class LiveScreen extends Screen {
  readonly isLive = true;
  private readonly painter = new Painter(this.host.stdout);
  private readonly editor = new LineEditor();
  private readonly onResize = (): void => this.refresh();
  /** Opened by the first question. A command that asks none only prints its keepsake. */
  private keyboard: Keyboard | undefined;
  private scene: Scene = headed();
  private result: string | undefined;
  /** What was said since the last answer. */
  private notes: Note[] = [];
  /** How many of them came before the result. */
  private earlierNotes = 0;
  private readonly pager = new Pager();
  private request: LineRequest | undefined;
  private progress: string[] = [];
  private kept = new Keepsake();
  /** A menu has come since. The keepsake stays until the next board replaces it. */
  private isKeptStale = false;
  private wasAsked = false;
  private isClosed = false;

  say(...lines: readonly string[]): void {
    const notes = lines
      .filter((text) => text !== '' || (!this.scene.isBoard && lines.length > 1))
      .map((text) => ({ text }));
    this.notes.push(...notes);
    if (!this.isKeptStale) this.kept.notes.push(...notes);
  }

  announce(line: string): void {
    [this.result, this.earlierNotes] = [line, this.notes.length];
    this.keepsake().result = line;
  }

  show(scene: Scene, ...news: readonly string[]): void {
    [this.scene, this.result] = [scene, undefined];
    Object.assign(this.keepsake(), { scene, result: undefined, notes: [] });
    this.say(...news);
  }

  walk(exhibits: readonly Exhibit[]): void {
    this.pager.open(exhibits);
  }

  offer(label: string, args: string): void {
    const text = `${label}: ${this.host.command} ${args}`;
    if (this.isClosed) this.print([text]);
    this.notes.push({ text, isUnbroken: true });
    this.keepsake().offers.set(label, text);
  }

  begin(heading?: (look: Look) => string[]): void {
    [this.scene, this.result, this.isKeptStale] = [headed(heading), undefined, true];
  }

  async readLine(request: LineRequest): Promise<Result<string> | undefined> {
    const keyboard = this.open();
    [this.request, this.wasAsked] = [request, true];
    this.editor.point(request.steering?.start ?? '');
    for (;;) {
      // Pasted keys are not painted one by one.
      if (!keyboard.hasKeys) this.refresh();
      const press = await keyboard.take();
      if (!press || (isControl(press, 'd') && !this.editor.isTyping)) throw new InputEnded();
      // A paste skips frames, and with them the count of pages.
      if (isEnter(press) && this.editor.line === '') this.refresh();
      if (this.pager.press(press, this.editor.line === '')) continue;
      const isLeaving = press.key.name === 'escape' && request.escapable;
      const atOnce = this.editor.line === '' && request.steering?.atOnce?.[press.key.name ?? ''];
      if (atOnce) this.editor.point(atOnce);
      if (isLeaving || atOnce || isEnter(press)) {
        [this.notes, this.earlierNotes, this.request] = [[], 0, undefined];
        this.pager.open();
        if (!this.isKeptStale) this.kept.notes = [];
        return isLeaving ? undefined : this.editor.submit();
      }
      this.edit(press, request, keyboard);
    }
  }

  override refresh(): void {
    if (!this.keyboard) return;
    const { look, request, editor } = this;
    const height = this.host.stdout.rows || USUAL_HEIGHT;
    const { exhibit, page } = this.pager;
    const walking = ['Enter next', 'Left back', 'Esc closes'];
    const asking = request && (request.steering?.keys ?? ['Enter goes on']);
    const isAsking = request && !exhibit;
    const content: Content = {
      scene: exhibit?.scene ?? this.scene,
      result: this.result,
      notes: exhibit?.lines.map((text) => ({ text })) ?? this.notes,
      earlierNotes: exhibit ? 0 : this.earlierNotes,
      page,
      prompt: isAsking ? request.prompt : '',
      line: isAsking ? editor.line : '',
      cursor: isAsking ? editor.cursor : 0,
      steering: isAsking ? request.steering : undefined,
      keys: exhibit ? walking : (asking ?? this.progress),
    };
    const frame = frameOf(content, look, height);
    this.pager.pages = frame.pages;
    this.painter.paint(frame, look.width, height);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.host.stdout.off('resize', this.onResize);
    this.painter.leave();
    this.keyboard?.close();
    this.keyboard = undefined;
    this.print(this.kept.lines(this.look, this.wasAsked));
  }

  protected showProgress(text: string | undefined, mayStop: boolean): boolean {
    this.progress = text ? [text, ...(mayStop ? ['Esc stops'] : [])] : [];
    if (!text) return false;
    const isStopped = this.open().takeEscape(mayStop);
    this.refresh();
    return isStopped;
  }

  /** Standard error would write into the frame, so it gets the line only where it cannot. */
  protected override complain(line: string): void {
    if (!this.keyboard || !this.host.stderr.isTTY) super.complain(line);
    this.notes.push({ text: line });
  }

  private open(): Keyboard {
    if (this.isClosed) throw new InputEnded();
    if (!this.keyboard) this.host.stdout.on('resize', this.onResize);
    this.keyboard ??= new Keyboard(this.host, () => this.suspend());
    return this.keyboard;
  }

  private suspend(): void {
    this.painter.leave();
    this.keyboard?.whileCooked(() => this.host.suspend());
    this.refresh();
  }

  private keepsake(): Keepsake {
    if (this.isKeptStale) this.kept = new Keepsake();
    this.isKeptStale = false;
    return this.kept;
  }

  private edit(press: Keypress, { steering, completions = [] }: LineRequest, keyboard: Keyboard): void {
    const { editor } = this;
    const { name = '' } = press.key;
    const movesInText = editor.isTyping && (name === 'left' || name === 'right');
    if (steering && DIRECTIONS.includes(name) && !movesInText) {
      editor.point(steering.move(editor.line, name as Direction, this.look));
    } else if (name === 'escape') {
      editor.point('');
      if (this.pager.pages > 1) this.notes = [];
    } else if (name === 'tab') {
      const matches = editor.complete(completions);
      if (matches.length > 1) [this.notes, this.pager.page] = [[{ text: matches.join(', ') }], 0];
    } else if (isCharacter(press)) editor.type(press.text + keyboard.takeCharacters());
    else editor.edit(press);
  }
}
