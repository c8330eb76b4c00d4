/** The commonest things to say and ask. */
import { dayOf } from '../core/progress/days.ts';
import { sentence } from '../core/text.ts';
import { type Answer, BACK, type Exit } from './answers.ts';
import type { Ports } from './ports.ts';
import { menu, type Question } from './questions.ts';

type Speaker = Pick<Ports, 'front'>;

export function say({ front }: Speaker, ...lines: readonly string[]): undefined {
  front.show({ kind: 'notes', lines });
}

export function narrate({ front }: Speaker, ...lines: readonly string[]): void {
  front.show({ kind: 'narration', lines });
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
  for (;;) {
    const reply = await ports.front.ask(question);
    if (reply.ok) return reply.value;
    say(ports, sentence(reply.error));
  }
}

/** Keeps what is on a screen until the player has read it. */
export async function pause(ports: Speaker): Promise<Exit> {
  const question = menu('What next?', [{ label: 'Go back', names: ['back'], value: true }]);
  const reply = await ask(ports, { ...question, fixed: BACK });
  return reply.kind === 'answer' ? BACK : reply;
}

export function today({ clock }: Ports): string {
  return dayOf(clock.utc());
}

/** A word that works elsewhere, and here can only say why it does not. */
export function unavailable(ports: Speaker, reason: string): { isUnavailable: true; run(): undefined } {
  return { isUnavailable: true, run: () => say(ports, reason) };
}
