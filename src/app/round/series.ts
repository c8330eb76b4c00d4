/** One round after another: the loop, and what may follow a puzzle in each kind of series. */

import { nextSeed } from '../../core/random.ts';
import type { Choice } from '../../core/typing/menu.ts';
import type { WaysOn } from '../ui/dialogue.ts';
import type { Ports } from '../ui/ports.ts';
import { type Answer, answer, choice, type Exit } from '../ui/questions.ts';
import { type Commands, leaveCommand } from './mode.ts';

/** Each round gives the plan for the next. It knows that one's seed, to deal ahead. A seed leads to the same seeds each time. */
export async function playSeries<Plan>(
  ports: Ports,
  first: Plan,
  typedSeed: string | undefined,
  play: (plan: Plan, seed: string, seedAfter: string) => Promise<Answer<Plan>>,
): Promise<Exit> {
  let next = answer(first);
  for (let seed = typedSeed ?? ports.freshSeed(); next.kind === 'answer'; ) {
    const seedAfter = nextSeed(typedSeed === undefined ? undefined : seed) ?? ports.freshSeed();
    next = await play(next.value, seed, seedAfter);
    seed = seedAfter;
  }
  return next;
}

export interface Series<Next> extends WaysOn<Next> {
  /** The words that leave a puzzle before its end. */
  readonly waysOut: Commands<never, Next>;
  /** In a sprint, an ending leads straight on. `place` is such as "board 2 of 5", and `times` are those before it. */
  readonly sprint?: { readonly place: string; readonly times: string };
}

export const GO_ON = choice('Go on', 'next');

export const DAILY: Series<'next' | 'new'> = {
  choices: [GO_ON],
  waysOut: { new: leaveCommand(answer('new'), 'leave the daily for an ordinary puzzle', 'Another puzzle') },
};

export const TRAINING: Series<'next' | 'lessons'> = {
  choices: [GO_ON, choice('All lessons', 'lessons')],
  waysOut: {
    new: leaveCommand(answer('next'), 'leave this task for the next', 'Next task'),
    lessons: leaveCommand(answer('lessons'), 'list the lessons, to repeat or choose one', 'All lessons'),
  },
};

/** Boards or puzzles without end. `harder` is the label of the next harder one, if there is one. */
export function endless(
  noun: 'board' | 'puzzle',
  another: Choice<'next'>,
  harder: string | undefined,
): Series<'next' | 'harder'> {
  return {
    choices: harder ? [another, choice(harder, 'harder')] : [another],
    isEndless: true,
    waysOut: { new: leaveCommand(answer('next'), `leave this ${noun} for another`, `New ${noun}`) },
  };
}
