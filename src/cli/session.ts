import { dayOf } from '../core/daily.ts';
import { Refusal } from './exit.ts';
import type { Host } from './host.ts';
import { appearanceOf } from './terminal/appearance.ts';
import { Dialogue } from './terminal/dialogue.ts';
import { Screen } from './terminal/screen.ts';

/** What every command works with. */
export interface Session {
  readonly host: Host;
  readonly screen: Screen;
  readonly dialogue: Dialogue;
}

export function openSession(host: Host, colorAllowed: boolean): Session {
  const screen = new Screen(host, appearanceOf(host, colorAllowed));
  return { host, screen, dialogue: new Dialogue(host, screen) };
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

/** A seed for when none was typed, short enough to read out. */
export function freshSeed(): string {
  return Math.random().toString(36).slice(2, 10);
}

export function today({ host }: Session): string {
  return dayOf(host.now().toISOString());
}

/** Such as `2027-01-31 14:05`, by the player's clock. */
export function localTime(time: number | string): string {
  const date = new Date(time);
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16).replace('T', ' ');
}
