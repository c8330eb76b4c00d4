/** A line that is being typed, at any question. Readline edits it, and keeps the earlier lines for Ctrl-P. */

import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { ok, type Result } from '../../../core/result.ts';
import { LINE_TOO_LONG, LONGEST_LINE, unbroken } from '../../plain/lines.ts';
import type { Keypress } from '../model/events.ts';
import type { Draft } from '../model/state.ts';

export class LineEditor {
  private readonly readline = createInterface({ input: new PassThrough(), terminal: true, historySize: 100 });

  get view(): Draft {
    return { typed: this.readline.line, cursor: this.readline.cursor };
  }

  /** A key that is no character. */
  edit({ key }: Keypress): void {
    this.readline.write(null, key);
  }

  type(text: string): void {
    if (this.readline.line.length <= LONGEST_LINE) this.readline.write(unbroken(text));
  }

  clear(): void {
    this.readline.write(null, { ctrl: true, name: 'e' });
    this.readline.write(null, { ctrl: true, name: 'u' });
  }

  select(_index: number): void {}

  /** Ends the question. Without a line, the answer is what stands in the editor. */
  submit(line: string = this.readline.line): Result<string> {
    if (line !== this.readline.line) {
      this.clear();
      this.type(line);
    }
    this.readline.write(null, { name: 'return' });
    return line.length <= LONGEST_LINE ? ok(line) : LINE_TOO_LONG;
  }
}
