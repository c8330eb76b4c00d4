import type { Result } from '../../core/result.ts';
import { InputEnded } from '../exit.ts';
import type { InputStream } from '../host.ts';
import type { Input, LineRequest, MenuAnswer } from './input.ts';
import { linesOf } from './lines.ts';
import type { Screen } from './screen.ts';

/** Whole lines from a pipe, a file or a terminal that cannot redraw. */
export class PipedInput implements Input {
  private readonly stream: InputStream;
  private readonly screen: Screen;
  private readonly lines: AsyncGenerator<Result<string>, void>;
  private isAsking = false;

  constructor(stream: InputStream, screen: Screen) {
    this.stream = stream;
    this.screen = screen;
    this.lines = linesOf(stream);
  }

  async readLine({ prompt }: LineRequest): Promise<Result<string>> {
    this.screen.write(prompt);
    this.isAsking = true;
    const line = await this.lines.next();
    this.isAsking = false;
    const enterWasEchoed = this.stream.isTTY && this.screen.look.terminal && !line.done;
    if (!enterWasEchoed) this.screen.write('\n');
    if (line.done) throw new InputEnded();
    return line.value;
  }

  async pickFromMenu(): Promise<MenuAnswer> {
    return 'typed';
  }

  close(): void {
    if (this.isAsking) this.screen.write('\n');
    this.stream.destroy();
  }
}
