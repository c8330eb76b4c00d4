/** One round after another: the loop, and what may follow a puzzle in each kind of series. */

import type { GameTypes, Round } from '../../core/play/round.ts';
import { nextSeed } from '../../core/random.ts';
import { ok, type Result } from '../../core/result.ts';
import { type Choice, itemIndex } from '../../core/typing/menu.ts';
import { type Commands, leaveCommand } from '../round/actions.ts';
import { type Answer, answer, BACK, type Exit } from '../ui/answers.ts';
import { ask } from '../ui/ask.ts';
import { choice, whatNext } from '../ui/menus.ts';
import type { Ports } from '../ui/ports.ts';
import { textQuestion } from '../ui/questions.ts';
import { today } from '../ui/talk.ts';
import type { Start } from './facts.ts';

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

export interface Series<Next> {
  /** What may follow a puzzle or a task, the usual choice first. */
  readonly choices: readonly Choice<Next>[];
  /** It goes on for as long as a person likes. A pipe gets one round of it. */
  readonly isEndless?: boolean;
  /** The words that leave a puzzle before its end. */
  readonly waysOut: Commands<never, Next>;
  /** In a sprint, an ending leads straight on. `place` is such as "board 2 of 5", and `times` are those before it. */
  readonly sprint?: { readonly place: string; readonly times: string };
}

export const GO_ON = choice('Go on', 'next');

export const DAILY: Series<'next' | 'new'> = {
  choices: [GO_ON],
  waysOut: {
    leave: leaveCommand(answer('next'), 'leave this puzzle, and go on with the daily', 'Leave this puzzle'),
    new: leaveCommand(answer('new'), 'leave the daily for an ordinary puzzle', 'Another puzzle'),
  },
};

/** A daily that is dealt after its day keeps no streak. */
export function dailyStart<G extends GameTypes>(ports: Ports, round: Round<G>, day: string): Start<G> {
  const late = (round.purpose.daily && day !== today(ports)) || undefined;
  return { round: { ...round, purpose: { ...round.purpose, late } }, seed: day, asked: 'by name' };
}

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

export function unattendedIn<Next>({ choices, isEndless }: Series<Next>): Answer<Next> {
  return isEndless ? BACK : answer(choices[0].value);
}

/** After a piece puzzle, a task or a lesson. Where there is an order, Enter goes on in it, and the other ways can be typed. */
export function askToGoOn<Next>(ports: Ports, series: Series<Next>): Promise<Answer<Next>> {
  const { choices, isEndless } = series;
  if (isEndless) return ask(ports, whatNext(choices));
  const others = choices.slice(1).map(({ names }) => `, or type ${names[0]}`);
  const read = (line: string): Result<Next> => ok((choices[itemIndex(line, choices)] ?? choices[0]).value);
  const question = textQuestion(`Press Enter to go on${others.join('')}:`, read);
  return ask(ports, { ...question, unattended: unattendedIn(series) });
}
