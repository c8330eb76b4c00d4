import type { Parts } from '../../core/play/game.ts';
import { current, type Round } from '../../core/play/round.ts';
import type { Topic } from '../../core/play/update.ts';
import type { Command } from './presenter.ts';

/** A nudge says what to look for, then where to look, and then the move. */
export type NudgeStage = 0 | 1 | 2;

/** The command that asks the coach about a topic. */
export function consulting(topic: Topic, summary: string): Command<never> {
  return { summary, run: () => ({ kind: 'consult', topic }) };
}

export const NUDGE = consulting('nudge', 'say what to look for, then where, and then the move');

const AFTER: readonly string[] = [' Type nudge again to see where.', ' Type nudge again for the move.', ''];

/** Gives the way to tell the stage of each nudge. Every position starts from the first. */
export function nudgeCounter<P extends Parts>(): (round: Round<P>) => NudgeStage {
  let lastState: P['state'] | undefined;
  let stage: NudgeStage = 0;
  return (round) => {
    const later = stage === 0 ? 1 : 2;
    stage = current(round) === lastState ? later : 0;
    lastState = current(round);
    return stage;
  };
}

export function nudgeLine(stages: readonly string[], stage: NudgeStage): string {
  return `Nudge: ${stages[stage]}${AFTER[stage]}`;
}
