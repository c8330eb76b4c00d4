/** A task of the piece game's method, as a lesson shows and explains it. */
import { current, extended } from '../../core/play/round.ts';
import type { Step } from '../../core/quarto/board.ts';
import { defenceAgainst } from '../../core/quarto/coach/forcing.ts';
import { bestStep, judge } from '../../core/quarto/coach/judge.ts';
import { ONE_TURN_GAME, puzzleRound } from '../../core/quarto/coach/puzzle.ts';
import type { Quarto, QuartoRound } from '../../core/quarto/game.ts';
import type { PieceLesson } from '../../core/quarto/method/course.ts';
import { dealPieceTask } from '../../core/quarto/method/tasks.ts';
import type { Rules } from '../../core/quarto/rules.ts';
import { isPick, sameStep } from '../../core/quarto/state.ts';
import { listed } from '../../core/text.ts';
import type { Presenter } from '../round/presenter.ts';
import type { Drill } from '../training/method-lesson.ts';
import type { Captions, Exhibit } from '../views.ts';
import { type QuartoBoard, roundBoard } from './board.ts';
import { describeWrongTry } from './coach-words.ts';
import { type QuartoPorts, quartoPresenter } from './presenter.ts';
import { explainTask } from './rule-words.ts';
import { SaveFile } from './save-file.ts';
import { exhibitsOfLine } from './why.ts';
import { nameOf } from './words.ts';

export function lessonPresenter(ports: QuartoPorts, { title, facts, task }: Captions): Presenter<Quarto> {
  const boardOf = (round: QuartoRound): QuartoBoard => ({ ...roundBoard(round, 'Tutorial', title, ...facts), task });
  return quartoPresenter(ports, new SaveFile(ports), boardOf);
}

function showMiss(round: QuartoRound, step: Step): Exhibit<QuartoBoard>[] {
  const verdict = judge(current(round), step);
  const defence = defenceAgainst(verdict);
  const [first, ...later] = exhibitsOfLine(round, defence, 'How that fails');
  return [{ ...first, lines: [describeWrongTry(verdict, defence), ...first.lines] }, ...later];
}

export function quartoDrill(
  ports: QuartoPorts,
  lesson: PieceLesson,
  rules: Rules,
  seed: string,
): Drill<Quarto, QuartoBoard> {
  const task = dealPieceTask(lesson, rules, seed);
  const round = puzzleRound(task.start, seed, ONE_TURN_GAME);
  const marked = task.lines.flatMap(({ cells }) => cells.map(nameOf));
  return {
    round,
    presenter: (captions) => lessonPresenter(ports, captions),
    worked() {
      const after = extended(round, task.answer).round;
      const { piece } = task.start;
      const start = {
        ...roundBoard(round, 'Example', 'Example'),
        marked,
        turn: piece ? `In hand: ${piece}` : undefined,
      };
      return {
        start,
        steps: [{ board: { ...roundBoard(after, 'Example', 'Example'), marked }, lines: explainTask(lesson, task) }],
      };
    },
    missed: showMiss,
    whereToLook: () => `Look at ${listed(task.lines.map(({ name }) => name)) || 'the lines that have pieces'}.`,
    rightStep(now) {
      const followsRule = now.steps.every((step, index) => sameStep(step, task.answer[index]));
      const step = followsRule ? task.answer[now.steps.length] : bestStep(current(now)).step;
      return isPick(step) ? `Give ${step}.` : `Place it at ${nameOf(step)}.`;
    },
  };
}
