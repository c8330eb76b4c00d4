/** Plain play: a transcript that scrolls, for programs, screen readers and terminals that cannot redraw. */
import { type Answer, CLOSED, refused } from '../../app/answers.ts';
import type { Board } from '../../app/board.ts';
import type { Question } from '../../app/questions.ts';
import type { Exhibit, View } from '../../app/views.ts';
import { ok, type Result } from '../../core/result.ts';
import { tidy } from '../../core/text.ts';
import { drawReport } from '../report.ts';
import { Terminal } from '../terminal.ts';
import { wrap } from '../text-layout.ts';
import { drawPlainBoard } from './boards.ts';
import { LINE_WITHOUT_END, linesOf } from './lines.ts';

const CLEAR_LINE = '\r\x1b[K';

function isQuestion<T>(fixed: Question<T> | Answer<T>): fixed is Question<T> {
  return fixed.kind === 'menu' || fixed.kind === 'text' || fixed.kind === 'move';
}

export class Transcript extends Terminal {
  /** Opened by the first question, so a command that asks none leaves the input alone. */
  private lines: AsyncGenerator<Result<string>, void> | undefined;
  /** A menu that comes again after a wrong answer is not listed again. */
  private unanswered: Question<unknown> | undefined;
  private isAtPrompt = false;
  private progress: string | undefined;

  show(view: View<Board>): void {
    this.showProgress(undefined);
    this.endPrompt();
    if (view.kind === 'trouble') this.host.stderr.write(`${view.line}\n`);
    else this.print(this.linesOf(view));
  }

  async ask<T>(offered: Question<T>): Promise<Result<Answer<T>>> {
    const question = (offered.kind === 'menu' && offered.fixed) || offered;
    if (!isQuestion(question)) return ok(question);
    if (question.kind === 'menu' && question !== this.unanswered) {
      this.print(question.items.map(({ label, names }, index) => `  ${index + 1}. ${label} [${names[0]}]`));
    }
    const line = await this.readLine(`${question.prompt.trimEnd()} `);
    if (!line) return ok(CLOSED);
    if (line === LINE_WITHOUT_END) return ok(refused(LINE_WITHOUT_END.error));
    const reply = line.ok ? question.read(tidy(line.value)) : line;
    this.unanswered = reply.ok ? undefined : question;
    return reply;
  }

  whenIdle(): void {}

  close(): void {
    this.showProgress(undefined);
    this.endPrompt();
    if (this.lines) this.host.stdin.destroy();
  }

  /** On standard error, which keeps it out of what a program reads. */
  protected showProgress(text: string | undefined): void {
    const { stderr, env } = this.host;
    if (stderr.isTTY && env.TERM !== 'dumb' && text !== this.progress) stderr.write(CLEAR_LINE + (text ?? ''));
    this.progress = text;
  }

  private linesOf(view: Exclude<View<Board>, { kind: 'trouble' }>): readonly string[] {
    const { look } = this;
    switch (view.kind) {
      case 'page':
      case 'board-again':
        return [];
      case 'board':
      case 'recap':
        return ['', ...view.news, ...drawPlainBoard(view.board, look)];
      case 'exhibits':
        return view.exhibits.flatMap((exhibit) => this.linesOfExhibit(exhibit));
      case 'report':
        return drawReport(view.parts, look).flatMap((line) => (look.isTerminal ? wrap(line, look.width) : line));
      case 'notes':
      case 'narration':
        return view.lines;
      case 'result':
        return [look.paint.bold(view.result.line)];
      case 'command':
        return [this.commandLine(view.label, view.args)];
    }
  }

  private linesOfExhibit({ board, lines }: Exhibit<Board>): readonly string[] {
    return board ? ['', ...drawPlainBoard(board, this.look), ...lines] : lines;
  }

  /** Undefined once the input has ended. */
  private async readLine(prompt: string): Promise<Result<string> | undefined> {
    const { stdin, stdout } = this.host;
    await this.breathe();
    this.lines ??= linesOf(stdin);
    stdout.write(prompt);
    this.isAtPrompt = true;
    const line = await this.lines.next();
    const enterWasEchoed = stdin.isTTY && stdout.isTTY && !line.done;
    if (enterWasEchoed) this.isAtPrompt = false;
    this.endPrompt();
    return line.done ? undefined : line.value;
  }

  private endPrompt(): void {
    if (this.isAtPrompt) this.host.stdout.write('\n');
    this.isAtPrompt = false;
  }
}
