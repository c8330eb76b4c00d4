/** A task of the piece game's method, as a lesson shows and explains it. */
import { current, extended } from '../../core/play/round.ts';
import type { Step } from '../../core/quarto/board.ts';
import { defenceAgainst } from '../../core/quarto/coach/forcing.ts';
import { judge } from '../../core/quarto/coach/judge.ts';
import { ONE_TURN_GAME, puzzleRound } from '../../core/quarto/coach/puzzle.ts';
import type { Quarto, QuartoRound } from '../../core/quarto/game.ts';
import type { PieceLesson } from '../../core/quarto/method/course.ts';
import { pieceNudge } from '../../core/quarto/method/nudge.ts';
import { dealPieceTask } from '../../core/quarto/method/tasks.ts';
import type { Rules } from '../../core/quarto/rules.ts';
import type { Presenter } from '../round/presenter.ts';
import type { ShownTask } from '../training/method-lesson.ts';
import type { Captions, Exhibit } from '../views.ts';
import { type QuartoBoard, roundBoard } from './board.ts';
import { describeHint, describeWrongTry } from './coach-words.ts';
import { PIECE_LESSON_WORDS } from './method-words.ts';
import { type QuartoPorts, quartoPresenter } from './presenter.ts';
import { namesOf } from './preview-words.ts';
import { describePieceNudge, explainTask } from './rule-words.ts';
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

export function quartoTask(
  ports: QuartoPorts,
  lesson: PieceLesson,
  rules: Rules,
  seed: string,
): ShownTask<Quarto, QuartoBoard> {
  const task = dealPieceTask(lesson, rules, seed);
  const round = puzzleRound(task.start, seed, ONE_TURN_GAME);
  const marked = task.lines.flatMap(({ cells }) => cells.map(nameOf));
  return {
    round,
    presenter: (captions) => lessonPresenter(ports, captions),
    worked() {
      const after = extended(round, task.answer).round;
      const { piece } = task.start;
      const turn = piece ? `In hand: ${piece}.` : 'A piece is to be given.';
      const start = { ...roundBoard(round, `Example. ${turn}`, 'Example'), marked, turn };
      return {
        start,
        steps: [{ board: { ...roundBoard(after, 'Example', 'Example'), marked }, lines: explainTask(lesson, task) }],
      };
    },
    missed: showMiss,
    hint(now) {
      const step = now.steps.length > 0 ? pieceNudge(current(now)).step : task.answer[0];
      return describeHint(current(now), judge(current(now), step).played);
    },
    nudges(now) {
      // The lesson's rule is about the first step. The pick after it is nudged as in any game.
      if (now.steps.length > 0) return describePieceNudge(current(now), pieceNudge(current(now)));
      const where = `Look at ${namesOf(task.lines) || 'the lines that have pieces'}.`;
      return [PIECE_LESSON_WORDS[lesson].teaching, where, explainTask(lesson, task)[0]];
    },
  };
}
