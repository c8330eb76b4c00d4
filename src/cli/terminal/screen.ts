import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Chalk, type ChalkInstance } from 'chalk';
import type { Host } from '../host.ts';
import type { Appearance } from './appearance.ts';

/** All that a drawing depends on, besides the game. */
export interface Look extends Appearance {
  readonly paint: ChalkInstance;
  readonly width: number;
}

const USUAL_WIDTH = 80;

/** Breaks at spaces. A line that is indented, or has a column before a wide gap, keeps that margin. */
export function wrap(line: string, width: number): string[] {
  if (line.length <= width) return [line];
  const hanging = /^ *(?:\S.*? {2,})?/.exec(line)?.[0] ?? '';
  const head = hanging.length <= width / 2 ? hanging : '';
  const [first, ...words] = line.slice(head.length).split(' ');
  const lines = [head + first];
  for (const word of words) {
    if (lines[lines.length - 1].length + 1 + word.length <= width) lines[lines.length - 1] += ` ${word}`;
    else lines.push(' '.repeat(head.length) + word);
  }
  return lines;
}

export class Screen {
  private readonly host: Host;
  private readonly appearance: Appearance;
  private readonly paint: ChalkInstance;
  private readonly warnings = new Set<string>();

  constructor(host: Host, appearance: Appearance) {
    this.host = host;
    this.appearance = appearance;
    this.paint = new Chalk({ level: appearance.color ? 2 : 0 });
  }

  /** Read anew each time, because a window can be resized. */
  get look(): Look {
    return { ...this.appearance, paint: this.paint, width: this.host.stdout.columns || USUAL_WIDTH };
  }

  /** Prose, wrapped on a terminal. Pipes get whole lines, for scripts to search. */
  say(...lines: readonly string[]): void {
    this.draw(this.fitted(lines));
  }

  /** A command to copy. It is never broken over lines, so that it pastes. */
  offer(label: string, args: string): void {
    this.draw([`${label}: ${this.host.command} ${args}`]);
  }

  announce(line: string): void {
    this.draw(this.fitted([line]).map((part) => this.paint.bold(part)));
  }

  /** Lines exactly as given. */
  draw(lines: readonly string[]): void {
    this.write(lines.map((line) => `${line}\n`).join(''));
  }

  write(text: string): void {
    this.host.stdout.write(text);
  }

  warn(message: string): void {
    this.complain(`Warning: ${message}.`);
  }

  warnOnce(message: string): void {
    if (!this.warnings.has(message)) this.warn(message);
    this.warnings.add(message);
  }

  error(message: string): void {
    this.complain(`Error: ${message}.`);
  }

  /** Lets output drain and signals arrive. Every loop that input or a search can keep busy calls this. */
  async letEventsIn(): Promise<void> {
    await setImmediate();
    if (this.host.stdout.writableNeedDrain) await once(this.host.stdout, 'drain');
  }

  private complain(line: string): void {
    this.host.stderr.write(`${(this.host.stderr.isTTY ? this.fitted([line]) : [line]).join('\n')}\n`);
  }

  private fitted(lines: readonly string[]): readonly string[] {
    return this.appearance.terminal ? lines.flatMap((line) => wrap(line, this.look.width)) : lines;
  }
}
