/** Where on the board a rule can be seen at work. */
import { afterPlacing, hasPiece, type Layout, liveThreats, type Position, type Step } from '../board.ts';
import type { Line } from '../rules.ts';
import { isPick } from '../state.ts';
import type { RuleName } from './choice.ts';
import { influencesAt } from './fit.ts';
import { previewPlacement } from './guide.ts';
import { forkingMove } from './turns.ts';

/** The lines that speak for a step under a rule. There may be none. */
export function linesBehind(rule: RuleName | 'complete', layout: Layout, step: Step): readonly Line[] {
  if (isPick(step) || !hasPiece(layout)) return liveThreats(layout);
  if (rule === 'complete') return previewPlacement(layout, step).completes;
  if (rule === 'fork' || rule === 'count') return liveThreats(afterPlacing(layout, step));
  if (rule === 'block') return previewPlacement(layout, step).blocks;
  return influencesAt(layout, step).filter(({ spoiled }) => spoiled.length > 0);
}

/** The lines that the opponent's fork would leave open. */
export function linesOfFork(handed: Position): readonly Line[] {
  const fork = forkingMove(handed);
  return fork ? liveThreats(afterPlacing(handed, fork.place)) : [];
}
