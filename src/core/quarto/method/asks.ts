/** What each lesson's task asks for. A step that does it stands, whatever the solver thinks of it. */
import type { Game } from '../../play/game.ts';
import { demanding, forOneTurn } from '../../play/task.ts';
import { PIECE_GAME, type Quarto } from '../game.ts';
import { isPick, sameStep } from '../state.ts';
import type { PieceLesson } from './course.ts';
import { countWorth, isSafe, matches, type Option, optionsOf, totalSpoil } from './merits.ts';
import { forkingMove, handedBy, isForked } from './turns.ts';

/** Beyond being safe. `rivals` are all the safe options. */
const ASKS: Readonly<Record<PieceLesson, (option: Option, rivals: readonly Option[]) => boolean>> = {
  block: () => true,
  spoil: (option, rivals) => rivals.every((rival) => totalSpoil(rival) <= totalSpoil(option)),
  ahead: ({ layout, step }) => handedBy(layout, step).some((next) => !forkingMove(next)),
  count: (option) => isPick(option.step) || countWorth(option) > 0,
  fork: ({ layout, step }) => handedBy(layout, step).some(isForked),
  give: (option, rivals) => rivals.every((rival) => matches(rival, 2) <= matches(option, 2)),
};

export function asAsked(lesson: PieceLesson, options: readonly Option[]): Option[] {
  const safe = options.filter(isSafe);
  return safe.filter((option) => ASKS[lesson](option, safe));
}

export function taskGame(lesson: PieceLesson): Game<Quarto> {
  return forOneTurn(
    demanding(PIECE_GAME, (state, step) =>
      asAsked(lesson, optionsOf(state)).some((right) => sameStep(right.step, step)),
    ),
  );
}
