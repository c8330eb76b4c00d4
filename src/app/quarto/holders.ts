/** The words for whoever holds a seat. */

import type { Level } from '../../core/names.ts';
import type { Seat } from '../../core/play/game.ts';
import type { Settings } from '../../core/quarto/game.ts';
import { type Holder, type Rival, rivalIn } from '../../core/quarto/seats.ts';

const NAMES: Readonly<Record<Holder, string>> = {
  you: 'you',
  computer: 'the computer',
  'player 1': 'Player 1',
  'player 2': 'Player 2',
  friend: 'your friend',
  // The fixed phrases name a bot's side as they do a level's.
  bot: 'the computer',
};

/** How a game is described: in a list, above a transcript's board, and in a screen's title. */
const GAMES: Readonly<Record<Rival, (level: Level) => { short: string; heading: string; title: string }>> = {
  computer: (level) => ({ short: level, heading: `Level: ${level}`, title: `you against ${level}` }),
  'player 2': () => ({ short: 'two players', heading: 'Two players', title: 'two players' }),
  friend: () => ({ short: 'a friend', heading: 'With a friend', title: 'you against your friend' }),
  bot: () => ({ short: 'your bot', heading: 'Against your bot', title: 'you against your bot' }),
};

export function seatName(seat: Seat, { seats }: Settings): string {
  return NAMES[seats[seat]];
}

export function isYou(seat: Seat, { seats }: Settings): boolean {
  return seats[seat] === 'you';
}

/** `you win`, but `the computer wins`. */
export function conjugated(verb: string, seat: Seat, settings: Settings): string {
  return isYou(seat, settings) ? verb : `${verb}s`;
}

export function describeRivalry({ seats, level }: Settings): ReturnType<(typeof GAMES)[Rival]> {
  return GAMES[rivalIn(seats)](level);
}

/** The level, if it is the computer's game. */
export function levelIn({ seats, level }: Settings): Level | undefined {
  return rivalIn(seats) === 'computer' ? level : undefined;
}
