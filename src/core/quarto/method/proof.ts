/** Where the method meets the solver. */
import { solver } from '../engine/solver.ts';
import type { Outcome } from '../outcome.ts';
import type { RuleName } from './choice.ts';
import type { Option } from './turns.ts';

/** The other rules only make a game safer, so it is by luck if they find a win. */
export function playsToWin(rule: RuleName): boolean {
  return rule === 'fork' || rule === 'count';
}

/**
 * Whether a step is proved to keep a win or a draw, with two cells or more empty and no win at once.
 * It asks less than a verdict does, and gives up once the solver has reached `lastNode`.
 */
export function keeps(
  { handed }: Option,
  value: Outcome['value'],
  lastNode: number = Number.POSITIVE_INFINITY,
): boolean {
  for (const next of handed) {
    if (solver.nodes > lastNode) return false;
    const isKept = value === 'win' ? !solver.canHold(next) : !solver.canWin(next);
    if (isKept) return true;
  }
  return false;
}
