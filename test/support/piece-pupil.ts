/** A program that plays the piece game by the lessons that it was taught, and by nothing else. */
import { emptyCells, threatsOf } from '../../src/core/quarto/board.ts';
import { bestStep } from '../../src/core/quarto/coach/judge.ts';
import { chooseByRules } from '../../src/core/quarto/method/choice.ts';
import { formatLayout } from '../../src/core/quarto/notation.ts';
import { pickOne, seededRandom } from '../../src/core/random.ts';

/** A person can play so few cells out to the end. */
const CELLS_PLAYED_OUT = 5;

/** A player for `match`, which takes one step at a time. */
export const piecePupil = (lessons) => (state, seed) => {
  if (emptyCells(state.board).length <= CELLS_PLAYED_OUT) return [bestStep(state).step];
  const [threat] = state.piece ? threatsOf(state) : [];
  if (threat) return [threat.gap];
  // The trap, a fork made by the pick alone, is taught before the course.
  const known = state.piece ? lessons : [...lessons, 'fork'];
  const { best } = chooseByRules(state, known);
  return [pickOne(best, seededRandom(`${seed} ${formatLayout(state)}`)).step];
};
