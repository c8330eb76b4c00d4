/** What the loop needs to know about a game. */
import type { Failure, Result } from '../result.ts';

/** `first` acts at the start of a round. Who holds a seat is a matter of the round's settings. */
export type Seat = 'first' | 'second';

/** The types that a game is made of. */
export interface Parts {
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

export interface Game<P extends Parts> {
  apply(state: P['state'], step: P['step']): Result<P['state']> | Rejection;
  toAct(state: P['state']): Seat;
  /** The first ending among a start and the states after it. It gets them all, because a repeat can end a game. */
  ending(states: readonly P['state'][]): Ending | undefined;
  /** Set for a game without an end. Older steps are forgotten, so that a step costs no more in the long run. */
  readonly stepsKept?: number;
  /** Left out where every seat is played from the keyboard. */
  isAtKeyboard?(settings: P['settings'], seat: Seat): boolean;
}

export function otherSeat(seat: Seat): Seat {
  return seat === 'first' ? 'second' : 'first';
}
