import { hasPiece, type Layout, type Step, threatsOf } from '../board.ts';
import { bestStep } from '../coach/judge.ts';
import { sameStep } from '../state.ts';
import { chooseByRules, type RuleName } from './choice.ts';
import { PIECE_LESSONS } from './course.ts';
import { keeps, playsToWin } from './proof.ts';

/** A step against one of these is seen to fail, so the rule explains it whatever the method would have played. */
const CERTAIN: readonly RuleName[] = ['safe', 'block', 'fork', 'ahead'];

/** For a step that the solver calls a mistake: the rule that would have avoided it, if there is one. */
export function brokenRule(state: Layout, step: Step): RuleName | 'complete' | undefined {
  if (hasPiece(state) && threatsOf(state).length > 0) return 'complete';
  const { best, siftings } = chooseByRules(state, PIECE_LESSONS);
  const rule = siftings.find(({ dropped }) => dropped.some((option) => sameStep(option.step, step)))?.rule;
  if (!rule || CERTAIN.includes(rule)) return rule;
  const { value } = bestStep(state).outcome;
  if (value === 'win' && !playsToWin(rule)) return undefined;
  return best.every((option) => keeps(option, value)) ? rule : undefined;
}
