import { sentIn } from '../../../core/typing/pasted.ts';

/** Tells a paste from typing, by the marks that a terminal puts around it. */

const START = '[200~';
const END = '[201~';
/** A terminal that has begun a paste and never ends it must not swallow the keys for good. */
const PATIENCE_MS = 1000;
/** A longer paste holds no chat, and goes on to the prompt's own limit as it comes. */
const MOST_BYTES = 1_000_000;

/** A pasted text presses no key but Enter. */
function asTyping(bytes: string): string {
  return bytes.replaceAll('\t', ' ').replace(/[^\r\n -~\x80-\xff]/g, '');
}

export class Paste {
  private readonly type: (bytes: string) => void;
  /** Undefined outside a paste. A character stands for a byte. */
  private bytes: string | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(type: (bytes: string) => void) {
    this.type = type;
  }

  /** Whether this sequence, which followed an Esc, belongs to a paste. */
  takesSequence(sequence: string): boolean {
    if (sequence === START) this.bytes ??= '';
    if (sequence === END) this.finish();
    return sequence === END || this.takesText('');
  }

  takesText(bytes: string): boolean {
    if (this.bytes === undefined) return false;
    this.bytes += bytes;
    if (this.bytes.length > MOST_BYTES) {
      this.type(asTyping(this.bytes));
      this.bytes = '';
    }
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.finish(), PATIENCE_MS).unref();
    return true;
  }

  /** Of a chat with a code or an invitation, only that is given. */
  private finish(): void {
    const { bytes = '' } = this;
    this.bytes = undefined;
    clearTimeout(this.timer);
    const sent = sentIn(Buffer.from(bytes, 'latin1').toString());
    if (sent === undefined) this.type(asTyping(bytes));
    else this.type(/[\r\n]/.test(bytes) ? `${sent}\r` : sent);
  }
}
