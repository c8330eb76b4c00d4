/** The commonest things to say and ask. */
import { dayOf } from '../core/progress/days.ts';
import { sentence } from '../core/text.ts';
import type { Answer } from './answers.ts';
import type { Ports } from './ports.ts';
import type { Question } from './questions.ts';

export type Speaker = Pick<Ports, 'front'>;

/** What a dialogue may use. */
export type Voice = Pick<Ports, 'front' | 'habits' | 'clock'>;

export function say({ front }: Speaker, ...lines: readonly string[]): undefined {
  front.show({ kind: 'notes', lines });
}

export function announce({ front }: Speaker, line: string, ...remarks: readonly string[]): void {
  front.show({ kind: 'result', result: { line, remarks } });
}

export function openPage({ front }: Speaker, title: string, ...lines: readonly string[]): void {
  front.show({ kind: 'page', title, lines });
}

export function offerCommand({ front }: Speaker, label: string, args: readonly string[]): void {
  front.show({ kind: 'command', label, args });
}

export function warn({ front }: Speaker, message: string): void {
  front.show({ kind: 'trouble', line: `Warning: ${message}.` });
}

export function complain({ front }: Speaker, reason: string): void {
  front.show({ kind: 'trouble', line: `Error: ${reason}.` });
}

/** A wrong answer gets one sentence, and the question comes again. */
export async function ask<T>(ports: Speaker, question: Question<T>): Promise<Answer<T>> {
  return (await askUntil(ports, question, undefined)) as Answer<T>;
}

/** As `ask`, but gives undefined once someone else has spoken. */
export async function askUntil<T>(
  ports: Speaker,
  question: Question<T>,
  spoken: Promise<unknown> | undefined,
): Promise<Answer<T> | undefined> {
  for (;;) {
    const reply = await ports.front.ask(question, spoken);
    if (!reply || reply.ok) return reply?.value;
    say(ports, sentence(reply.error));
  }
}

export function today({ clock }: Ports): string {
  return dayOf(clock.utc());
}

/** A word that works elsewhere, and here can only say why it does not. */
export function unavailable(ports: Speaker, reason: string): { isUnavailable: true; run(): undefined } {
  return { isUnavailable: true, run: () => say(ports, reason) };
}
