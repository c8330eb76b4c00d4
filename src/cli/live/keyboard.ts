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

export function isCharacter({ text = '' }: Keypress): boolean {
  return /^\P{Cc}$/u.test(text);
}

export class Keyboard {
  private readonly host: Host;
  private readonly onSuspend: () => void;
  private queue: Keypress[] = [];
  private taken = 0;
  private ended = false;
  private lastName: string | undefined;
  private wake: () => void = () => {};

  constructor(host: Host, onSuspend: () => void) {
    this.onSuspend = onSuspend;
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

  get hasKeys(): boolean {
    return this.taken < this.queue.length;
  }

  /** Undefined once the terminal is gone. */
  async take(): Promise<Keypress | undefined> {
    while (!this.hasKeys && !this.ended) {
      [this.queue, this.taken] = [[], 0];
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    return this.hasKeys ? this.queue[this.taken++] : undefined;
  }

  /** Takes an Esc that waits, if one is wanted. Other keys stay for the next question. */
  takeEscape(isWanted: boolean): boolean {
    const at = isWanted ? this.queue.findIndex(({ key }, index) => index >= this.taken && key.name === 'escape') : -1;
    if (at >= 0) this.queue.splice(at, 1);
    return at >= 0;
  }

  /** Takes the ordinary characters that wait next. Each write costs the whole line, so a paste goes in whole. */
  takeCharacters(): string {
    let text = '';
    while (this.hasKeys && isCharacter(this.queue[this.taken])) text += this.queue[this.taken++].text;
    return text;
  }

  whileCooked(action: () => void): void {
    this.host.stdin.setRawMode?.(false);
    action();
    this.host.stdin.setRawMode?.(true);
  }

  close(): void {
    this.host.stdin.setRawMode?.(false);
    this.host.stdin.pause();
  }

  private receive(press: Keypress): void {
    if (isControl(press, 'c')) return void this.host.interrupt();
    if (isControl(press, 'z')) return void this.onSuspend();
    const endsCrLf = press.key.name === 'enter' && this.lastName === 'return';
    this.lastName = press.key.name;
    if (endsCrLf) return;
    this.queue.push(press);
    this.wake();
  }
}
