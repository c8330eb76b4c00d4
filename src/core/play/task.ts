/** Puzzles, lessons and exercises are games with a narrower idea of a good step, or an earlier end. */

import { fail } from '../result.ts';
import type { Game, Parts } from './game.ts';

/** A legal step of the first seat stands only if it is right. */
export function demanding<P extends Parts>(
  game: Game<P>,
  isRight: (state: P['state'], step: P['step']) => boolean,
): Game<P> {
  return {
    ...game,
    apply(state, step) {
      const next = game.apply(state, step);
      const isWrong = next.ok && game.toAct(state) === 'first' && !isRight(state, step);
      return isWrong ? { ...fail('that is not it'), isWrongTry: true } : next;
    },
  };
}

/** The first seat has won as soon as it has passed the turn on. */
export function forOneTurn<P extends Parts>(game: Game<P>): Game<P> {
  return {
    ...game,
    ending(states) {
      const after = states.findIndex((state) => game.toAct(state) === 'second');
      return after < 0 ? game.ending(states) : { winner: 'first', after };
    },
  };
}
