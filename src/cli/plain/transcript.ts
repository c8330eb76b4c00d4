/** Plain play: a transcript that scrolls, for programs, screen readers and terminals that cannot redraw. */

import type { BoardView } from '../../app/board-view.ts';
import type { Speech } from '../../app/speech.ts';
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
import { Keyboard } from './keyboard.ts';
import { LINE_WITHOUT_END, type LineSource, pipedLines } from './lines.ts';
import { menuLines } from './menu.ts';

const MORE_PROMPT = 'Press Enter for more:';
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
  private lines: LineSource | undefined;
  /** It outlasts a question that is withdrawn. */
  private nextLine: Promise<Result<string> | undefined> | undefined;
  /** A menu that comes again after a wrong answer is not listed again. */
  private unanswered: Question<unknown> | undefined;
  private readonly reader = new AnswerReader();
  private readonly tipsGiven = new Set<string>();
  /** A page without lines is worth its title only if a menu follows. */
  private title: string | undefined;
  private isAtPrompt = false;
  private progress: string | undefined;
  /** Set while words are on. It holds all that is shown until the next question. */
  private speech: Speech | undefined;
  private lastMarks: readonly string[] = [];
  private drawBoard!: (board: BoardView, display: Display) => string[];

  async loadBoards(): Promise<void> {
    this.drawBoard = (await import('./boards.ts')).drawPlainBoard;
  }

  override async setWords(areOn: boolean): Promise<void> {
    if (areOn === (this.speech !== undefined)) return;
    this.speak(false);
    this.speech = areOn ? new (await import('../../app/speech.ts')).Speech() : undefined;
  }

  show(given: View<BoardView>): void {
    const view = forLocale(given.kind === 'narration' ? given.view : given, this.host.env);
    this.showProgress(undefined);
    this.endPrompt();
    if (view.kind === 'trouble') {
      this.host.stderr.write(`${view.line}\n`);
      return;
    }
    if (view.kind === 'refusal') this.lines?.dropPaste?.();
    const { speech } = this;
    if (view.kind === 'board' || view.kind === 'cards') this.title = undefined;
    if (speech && view.kind === 'board') speech.addBoard(view.board, view.news);
    else if (speech && view.kind === 'cards') speech.addCards(view.cards);
    else if (speech && view.kind === 'marks') speech.addMarks(view.lines);
    else this.tell(this.linesOf(view), view.kind);
  }

  async ask<T>(question: Question<T>, spoken?: Promise<unknown>): Promise<Result<Answer<T>> | undefined> {
    const { waitsFor } = question;
    if (question.kind === 'menu' && question !== this.unanswered) {
      this.tell([...(this.title ? ['', this.title] : []), ...menuLines(question, this.display.inWords)], 'page');
    }
    this.title = undefined;
    this.speak(this.hasPerson);
    // A program's step is due soon, and the next line is meant for the question after it.
    if (waitsFor === 'program') return withdrawnAfter(spoken);
    for (;;) {
      const paused = this.speech?.hasMore ? this.speech : undefined;
      const typed = await this.readLine(paused ? MORE_PROMPT : question.prompt, spoken);
      if (!typed) return undefined;
      const { line } = typed;
      this.speech?.noteAnswer();
      const aside = line?.ok ? paused?.answerPause(line.value) : undefined;
      if (aside) {
        this.nextLine = undefined;
        if (aside.length > 0) this.print(aside);
        else this.speak(true);
        continue;
      }
      paused?.skip();
      this.speak(false);
      const reply = replyTo(this.reader, question, line);
      // A pipe's moves, and its end, wait for their turn.
      if (waitsFor && !this.hasPerson && (!line || !reply.ok)) return withdrawnAfter(spoken);
      this.nextLine = undefined;
      this.unanswered = reply.ok || paused ? undefined : question;
      return reply;
    }
  }

  whenIdle(): void {}

  close(): void {
    this.handOver();
  }

  handOver(): string {
    this.showProgress(undefined);
    if (this.isAtPrompt) this.speech?.skip();
    this.endPrompt();
    this.speak(false);
    return this.lines?.close() ?? '';
  }

  /** On standard error, which keeps it out of what a program reads. */
  protected showProgress(text: string | undefined): void {
    const { stderr, env } = this.host;
    if (stderr.isTTY && env.TERM !== 'dumb' && !this.display.inWords && text !== this.progress)
      stderr.write(CLEAR_LINE + (text ?? ''));
    this.progress = text;
  }

  /** Undefined if someone else has spoken first. There is no `line` once the input has ended. */
  private async readLine(
    prompt: string,
    spoken: Promise<unknown> | undefined,
  ): Promise<{ line: Result<string> | undefined } | undefined> {
    await this.yieldToInput();
    const { stdin, stdout } = this.host;
    stdout.write(`${prompt.trimEnd()} `);
    this.isAtPrompt = true;
    this.lines ??= this.hasPerson ? new Keyboard(this.host) : pipedLines(stdin);
    this.nextLine ??= this.lines.next();
    const typed = await Promise.race([
      this.nextLine.then((line) => ({ line })),
      ...(spoken ? [withdrawnAfter(spoken)] : []),
    ]);
    const enterWasEchoed = stdin.isTTY && stdout.isTTY && typed?.line;
    if (enterWasEchoed) this.isAtPrompt = false;
    this.endPrompt();
    return typed;
  }

  /** A command is never broken over lines, so that it pastes. */
  private tell(lines: readonly string[], kind: View<BoardView>['kind']): void {
    if (lines.length === 0) return;
    this.title = undefined;
    if (this.speech) this.speech.addLines(lines, kind === 'page' || kind === 'report');
    else if (kind === 'command') this.print(lines);
    else this.print(this.wrapped(lines).map((line) => (kind === 'result' ? this.display.paint.bold(line) : line)));
  }

  /** A screen reader needs no help with long lines, and would stop at each break. */
  private speak(hasPauses: boolean): void {
    this.print(this.speech?.say(hasPauses) ?? []);
  }

  private linesOf(view: Exclude<View<BoardView>, { kind: 'trouble' }>): readonly string[] {
    const { display } = this;
    switch (view.kind) {
      case 'page':
        this.title = view.fact ? `${view.title}: ${view.fact}` : view.title;
        return pageLines(this.title, view, display);
      case 'tip':
        if (this.tipsGiven.has(view.line)) return [];
        this.tipsGiven.add(view.line);
        return [view.line];
      case 'narration':
      case 'bell':
      case 'copy':
      case 'board-again':
      case 'board-update':
        return [];
      case 'board':
        this.lastMarks = [];
        return ['', ...view.news, ...this.drawBoard(view.board, display)];
      case 'marks': {
        // Under one board, each stands once.
        const fresh = view.lines.filter((line) => !this.lastMarks.includes(line));
        this.lastMarks = view.lines;
        return fresh;
      }
      case 'cards':
        return view.cards.flatMap((card, index) => this.linesOfCard(card, view.cards[index - 1]));
      case 'report':
        return reportLines(view.parts, display);
      case 'notes':
      case 'remarks':
        return view.lines;
      case 'refusal':
        return [view.line];
      case 'result':
        return [view.result.line];
      case 'command':
        return [`${view.label}: ${this.commandLine(view)}`];
    }
  }

  /** Several texts under one board need it only once. */
  private linesOfCard({ board, lines }: Card<BoardView>, before: Card<BoardView> | undefined): readonly string[] {
    return board && board !== before?.board ? ['', ...this.drawBoard(board, this.display), ...lines] : lines;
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
