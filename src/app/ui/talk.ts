/** The commonest things to say. */

import type { Calendar } from '../../core/progress/course.ts';
import { dayOf } from '../../core/progress/days.ts';
import { sentence } from '../../core/text.ts';
import type { Ports } from './ports.ts';
import type { Card, CommandView, Report } from './views.ts';

/** All that saying and asking need, so that the main menu can do without the rest. */
export type FrontPorts = Pick<Ports, 'front' | 'preferences'>;

export function say({ front }: FrontPorts, ...lines: readonly string[]): undefined {
  front.show({ kind: 'notes', lines });
}

/** For what a screen shows by itself, so that only a transcript needs the words. */
export function narrate({ front }: FrontPorts, ...lines: readonly string[]): undefined {
  front.show({ kind: 'narration', view: { kind: 'notes', lines } });
}

export function isInWords({ preferences }: FrontPorts): boolean {
  return preferences.switches.words;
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

export function showReport({ front }: FrontPorts, report: Omit<Report, 'kind'>): void {
  front.show({ kind: 'report', ...report });
}

export function offerCommand(
  { front }: FrontPorts,
  label: string,
  args: readonly string[],
  use?: CommandView['use'],
): void {
  front.show({ kind: 'command', label, args, use });
}

export function offerWayBack(ports: FrontPorts, args: readonly string[]): void {
  offerCommand(ports, 'To come back to this game', args, 'way back');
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

export function today({ clock }: Ports): string {
  return dayOf(clock.utc());
}

export function calendarOf({ clock }: Ports): Calendar {
  return { now: clock.utc(), local: clock.local };
}

/** A word that works elsewhere, and here can only say why it does not. */
export function unavailable(ports: FrontPorts, reason: string): { isUnavailable: true; run(): undefined } {
  return { isUnavailable: true, run: () => say(ports, reason) };
}
