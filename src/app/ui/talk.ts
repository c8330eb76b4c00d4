/** The commonest things to say and ask, and the commands that answer each line of their input with one line. */

import { dayOf } from '../../core/progress/days.ts';
import type { Result } from '../../core/result.ts';
import { sentence } from '../../core/text.ts';
import type { Ports } from './ports.ts';
import { type Answer, BACK, type Exit, type Question } from './questions.ts';
import type { Card } from './views.ts';

export type FrontPorts = Pick<Ports, 'front'>;

/** What a dialogue may use. */
export type DialoguePorts = Pick<Ports, 'front' | 'preferences' | 'clock'>;

export function say({ front }: FrontPorts, ...lines: readonly string[]): undefined {
  front.show({ kind: 'notes', lines });
}

/** For what a screen shows by itself, so that only a transcript needs the words. */
export function narrate({ front }: FrontPorts, ...lines: readonly string[]): undefined {
  front.show({ kind: 'narration', view: { kind: 'notes', lines } });
}

export function showBoard<Board>({ front }: Ports<Board>, board: Board, ...news: readonly string[]): void {
  front.show({ kind: 'board', board, news });
}

export function showCards<Board>({ front }: Pick<Ports<Board>, 'front'>, cards: readonly Card<Board>[]): undefined {
  front.show({ kind: 'cards', cards });
}

/** A list that would not fit under a board gets a screen of its own. */
export function showList(ports: FrontPorts, title: string, lines: readonly string[]): undefined {
  return lines.length > 3 ? showCards(ports, [{ title, lines }]) : say(ports, ...lines);
}

export function announce({ front }: FrontPorts, line: string, ...remarks: readonly string[]): void {
  front.show({ kind: 'result', result: { line, remarks } });
}

export function openPage({ front }: FrontPorts, title: string, ...lines: readonly string[]): void {
  front.show({ kind: 'page', title, lines });
}

export function offerCommand({ front }: FrontPorts, label: string, args: readonly string[]): void {
  front.show({ kind: 'command', label, args });
}

export function refuse({ front }: FrontPorts, reason: string): undefined {
  front.show({ kind: 'refusal', line: sentence(reason) });
}

export function warn({ front }: FrontPorts, message: string): void {
  front.show({ kind: 'trouble', line: `Warning: ${message}.` });
}

export function complain({ front }: FrontPorts, reason: string): void {
  front.show({ kind: 'trouble', line: `Error: ${reason}.` });
}

/** A wrong answer gets one sentence, and the question comes again. */
export async function ask<T>(ports: FrontPorts, question: Question<T>): Promise<Answer<T>> {
  return (await askUntil(ports, question, undefined)) as Answer<T>;
}

/** As `ask`, but gives undefined once someone else has spoken. */
export async function askUntil<T>(
  ports: FrontPorts,
  question: Question<T>,
  spoken: Promise<unknown> | undefined,
): Promise<Answer<T> | undefined> {
  for (;;) {
    const reply = await ports.front.ask(question, spoken);
    if (!reply || reply.ok) return reply?.value;
    refuse(ports, reply.error);
  }
}

export function today({ clock }: Ports): string {
  return dayOf(clock.utc());
}

/** A word that works elsewhere, and here can only say why it does not. */
export function unavailable(ports: FrontPorts, reason: string): { isUnavailable: true; run(): undefined } {
  return { isUnavailable: true, run: () => say(ports, reason) };
}

type InputLines = AsyncIterable<Result<string>>;

export interface LineAnswerer {
  answer(line: string): Result<string> | Promise<Result<string>>;
  formatError(error: string): string;
}

/** A bad line spoils only the exit status. */
export async function answerLines(ports: Ports, lines: InputLines, answerer: LineAnswerer): Promise<Exit> {
  let exit = BACK;
  let number = 0;
  for await (const line of lines) {
    number++;
    const result = line.ok ? await answerer.answer(line.value) : line;
    say(ports, result.ok ? result.value : answerer.formatError(result.error));
    if (!result.ok) {
      complain(ports, `line ${number}: ${result.error}`);
      exit = { kind: 'failed' };
    }
    await ports.front.yieldToInput();
  }
  return exit;
}
