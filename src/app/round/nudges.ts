import type { Parts } from '../../core/play/game.ts';
import { current, type Round } from '../../core/play/round.ts';

/** A nudge says what to look for, then where to look, and then the move. */
export type NudgeStage = 0 | 1 | 2;

const AFTER: readonly string[] = [' Type nudge again to see where.', ' Type nudge again for the move.', ''];

/** Gives the way to tell the stage of each nudge. Every position starts from the first. */
export function nudgeCounter<P extends Parts>(): (round: Round<P>) => NudgeStage {
  let last: { state: P['state']; stage: NudgeStage } | undefined;
  return (round) => {
    const state = current(round);
    const stage = last?.state === state && last ? Math.min(2, last.stage + 1) : 0;
    last = { state, stage: stage as NudgeStage };
    return last.stage;
  };
}

export function nudgeLine(stages: readonly string[], stage: NudgeStage): string {
  return `Nudge: ${stages[stage]}${AFTER[stage]}`;
}
