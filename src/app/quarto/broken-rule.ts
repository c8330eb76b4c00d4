/** The lesson behind a mistake, for reviews. */

import { isOwnTurn } from '../../core/play/round.ts';
import { isMistake, type Verdict } from '../../core/quarto/coach/judge.ts';
import type { QuartoRound } from '../../core/quarto/game.ts';
import { brokenRule } from '../../core/quarto/method/broken.ts';
import { type LessonOffer, offerOf } from '../training/lesson.ts';
import { quartoCourse } from './lessons.ts';
import type { QuartoPorts } from './presenter.ts';

export function describeOffer({ title }: LessonOffer): string {
  return `The lesson "${title}" has the rule that would have helped.`;
}

/** Undefined unless the step is a person's mistake that a rule explains. */
export function lessonFor(
  ports: QuartoPorts,
  round: QuartoRound,
  verdict: Verdict | undefined,
): LessonOffer | undefined {
  if (!verdict || !isMistake(verdict) || !isOwnTurn(round, verdict.state)) return undefined;
  return offerOf(ports, quartoCourse(ports, verdict.state.rules.name), brokenRule(verdict.state, verdict.played.step));
}
