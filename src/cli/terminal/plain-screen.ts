/** A transcript that scrolls, for programs, screen readers and terminals that cannot redraw. Lines are never wrapped. */

import type { Result } from '../../core/result.ts';
import { InputEnded } from '../exit.ts';
import { linesOf } from './lines.ts';
import { type Exhibit, type LineRequest, type Scene, Screen } from './screen.ts';

const CLEAR_LINE = '\r\x1b[K';

export class PlainScreen extends Screen {
  readonly isLive = false;
  /** Opened by the first question, so a command that asks none leaves the input alone. */
  private lines: AsyncGenerator<Result<string>, void> | undefined;
  private isAsking = false;
  private progress: string | undefined;

  say(...lines: readonly string[]): void {
    this.showProgress(undefined);
    this.print(lines);
  }

  announce(line: string): void {
    this.say(this.look.paint.bold(line));
  }

  show(scene: Scene, ...news: readonly string[]): void {
    this.say('', ...news, ...scene.plain(this.look));
  }

  walk(exhibits: readonly Exhibit[]): void {
    for (const { scene, lines } of exhibits) this.say('', ...scene.plain(this.look), ...lines);
  }

  offer(label: string, args: string): void {
    this.say(`${label}: ${this.host.command} ${args}`);
  }

  begin(): void {}

  async readLine({ prompt }: LineRequest): Promise<Result<string>> {
    const { stdin, stdout } = this.host;
    this.lines ??= linesOf(stdin);
    stdout.write(prompt);
    this.isAsking = true;
    const line = await this.lines.next();
    this.isAsking = false;
    const enterWasEchoed = stdin.isTTY && stdout.isTTY && !line.done;
    if (!enterWasEchoed) stdout.write('\n');
    if (line.done) throw new InputEnded();
    return line.value;
  }

  close(): void {
    this.showProgress(undefined);
    if (this.isAsking) this.host.stdout.write('\n');
    this.isAsking = false;
    if (this.lines) this.host.stdin.destroy();
  }

  /** On standard error, which keeps it out of what a program reads. */
  protected showProgress(text: string | undefined): boolean {
    const { stderr, env } = this.host;
    if (stderr.isTTY && env.TERM !== 'dumb' && text !== this.progress) stderr.write(CLEAR_LINE + (text ?? ''));
    this.progress = text;
    return false;
  }
}
