/** What the loop needs to know about a game, and how a puzzle or a lesson narrows one. */

import { type Failure, fail, type Result } from '../result.ts';

/** `first` acts at the start of a round. Who holds a seat is a matter of the round's settings. */
export type Seat = 'first' | 'second';

/** The types that a game is made of. */
export interface GameTypes {
  readonly state: unknown;
  readonly step: unknown;
  readonly settings: unknown;
}

export interface Ending {
  /** Null for a draw. A game for one is lost to the empty second seat. */
  readonly winner: Seat | null;
  /** How many steps lead to it. */
  readonly after: number;
  /** The loser gave up: by resigning, or by asking for the solution. */
  readonly gaveUp?: 'resign' | 'reveal';
  /** Why the loser was made to resign, as a bot is that fails. */
  readonly forfeit?: string;
}

export interface Rejection extends Failure {
  /** The error without its advice for someone at a prompt. */
  readonly cause?: string;
  /** The step is legal, but is not what a puzzle asks for. */
  readonly isWrongTry?: true;
}

export interface Game<G extends GameTypes> {
  apply(state: G['state'], step: G['step']): Result<G['state']> | Rejection;
  toAct(state: G['state']): Seat;
  /** The first ending among a start and the states after it. It gets them all, because a repeat can end a game. */
  ending(states: readonly G['state'][]): Ending | undefined;
  /** Set for a game without an end. Older steps are forgotten, so that a step costs no more in the long run. */
  readonly stepsKept?: number;
  /** Left out where every seat is played from the keyboard. */
  isAtKeyboard?(settings: G['settings'], seat: Seat): boolean;
}

export function otherSeat(seat: Seat): Seat {
  return seat === 'first' ? 'second' : 'first';
}

/** A legal step of the first seat stands only if it is right. */
export function acceptingOnly<G extends GameTypes>(
  game: Game<G>,
  isRight: (state: G['state'], step: G['step']) => boolean,
): Game<G> {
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
export function forOneTurn<G extends GameTypes>(game: Game<G>): Game<G> {
  return {
    ...game,
    ending(states) {
      const after = states.findIndex((state) => game.toAct(state) === 'second');
      return after < 0 ? game.ending(states) : { winner: 'first', after };
    },
  };
}
