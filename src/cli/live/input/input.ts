/**
 * The one reader of a terminal. Keys and mouse reports wait in a queue until a question takes them,
 * so that none is lost between a menu and a prompt, and pasted lines each meet their own question.
 */

import { emitKeypressEvents, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import type { Host, InputStream } from '../../host.ts';
import { type Input, isCharacter, namedKey } from '../model/events.ts';
import { Mouse } from './mouse.ts';
import { Paste } from './paste.ts';

const ESC = '\x1b';
/** Over a slow link, the rest of an arrow's sequence may take this long to follow its Esc. */
const ESCAPE_MS = 300;
/**
 * These three follow an Esc. `[M` starts a mouse report in the old form, `[[` starts a key of the Linux console,
 * and `$` ends a shifted key of rxvt.
 */
const SEQUENCE = /^(?:\[\d+\$|\[M.{3}|\[<[-\d;]*[Mm]|\[\[.|\[[0-?]*[ -/]*[@-~]|O\d*[A-Za-z])/s;
const UNFINISHED = /^(?!\[\d+\$)(?:\[M.{0,2}|\[<[-\d;]*|\[\[|\[[0-?]*[ -/]*|O\d*)?$/s;
const WORD_KEY = /^[bfd\x7f]$/;
/** In application mode, the keypad sends `O` and then its character plus 64. */
const KEYPAD = /^O[Mj-y]$/;

export class InputQueue {
  private readonly stdin: InputStream;
  /** By their letter, the control keys that act at once and never wait their turn. */
  private readonly urgent: Readonly<Record<string, () => void>>;
  /** Readline names the keys that are written to it. It knows no mouse, and would not wait long enough for an arrow. */
  private readonly namer = new PassThrough();
  private readonly mouse: Mouse;
  private readonly paste = new Paste((bytes) => this.namePasted(bytes));
  private isPasting = false;
  private queue: Input[] = [];
  private taken = 0;
  private hasEnded = false;
  private unfinished = '';
  private timer: NodeJS.Timeout | undefined;
  private lastName: string | undefined;
  private wake: () => void = () => {};

  constructor({ stdin, ticks }: Host, urgent: Readonly<Record<string, () => void>>) {
    this.stdin = stdin;
    this.mouse = new Mouse(ticks, (report) => this.push(report));
    this.urgent = urgent;

    emitKeypressEvents(this.namer);
    this.namer.on('keypress', (text: string | undefined, key: Key) => this.receiveKey(text ?? '', key));
    stdin.setRawMode?.(true);
    stdin.on('end', this.end).on('error', this.end).on('data', this.receiveBytes).resume();
    this.hasEnded = stdin.readableEnded;
  }

  get isEmpty(): boolean {
    return this.taken === this.queue.length;
  }

  /** Waits for a key or the end of the input. Gives false if something else comes first. */
  async waitForAny(other: Promise<unknown> | undefined): Promise<boolean> {
    if (!this.isEmpty || this.hasEnded) return true;
    this.queue = [];
    this.taken = 0;
    return new Promise((resolve) => {
      this.wake = () => resolve(true);
      other?.then(() => resolve(false));
    });
  }

  /** Undefined once the terminal is gone. */
  take(): Input | undefined {
    return this.isEmpty ? undefined : this.queue[this.taken++];
  }

  /** What was taken last is meant for the next question. */
  putBack(): void {
    this.taken--;
  }

  /** Takes an Esc that waits. Other keys stay for the next question. */
  takeEscape(): boolean {
    const isEscape = (input: Input): boolean => input.kind === 'key' && input.name === 'escape';
    const at = this.queue.findIndex((input, index) => index >= this.taken && isEscape(input));
    if (at >= 0) this.queue.splice(at, 1);
    return at >= 0;
  }

  /** After a line that was refused, the rest of its paste is most likely no moves either. */
  dropPaste(): void {
    for (let next = this.queue[this.taken]; next?.kind === 'key' && next.isPasted; next = this.queue[this.taken])
      this.taken++;
  }

  dropMouse(): void {
    this.queue = this.queue.slice(this.taken).filter(({ kind }) => kind === 'key');
    this.taken = 0;
  }

  /** Takes the ordinary characters that wait next. Each edit costs the whole line, so a paste goes in whole. */
  takeCharacters(): string {
    let text = '';
    for (let next = this.queue[this.taken]; next && isCharacter(next); next = this.queue[this.taken]) {
      text += next.text;
      this.taken++;
    }
    return text;
  }

  /** Gives the text that has been typed ahead. */
  close(): string {
    clearTimeout(this.timer);
    this.stdin.setRawMode?.(false);
    this.stdin.off('data', this.receiveBytes).off('end', this.end).pause();
    const keys = this.queue.slice(this.taken).filter((input) => input.kind === 'key');
    return keys.map(({ name, text }) => (name === 'return' ? '\r' : text.replace(/\p{Cc}/gu, ''))).join('');
  }

  private readonly end = (): void => {
    this.hasEnded = true;
    this.wake();
  };

  /** A character stands for a byte until a key is named, because the old mouse reports are not UTF-8. */
  private readonly receiveBytes = (bytes: Buffer): void => this.receive(bytes.toString('latin1'));

  private receive(chunk: string): void {
    clearTimeout(this.timer);
    const [plain, ...escaped] = (this.unfinished + chunk).split(ESC);
    this.unfinished = '';
    this.receiveText(plain);
    for (const [index, part] of escaped.entries()) {
      if (index === escaped.length - 1 && UNFINISHED.test(part)) this.waitForRest(part);
      else if (chunk === ESC + part && WORD_KEY.test(part)) this.receiveText(chunk);
      else this.receiveEscaped(part);
    }
  }

  private waitForRest(part: string): void {
    this.unfinished = ESC + part;
    this.timer = setTimeout(() => {
      this.unfinished = '';
      if (part === '') this.push(namedKey('escape'));
    }, ESCAPE_MS);
  }

  /** `part` is all from one Esc to the next. */
  private receiveEscaped(part: string): void {
    const sequence = SEQUENCE.exec(part)?.[0] ?? '';
    if (!this.paste.takesSequence(sequence)) this.receiveSequence(sequence);
    this.receiveText(part.slice(sequence.length));
  }

  private receiveSequence(sequence: string): void {
    if (sequence === '') this.push(namedKey('escape'));
    else if (KEYPAD.test(sequence)) this.name(String.fromCharCode(sequence.charCodeAt(1) - 64));
    else if (!this.mouse.takes(sequence)) this.name(ESC + sequence);
  }

  private receiveText(bytes: string): void {
    if (!this.paste.takesText(bytes)) this.name(bytes);
  }

  private namePasted(bytes: string): void {
    this.isPasting = true;
    this.name(bytes);
    this.isPasting = false;
  }

  private name(bytes: string): void {
    this.namer.emit('data', Buffer.from(bytes, 'latin1'));
  }

  private receiveKey(text: string, key: Key): void {
    const { name = '' } = key;
    const endsCrLf = name === 'enter' && this.lastName === 'return';
    this.lastName = name;
    this.mouse.noteKey();
    if (key.ctrl && Object.hasOwn(this.urgent, name)) this.urgent[name]();
    else if (name === 'enter' && !endsCrLf) this.push(namedKey('return'));
    else if (!endsCrLf) this.push({ kind: 'key', name, text, key });
  }

  private push(input: Input): void {
    this.queue.push(this.isPasting && input.kind === 'key' ? { ...input, isPasted: true } : input);
    this.wake();
  }
}
