import { isCount, isText, oneOf, optionally, type Shape } from '../fields.ts';
import { isDay } from '../progress/days.ts';

/** Why a round is played, if not just for itself. */
export interface Purpose {
  /** The day whose daily puzzle it is. */
  readonly daily?: string;
  /** It is a rung of the training ladder. */
  readonly ladder?: true;
  /** Which one, where the par or the length of the win does not say. */
  readonly rung?: number;
  /** The position of the earlier mistake that it brings back. */
  readonly exercise?: string;
  /** Its time counts: it was dealt, it is met for the first time, and it is played on a terminal. */
  readonly timed?: true;
}

export const PURPOSE: Shape<Purpose> = {
  daily: optionally(isDay),
  ladder: optionally(oneOf(true)),
  rung: optionally(isCount),
  exercise: optionally(isText),
  timed: optionally(oneOf(true)),
};
