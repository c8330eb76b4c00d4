/** Where on the board a rule can be seen at work. */
import { hasPiece, type Layout, type Step } from '../board.ts';
import type { Line } from '../rules.ts';
import { isPick, sameStep } from '../state.ts';
import type { Ground } from './choice.ts';
import { linesMatched } from './fit.ts';
import { influencesOf, type Option, optionsOf } from './merits.ts';
import { previewPlacement } from './preview.ts';

/** The step must be legal. */
export function optionFor(layout: Layout, step: Step): Option {
  return optionsOf(layout).filter((option) => sameStep(option.step, step))[0];
}

/** The lines that speak for a step under a rule. There may be none. */
export function linesBehind(rule: Ground, layout: Layout, step: Step): readonly Line[] {
  const option = optionFor(layout, step);
  if (isPick(step) || !hasPiece(layout)) {
    return rule === 'give' && isPick(step) ? linesMatched(layout, step, 2) : option.sight.open;
  }
  if (rule === 'complete') return previewPlacement(layout, step).completes;
  if (rule === 'block') return previewPlacement(layout, step).blocks;
  return rule === 'spoil'
    ? influencesOf(option).filter(({ spoiled }) => spoiled.length > 0)
    : [...previewPlacement(layout, step).blocks, ...option.sight.open];
}
