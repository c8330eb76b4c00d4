/** The lesson behind a mistake, for reviews. */
import { isPersonAt } from '../../core/play/round.ts';
import { isMistake, type Verdict } from '../../core/quarto/coach/judge.ts';
import type { QuartoRound } from '../../core/quarto/game.ts';
import { brokenRule } from '../../core/quarto/method/broken.ts';
import type { Exit } from '../answers.ts';
import { lessonCalled, visitLesson } from '../training/lesson.ts';
import { quartoCourse } from './lessons.ts';
import type { QuartoPorts } from './presenter.ts';

export interface LessonOffer {
  readonly title: string;
  readonly sentence: string;
  take(): Promise<Exit>;
}

/** Undefined unless the step is a person's mistake that a rule explains. */
export function lessonFor(
  ports: QuartoPorts,
  round: QuartoRound,
  verdict: Verdict | undefined,
): LessonOffer | undefined {
  if (!verdict || !isMistake(verdict) || !isPersonAt(round, verdict.state)) return undefined;
  const course = quartoCourse(ports, verdict.state.rules.name);
  const lesson = lessonCalled(course, brokenRule(verdict.state, verdict.played.step));
  if (!lesson) return undefined;
  return {
    title: lesson.title,
    sentence: `The lesson "${lesson.title}" has the rule that would have helped.`,
    take: () => visitLesson(ports, course, lesson),
  };
}
