/** Plain play: a transcript that scrolls, for programs, screen readers and terminals that cannot redraw. */

import type { BoardView } from '../../app/board-view.ts';
import { type Answer, CLOSED, refused } from '../../app/ui/answers.ts';
import { AnswerReader } from '../../app/ui/pastes.ts';
import type { Question } from '../../app/ui/questions.ts';
import type { Card, Page, View } from '../../app/ui/views.ts';
import { ok, type Result } from '../../core/result.ts';
import type { Display } from '../display.ts';
import { forLocale } from '../locale.ts';
import { reportLines } from '../report.ts';
import { Terminal } from '../terminal.ts';
import { wrap } from '../text-layout.ts';
import { drawPlainBoard } from './boards.ts';
import { LINE_WITHOUT_END, linesOf } from './lines.ts';
import { menuLines } from './menu.ts';

const CLEAR_LINE = '\r\x1b[K';

function pageLines(title: string, { lines, aside = [], below = [] }: Page<BoardView>, display: Display): string[] {
  const all = [...lines, ...reportLines([...aside, ...below], display)];
  return all.length > 0 ? ['', title, ...all] : [];
}

async function withdrawnAfter(spoken: Promise<unknown> | undefined): Promise<undefined> {
  await spoken;
}

/** There is no line once the input has ended. */
function replyTo<T>(reader: AnswerReader, question: Question<T>, line: Result<string> | undefined): Result<Answer<T>> {
  if (!line) return ok(CLOSED);
  if (line === LINE_WITHOUT_END) return ok(refused(LINE_WITHOUT_END.error));
  return line.ok ? reader.read(question, line.value) : line;
}

export class Transcript extends Terminal {
  readonly redraws = false;
  readonly hasMouse = false;
  /** Opened by the first question, so a command that asks none leaves the input alone. */
  private lines: AsyncGenerator<Result<string>, undefined> | undefined;
  /** It outlasts a question that is withdrawn. */
  private nextLine: Promise<IteratorResult<Result<string>, undefined>> | undefined;
  /** A menu that comes again after a wrong answer is not listed again. */
  private unanswered: Question<unknown> | undefined;
  private readonly reader = new AnswerReader();
  private readonly tipsGiven = new Set<string>();
  /** A page without lines is worth its title only if a menu follows. */
  private title: string | undefined;
  private isAtPrompt = false;
  private progress: string | undefined;

  show(given: View<BoardView>): void {
    const view = forLocale(given.kind === 'narration' ? given.view : given, this.host.env);
    this.showProgress(undefined);
    this.endPrompt();
    if (view.kind === 'trouble') {
      this.host.stderr.write(`${view.line}\n`);
      return;
    }
    const lines = this.linesOf(view);
    if (lines.length > 0) this.title = undefined;
    this.print(lines);
  }

  async ask<T>(question: Question<T>, spoken?: Promise<unknown>): Promise<Result<Answer<T>> | undefined> {
    const { waitsFor } = question;
    // A program's step is due soon, and the next line is meant for the question after it.
    if (waitsFor === 'program') return withdrawnAfter(spoken);
    if (question.kind === 'menu' && question !== this.unanswered) {
      this.print(this.wrapped([...(this.title ? ['', this.title] : []), ...menuLines(question)]));
    }
    this.title = undefined;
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
    if (waitsFor && !stdin.isTTY && (line.done || !reply.ok)) return withdrawnAfter(spoken);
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
        this.title = view.fact ? `${view.title}: ${view.fact}` : view.title;
        return this.wrapped(pageLines(this.title, view, display));
      case 'tip':
        if (this.tipsGiven.has(view.line)) return [];
        this.tipsGiven.add(view.line);
        return this.wrapped([view.line]);
      case 'narration':
      case 'bell':
      case 'copy':
      case 'board-again':
      case 'board-update':
        return [];
      case 'board':
        return ['', ...this.wrapped(view.news), ...this.linesOfBoard(view.board)];
      case 'cards':
        return view.cards.flatMap((card, index) => this.linesOfCard(card, view.cards[index - 1]));
      case 'report':
        return this.wrapped(reportLines(view.parts, display));
      case 'notes':
      case 'remarks':
        return this.wrapped(view.lines);
      case 'refusal':
        return this.wrapped([view.line]);
      case 'result':
        return this.wrapped([view.result.line]).map((line) => display.paint.bold(line));
      case 'command':
        return [`${view.label}: ${this.commandLine(view)}`];
    }
  }

  /** Several texts under one board need it only once. */
  private linesOfCard({ board, lines }: Card<BoardView>, before: Card<BoardView> | undefined): readonly string[] {
    const drawn = board && board !== before?.board ? ['', ...this.linesOfBoard(board)] : [];
    return [...drawn, ...this.wrapped(lines)];
  }

  private linesOfBoard(board: BoardView): readonly string[] {
    return this.wrapped(drawPlainBoard(board, this.display));
  }

  /** A terminal would break a line within a word. What a program reads stays on one line, and so does what has colours. */
  private wrapped(lines: readonly string[]): readonly string[] {
    const { isTTY, columns } = this.host.stdout;
    if (!isTTY || !columns) return lines;
    return lines.flatMap((line) => (line.startsWith('{"') || line.includes('\x1b') ? line : wrap(line, columns)));
  }

  private endPrompt(): void {
    if (this.isAtPrompt) this.host.stdout.write('\n');
    this.isAtPrompt = false;
  }
}
