import { dayOf } from '../core/progress/days.ts';
import { seedFrom } from '../core/random.ts';
import { Refusal } from './exit.ts';
import type { Host } from './host.ts';
import { HistoryFile } from './storage/history-file.ts';
import { appearanceOf } from './terminal/appearance.ts';
import { Dialogue } from './terminal/dialogue.ts';
import { PlainScreen } from './terminal/plain-screen.ts';
import type { Screen } from './terminal/screen.ts';

/** What every command works with. */
export interface Session {
  readonly host: Host;
  readonly screen: Screen;
  readonly dialogue: Dialogue;
  readonly history: HistoryFile;
}

/** `isPlain` is for `--plain`, and `mayBeLive` for commands that ask or draw. */
export async function openSession(
  host: Host,
  { color, isPlain, mayBeLive }: { color: boolean; isPlain: boolean; mayBeLive: boolean },
): Promise<Session> {
  const appearance = appearanceOf(host, color, isPlain || (mayBeLive && !host.stdin.isTTY));
  const Kind = mayBeLive && appearance.redraws ? (await import('./live/live-screen.ts')).LiveScreen : PlainScreen;
  const screen = new Kind(host, appearance);
  return { host, screen, dialogue: new Dialogue(screen), history: new HistoryFile(screen, host.env) };
}

/** Runs something that a menu offered. A refusal is shown, and gives undefined, so that it can ask again. */
export async function orExplain<T>({ screen }: Session, action: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    screen.error(error.message);
    return undefined;
  }
}

/** A seed for when none was typed. */
export function freshSeed(): string {
  return seedFrom(Math.random);
}

export function today({ host }: Session): string {
  return dayOf(host.now().toISOString());
}

/** Such as `2027-01-31 14:05`, by the player's clock. */
export function localTime(time: number | string): string {
  const date = new Date(time);
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16).replace('T', ' ');
}
