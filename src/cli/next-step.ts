/** What live play offers once a round is over. */

import { seededRandom, seedFrom } from '../core/random.ts';
import type { Choice } from '../core/typing/question.ts';
import type { Session } from './session.ts';

/** Thrown to reach the main menu from anywhere, even in a command that did not start there. */
export class ToMenu extends Error {}

export const GO_ON: Choice<'on'> = { label: 'Go on', names: ['next'], value: 'on' };

/** Undefined in plain play, which asks nothing after a round, and for Esc. */
export async function chooseNext<T>(
  { screen, dialogue }: Session,
  choices: readonly Choice<T>[],
): Promise<T | undefined> {
  if (!screen.isLive) return undefined;
  const next = await dialogue.choose<T | ToMenu>('What next?', [
    ...choices,
    { label: 'Menu', names: ['menu'], value: new ToMenu() },
  ]);
  if (next instanceof ToMenu) throw next;
  return next;
}

/** A typed seed leads to the same further rounds each time. */
export function nextSeed(typed: string | undefined): string | undefined {
  return typed && seedFrom(seededRandom(typed));
}

/** Between the rounds of a series. Plain play goes straight on. */
export async function goesOn(session: Session): Promise<boolean> {
  return !session.screen.isLive || (await chooseNext(session, [GO_ON])) === 'on';
}
