import type { Layout, Step } from '../board.ts';
import { bestStep, isMistake, judge } from '../coach/judge.ts';
import type { QuartoRound } from '../game.ts';
import { isPick, sameStep } from '../state.ts';
import { chosenIn, decide } from './choice.ts';
import { forkAgainst } from './fork.ts';
import { Eye } from './look.ts';
import { countWorth, isSafe, type RuleName, ruleFavouring } from './merits.ts';
import { keeps } from './proof.ts';

/** For a step that the solver calls a mistake: the rule that would have avoided it, if there is one. */
export function brokenRule(state: Layout, step: Step): RuleName | 'complete' | undefined {
  const decision = decide(state);
  const played = decision.options.find((option) => sameStep(option.step, step));
  if (!played) return decision.wins;
  if (!isSafe(played)) return isPick(step) ? 'safe' : 'block';
  if (decision.wins) return decision.wins;
  const gives = isPick(step) ? [step] : played.sight.safe;
  if (gives.every((give) => forkAgainst(new Eye(), played.sight, give))) return 'ahead';

  // A rule of thumb is blamed only where following it would have done better, and not by luck.
  const chosen = chosenIn(decision);
  const rule = ruleFavouring(chosen, played);
  const { value } = bestStep(state).outcome;
  if (value === 'win' && !(rule === 'count' && countWorth(chosen) > 0)) return undefined;
  return rule && keeps(state, chosen.step, value) ? rule : undefined;
}

/** The step of the turn just played that made the game lost and broke a rule. `count` steps come before it. */
export function losingBreach({
  states,
  steps,
}: QuartoRound): { count: number; rule: RuleName | 'complete' } | undefined {
  for (let count = Math.max(0, steps.length - 2); count < steps.length; count++) {
    const verdict = judge(states[count], steps[count]);
    const rule =
      isMistake(verdict) && verdict.played.outcome.value === 'loss' && brokenRule(states[count], steps[count]);
    if (rule) return { count, rule };
  }
  return undefined;
}
