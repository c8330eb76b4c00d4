/** Who holds the two seats of a piece game. Files and the history say this by `players` and `starter`. */

import { otherSeat, type Seat } from '../../play/game.ts';

/** The side that `you` or player 1 plays against. */
export type Rival = 'computer' | 'player 2' | 'friend' | 'bot';

export type Holder = 'you' | 'player 1' | Rival;

export type Seats = Readonly<Record<Seat, Holder>>;

/** A seat in the words of files and flags. With two people, these stand for players 1 and 2. */
export type Side = 'you' | 'computer';

export interface StoredSeats {
  /** How many people play. */
  readonly players: 1 | 2;
  /** Who holds the first seat. */
  readonly starter: Side;
  /** Only the program's own files have this, and only where the two fields above cannot say it. */
  readonly rival?: 'friend' | 'bot';
}

export const SIDES: readonly Side[] = ['you', 'computer'];

export function isSide(text: unknown): text is Side {
  return SIDES.includes(text as Side);
}

export function seatsAgainst(rival: Rival, starter: Side): Seats {
  const own = rival === 'player 2' ? 'player 1' : 'you';
  return starter === 'you' ? { first: own, second: rival } : { first: rival, second: own };
}

/** The seat whose result the history keeps. */
export function ownSeat({ first }: Seats): Seat {
  return first === 'you' || first === 'player 1' ? 'first' : 'second';
}

export function rivalIn(seats: Seats): Rival {
  return seats[otherSeat(ownSeat(seats))] as Rival;
}

export function sideAt(seats: Seats, seat: Seat): Side {
  return seat === ownSeat(seats) ? 'you' : 'computer';
}

export function isAtKeyboard(holder: Holder): boolean {
  return holder === 'you' || holder === 'player 1' || holder === 'player 2';
}

export function storedSeats(seats: Seats): StoredSeats {
  const rival = rivalIn(seats);
  const players = rival === 'player 2' || rival === 'friend' ? 2 : 1;
  return { players, starter: sideAt(seats, 'first'), rival: rival === 'friend' || rival === 'bot' ? rival : undefined };
}

export function seatsOf({ players, starter, rival }: StoredSeats): Seats {
  return seatsAgainst(rival ?? (players === 2 ? 'player 2' : 'computer'), starter);
}
