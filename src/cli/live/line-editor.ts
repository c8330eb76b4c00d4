/** The line at the prompt. Readline edits it and keeps its history, but draws nothing. */
import { createInterface, type Interface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { ok, type Result } from '../../core/result.ts';
import { LINE_TOO_LONG, LONGEST_LINE } from '../terminal/lines.ts';
import type { Keypress } from './keyboard.ts';

const CLEAR: readonly Keypress['key'][] = [
  { ctrl: true, name: 'e' },
  { ctrl: true, name: 'u' },
];

export class LineEditor {
  private readonly readline: Interface = createInterface({
    input: new PassThrough(),
    terminal: true,
    historySize: 100,
  });
  /** What the arrows have chosen. It stands at the prompt while nothing is typed. */
  private pointed = '';

  get isTyping(): boolean {
    return this.readline.line !== '';
  }

  get line(): string {
    return this.readline.line || this.pointed;
  }

  get cursor(): number {
    return this.isTyping ? this.readline.cursor : this.pointed.length;
  }

  point(answer: string): void {
    for (const key of CLEAR) this.readline.write(null, key);
    this.pointed = answer;
  }

  /** Typing replaces what the arrows chose, unless it starts with a space, which adds to it. */
  type(text: string): void {
    if (this.readline.line.length <= LONGEST_LINE)
      this.readline.write((text.startsWith(' ') ? this.pointed : '') + text);
    this.pointed = '';
  }

  edit({ key }: Keypress): void {
    this.pointed = '';
    this.readline.write(null, key);
  }

  /** Completes as far as the candidates agree, and gives them. */
  complete(completions: readonly string[]): string[] {
    const typed = this.readline.line.toLowerCase();
    const matches = completions.filter((whole) => whole.toLowerCase().startsWith(typed));
    let common = matches[0] ?? '';
    while (!matches.every((match) => match.startsWith(common))) common = common.slice(0, -1);
    if (common.length >= typed.length && common !== '') {
      this.point('');
      this.type(common);
    }
    return matches;
  }

  submit(): Result<string> {
    const { line } = this;
    if (!this.isTyping) this.type(line);
    this.readline.write(null, { name: 'return' });
    return line.length <= LONGEST_LINE ? ok(line) : LINE_TOO_LONG;
  }
}
