/** Reads lines that a person types. Plain play sends the terminal no codes, so it knows a paste by its speed. */

import { StringDecoder } from 'node:string_decoder';
import { ok, type Result } from '../../core/result.ts';
import { sentIn } from '../../core/typing/pasted.ts';
import { quietly } from '../../storage/causes.ts';
import type { Host } from '../host.ts';
import { LINE_TOO_LONG, type LineSource, LONGEST_LINE, unbroken } from './lines.ts';

/** A longer paste holds no chat. */
const LONGEST_PASTE = 1_000_000;
/** A terminal marks a paste if some program has left that switched on. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they start with Esc
const PASTE_MARKS = /\x1b\[20[01]~/g;
const CTRL_C = '\x03';
/** Ctrl-D, as it arrives if the terminal's mode has changed since it was pressed. */
const END_OF_INPUT = ['\0', '\x04'];

export class Keyboard implements LineSource {
  private readonly host: Host;
  private readonly decoder = new StringDecoder();
  /** The lines of each paste, where a typed line is a paste of one. */
  private pastes: string[][] = [];
  private arriving = '';
  /** The start of the next line. */
  private unfinished = '';
  private hasEnded = false;
  private timer: NodeJS.Timeout | undefined;
  private wake: () => void = () => {};

  constructor(host: Host) {
    this.host = host;
    host.stdin.on('data', this.receive).on('end', this.end).on('error', this.end).resume();
    this.hasEnded = host.stdin.readableEnded;
  }

  async next(): Promise<Result<string> | undefined> {
    for (;;) {
      while (this.pastes[0]?.length === 0) this.pastes.shift();
      const line = this.pastes[0]?.shift();
      if (line !== undefined) return Buffer.byteLength(line) > LONGEST_LINE ? LINE_TOO_LONG : ok(line);
      if (this.hasEnded) return undefined;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
  }

  dropPaste(): void {
    if (this.pastes.length === 1) this.unfinished = '';
    this.pastes.shift();
  }

  close(): string {
    this.finish();
    this.host.stdin.off('data', this.receive).off('end', this.end).pause();
    return [...this.pastes.flat(), this.unfinished].join('\r');
  }

  private readonly receive = (chunk: Buffer): void => {
    if (!this.timer) this.takeUnfinishedLine(true);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.finish(), this.host.pasteGapMs);
    this.arriving += this.decoder.write(chunk);
    if (this.arriving.length > LONGEST_PASTE) this.finish();
  };

  private readonly end = (): void => {
    this.arriving += END_OF_INPUT[0];
    this.finish();
  };

  /** The terminal keeps the last line of a paste to itself until Enter, but not in raw mode. */
  private takeUnfinishedLine(isTaken: boolean): void {
    if (process.platform !== 'win32') quietly(() => this.host.stdin.setRawMode?.(isTaken));
  }

  private finish(): void {
    if (this.timer) this.takeUnfinishedLine(false);
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.arriving.includes(CTRL_C)) this.host.interrupt();
    const isLast = END_OF_INPUT.includes(this.arriving.slice(-1));
    const text =
      this.unfinished + unbroken(isLast ? this.arriving.slice(0, -1) : this.arriving).replace(PASTE_MARKS, '');
    const lines = text.split(/\r\n?|\n/);
    // Of a chat with a code or an invitation, only that is given.
    const sent = lines.filter(Boolean).length > 1 ? sentIn(text) : undefined;
    const rest = lines.pop() ?? '';
    this.pastes.push(sent === undefined ? [...lines, ...(isLast && rest ? [rest] : [])] : [sent]);
    this.unfinished = sent === undefined && !isLast ? rest.slice(0, LONGEST_LINE + 1) : '';
    this.arriving = '';
    this.hasEnded ||= isLast;
    this.wake();
  }
}
