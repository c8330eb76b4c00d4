/** What comes after a game: its turning point, and the ways on. */

import { otherSeat } from '../../core/play/game.ts';
import { ownMistakes, verdictsOf } from '../../core/quarto/coach/judge.ts';
import { decidingMoment } from '../../core/quarto/coach/review.ts';
import type { Quarto, QuartoRound } from '../../core/quarto/game.ts';
import { ownSeat } from '../../core/quarto/seats.ts';
import { moveNumber } from '../../core/quarto/state.ts';
import { answer } from '../answers.ts';
import type { Retry } from '../dialogue/dialogue.ts';
import type { AfterEnding } from '../sitting.ts';
import { gameBoard } from './board.ts';
import { describeOffer, lessonFor } from './broken-rule.ts';
import { describeTurningPoint, listMistakes } from './coach-words.ts';
import { levelIn } from './holders.ts';
import type { QuartoPorts } from './presenter.ts';
import { study } from './review.ts';
import type { SaveFile } from './save-file.ts';
import { describeResult } from './words.ts';

export async function afterGame(
  ports: QuartoPorts,
  file: SaveFile,
  path: string | undefined,
  round: QuartoRound,
): Promise<AfterEnding<Quarto>> {
  const { front, dialogue } = ports;
  const { settings, ending } = round;
  const verdicts = await front.work('Reviewing', verdictsOf(round));
  const moment = decidingMoment(verdicts);
  const lesson = lessonFor(ports, round, moment);
  const remarks = moment ? [describeTurningPoint(moment, settings) + (lesson ? ` ${describeOffer(lesson)}` : '')] : [];
  const retries = ownMistakes(round, verdicts).map((mistake): Retry => {
    const { state } = mistake;
    return { kind: 'retry', count: verdicts.indexOf(mistake), move: moveNumber(state), isPick: !state.piece };
  });
  const hasLost = ending?.winner === otherSeat(ownSeat(settings.seats));
  dialogue.notice({ kind: 'game judged', mistakes: listMistakes(verdicts, settings) });
  for (;;) {
    front.show({ kind: 'board-again', board: gameBoard(round), result: { line: describeResult(round), remarks } });
    const chosen = await dialogue.afterGame({ level: levelIn(settings), hasLost, retries, lesson: lesson?.title });
    if (chosen.kind !== 'answer') return chosen;
    const after = chosen.value;
    if (after.kind === 'retry') return { kind: 'resume', round, action: { kind: 'goto', count: after.count } };
    if (after.kind === 'save') file.save(round);
    else if (after.kind !== 'lesson' && after.kind !== 'review') return answer(after.kind);
    else {
      const next = await (after.kind === 'review' ? study(ports, path, round, verdicts) : lesson?.take());
      if (next && next.kind !== 'back') return next;
    }
  }
}
