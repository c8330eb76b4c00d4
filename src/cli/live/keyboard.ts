/**
 * The one reader of a terminal. Keys wait in a queue until a question takes them, so that none is
 * lost between a menu and a prompt, and pasted lines each meet their own question.
 */
import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import type { Host } from '../host.ts';

export interface Keypress {
  readonly text: string | undefined;
  readonly key: Key;
}

/** How long the rest of an arrow key's sequence may take before its first byte counts as Esc. */
const ESCAPE_MS = 50;

export function isEnter({ key }: Keypress): boolean {
  return key.name === 'return' || key.name === 'enter';
}

export function isControl({ key }: Keypress, letter: string): boolean {
  return key.ctrl === true && key.name === letter;
}

export class Keyboard {
  private readonly host: Host;
  private queue: Keypress[] = [];
  private taken = 0;
  private ended = false;
  private lastName: string | undefined;
  private wake: () => void = () => {};

  constructor(host: Host) {
    this.host = host;
    const { stdin } = host;
    const end = (): void => {
      this.ended = true;
      this.wake();
    };
    // This function wants a whole readline interface, but reads only the timeout from it.
    emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
    stdin.on('end', end).on('error', end).setRawMode?.(true);
    stdin.on('keypress', (text: string | undefined, key: Key) => this.receive({ text, key })).resume();
  }

  /** Whether a whole typed answer is waiting already. */
  get holdsTypedLine(): boolean {
    return this.queue.slice(this.taken).findIndex(isEnter) > 0 && /^[\w ]$/.test(this.queue[this.taken].text ?? '');
  }

  /** The next key, which stays in the queue. Undefined once the terminal is gone. */
  async peek(): Promise<Keypress | undefined> {
    while (this.taken === this.queue.length && !this.ended) {
      [this.queue, this.taken] = [[], 0];
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    return this.queue[this.taken];
  }

  async take(): Promise<Keypress | undefined> {
    const press = await this.peek();
    if (press) this.taken++;
    return press;
  }

  /** Takes the ordinary characters that wait next. Readline redraws for each write, so a paste goes in whole. */
  takeCharacters(): string {
    let text = '';
    while (/^\P{Cc}$/u.test(this.queue[this.taken]?.text ?? '')) text += this.queue[this.taken++].text;
    return text;
  }

  suspend(): void {
    this.host.stdin.setRawMode?.(false);
    this.host.suspend();
    this.host.stdin.setRawMode?.(true);
  }

  close(): void {
    this.host.stdin.setRawMode?.(false);
    this.host.stdin.pause();
  }

  private receive(press: Keypress): void {
    if (isControl(press, 'c')) this.host.interrupt();
    const endsCrLf = press.key.name === 'enter' && this.lastName === 'return';
    this.lastName = press.key.name;
    if (endsCrLf) return;
    this.queue.push(press);
    this.wake();
  }
}
