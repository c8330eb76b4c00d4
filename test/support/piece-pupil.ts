/** A program that plays the piece game by the lessons that it was taught, and by nothing else. */
import { decideWithTries } from '../../src/core/quarto/method/follow.ts';
import { decide, WHOLE_METHOD } from '../../src/core/quarto/method/method.ts';
import { formatLayout } from '../../src/core/quarto/rules/notation.ts';
import { pickOne, seededRandom, shuffled } from '../../src/core/random.ts';

/**
 * A player for `match`. `overlooks` is the share of turns on which it forgets one lesson, chosen by chance.
 * `onTurn` hears each decision.
 */
export function piecePupil({ overlooks = 0, onTurn, ...changes } = {}) {
  const { lessons, criteria } = { ...WHOLE_METHOD, ...changes };
  return (state, seed) => {
    const random = seededRandom(`${seed} ${formatLayout(state)}`);
    const forgotten = random() < overlooks ? pickOne(lessons, random) : undefined;
    const decision = decide(state, {
      lessons: lessons.filter((lesson) => lesson !== forgotten),
      criteria,
      arrange: (options) => shuffled(options, random),
    });
    onTurn?.(decision);
    return decision.steps;
  };
}

/** The third pupil, which has the guide and the board for trying. `onTurn` hears each decision. */
export function tryingPupil(onTurn) {
  return (state, seed) => {
    const random = seededRandom(`${seed} ${formatLayout(state)}`);
    const decision = decideWithTries(state, { ...WHOLE_METHOD, arrange: (options) => shuffled(options, random) });
    onTurn?.(decision);
    return decision.steps;
  };
}
