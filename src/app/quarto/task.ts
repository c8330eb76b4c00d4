/** A task of the piece game's method, as a lesson shows and explains it. */

import { current } from '../../core/play/round.ts';
import { outcomeAfter } from '../../core/quarto/coach/judge.ts';
import { puzzleRound } from '../../core/quarto/coach/puzzle.ts';
import type { Quarto, QuartoRound } from '../../core/quarto/game.ts';
import { asAsked, taskGame } from '../../core/quarto/method/asks.ts';
import { decide } from '../../core/quarto/method/choice.ts';
import type { PieceLesson } from '../../core/quarto/method/course.ts';
import { linesBehind } from '../../core/quarto/method/evidence.ts';
import { type PieceNudge, pointingAt } from '../../core/quarto/method/nudge.ts';
import { dealPieceTask } from '../../core/quarto/method/tasks.ts';
import type { Rules } from '../../core/quarto/rules.ts';
import type { PieceState } from '../../core/quarto/state.ts';
import type { Presenter } from '../round/presenter.ts';
import type { ShownTask } from '../training/method-lesson.ts';
import type { Captions } from '../views.ts';
import { marking, type QuartoBoard, roundBoard } from './board.ts';
import { describeHint } from './coach-words.ts';
import { pagesOfFault } from './examples.ts';
import { type QuartoPorts, quartoPresenter } from './presenter.ts';
import { describePieceNudge } from './rule-words.ts';
import { SaveFile } from './save-file.ts';

function lessonBoard(round: QuartoRound, { title, facts, task }: Captions): QuartoBoard {
  return { ...roundBoard(round, 'Tutorial', title, ...facts), task };
}

export function lessonPresenter(ports: QuartoPorts, captions: Captions): Presenter<Quarto> {
  return quartoPresenter(ports, new SaveFile(ports), (round) => lessonBoard(round, captions));
}

/** The lesson's rule is about the first step. After it, only a fork asks for more than a safe piece. */
function nudgeIn(lesson: PieceLesson, state: PieceState, isFirstStep: boolean): PieceNudge {
  const rule = isFirstStep || lesson === 'fork' ? lesson : 'safe';
  const { steps, options } = decide(state);
  const rights = asAsked(lesson, options).map(({ step }) => step);
  const step = rights.includes(steps[0]) ? steps[0] : rights[0];
  return { ...pointingAt(state, step, linesBehind(rule, state, step)), rule, outcome: outcomeAfter(state, step) };
}

export function quartoTask(
  ports: QuartoPorts,
  lesson: PieceLesson,
  rules: Rules,
  seed: string,
): ShownTask<Quarto, QuartoBoard> {
  const nudgeAt = (now: QuartoRound): PieceNudge => nudgeIn(lesson, current(now), now.steps.length === 0);
  return {
    round: puzzleRound(dealPieceTask(lesson, rules, seed).start, seed, taskGame(lesson)),
    presenter: (captions) => lessonPresenter(ports, captions),
    missed: (now, step) => pagesOfFault('Your move', 'Not quite.', lesson, current(now), step),
    hint: (now) => describeHint(current(now), nudgeAt(now)),
    nudges: (now) => describePieceNudge(current(now), nudgeAt(now)),
    pointAt(now, stage, captions) {
      const { lines, pieces, step } = nudgeAt(now);
      const board = marking(lessonBoard(now, captions), lines, ...(stage === 1 ? pieces : [step]));
      ports.front.show({ kind: 'board-again', board });
    },
  };
}
