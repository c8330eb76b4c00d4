/** Plain play: a transcript that scrolls, for programs, screen readers and terminals that cannot redraw. */

import type { BoardView } from '../../app/board-view.ts';
import { AnswerReader } from '../../app/ui/pastes.ts';
import { type Answer, CLOSED, type Question, refused } from '../../app/ui/questions.ts';
import type { Card, View } from '../../app/ui/views.ts';
import { ok, type Result } from '../../core/result.ts';
import { tidy } from '../../core/text.ts';
import { reportLines } from '../report.ts';
import { Terminal } from '../terminal.ts';
import { drawPlainBoard } from './boards.ts';
import { LINE_WITHOUT_END, linesOf } from './lines.ts';

const CLEAR_LINE = '\r\x1b[K';

/** There is no line once the input has ended. */
function replyTo<T>(reader: AnswerReader, question: Question<T>, line: Result<string> | undefined): Result<Answer<T>> {
  if (!line) return ok(CLOSED);
  if (line === LINE_WITHOUT_END) return ok(refused(LINE_WITHOUT_END.error));
  return line.ok ? reader.read(question, tidy(line.value)) : line;
}

export class Transcript extends Terminal {
  /** Opened by the first question, so a command that asks none leaves the input alone. */
  private lines: AsyncGenerator<Result<string>, undefined> | undefined;
  /** It outlasts a question that is withdrawn. */
  private nextLine: Promise<IteratorResult<Result<string>, undefined>> | undefined;
  /** A menu that comes again after a wrong answer is not listed again. */
  private unanswered: Question<unknown> | undefined;
  private readonly reader = new AnswerReader(false);
  private isAtPrompt = false;
  private progress: string | undefined;

  show(given: View<BoardView>): void {
    const view = given.kind === 'narration' ? given.view : given;
    this.showProgress(undefined);
    this.endPrompt();
    if (view.kind === 'trouble') this.host.stderr.write(`${view.line}\n`);
    else this.print(this.linesOf(view));
  }

  async ask<T>(question: Question<T>, spoken?: Promise<unknown>): Promise<Result<Answer<T>> | undefined> {
    const { waitsFor } = question;
    // A program's step is due soon, and the next line is meant for the question after it.
    if (waitsFor === 'program') return void (await spoken);
    if (question.kind === 'menu' && question !== this.unanswered) {
      this.print(question.items.map(({ label, names }, index) => `  ${index + 1}. ${label} [${names[0]}]`));
    }
    await this.yieldToInput();
    const { stdin, stdout } = this.host;
    stdout.write(`${question.prompt.trimEnd()} `);
    this.isAtPrompt = true;
    this.lines ??= linesOf(stdin);
    this.nextLine ??= this.lines.next();
    const line = await Promise.race([this.nextLine, ...(spoken ? [spoken.then(() => undefined)] : [])]);
    const enterWasEchoed = stdin.isTTY && stdout.isTTY && line && !line.done;
    if (enterWasEchoed) this.isAtPrompt = false;
    this.endPrompt();
    if (!line) return undefined;
    const reply = replyTo(this.reader, question, line.value);
    // A pipe's moves, and its end, wait for their turn.
    if (waitsFor && !stdin.isTTY && (line.done || !reply.ok)) return void (await spoken);
    this.nextLine = undefined;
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

  private linesOf(view: Exclude<View<BoardView>, { kind: 'trouble' }>): readonly string[] {
    const { display } = this;
    switch (view.kind) {
      case 'page':
      case 'narration':
      case 'bell':
      case 'copy':
      case 'board-again':
      case 'board-update':
        return [];
      case 'board':
        return ['', ...view.news, ...drawPlainBoard(view.board, display)];
      case 'cards':
        return view.cards.flatMap((card) => this.linesOfCard(card));
      case 'report':
        return reportLines(view.parts, display);
      case 'notes':
      case 'remarks':
        return view.lines;
      case 'refusal':
        return [view.line];
      case 'result':
        return [display.paint.bold(view.result.line)];
      case 'command':
        return [`${view.label}: ${this.commandLine(view.args)}`];
    }
  }

  private linesOfCard({ board, lines }: Card<BoardView>): readonly string[] {
    return board ? ['', ...drawPlainBoard(board, this.display), ...lines] : lines;
  }

  private endPrompt(): void {
    if (this.isAtPrompt) this.host.stdout.write('\n');
    this.isAtPrompt = false;
  }
}
