/** The piece game for the loop of a round, and who holds its two seats. */

import { type Check, oneOf } from '../../checks.ts';
import { type Level, type OpponentName, SIDES, type Side, weakerOf } from '../../names.ts';
import { current, type Ending, type Game, newRound, otherSeat, type Round, type Seat } from '../../play/round.ts';
import { findWins, isOver, type Layout, type Step } from './board.ts';
import { applyStep, type PieceState } from './state.ts';

/** The side that `you` or player 1 plays against. */
export type Rival = 'computer' | 'player 2' | 'friend' | 'bot';

export type Holder = 'you' | 'player 1' | Rival;

export type Seats = Readonly<Record<Seat, Holder>>;

export interface StoredSeats {
  /** How many people play. */
  readonly players: 1 | 2;
  /** Who holds the first seat. */
  readonly starter: Side;
  /** Only the program's own files have this, and only where the two fields above cannot say it. */
  readonly rival?: 'friend' | 'bot';
}

export const isSide: Check<Side> = oneOf(...SIDES);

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

const AT_KEYBOARD: readonly Holder[] = ['you', 'player 1', 'player 2'];

export function storedSeats(seats: Seats): StoredSeats {
  const rival = rivalIn(seats);
  const players = rival === 'player 2' || rival === 'friend' ? 2 : 1;
  return { players, starter: sideAt(seats, 'first'), rival: rival === 'friend' || rival === 'bot' ? rival : undefined };
}

function seatsOf({ players, starter, rival }: StoredSeats): Seats {
  return seatsAgainst(rival ?? (players === 2 ? 'player 2' : 'computer'), starter);
}

export interface Settings {
  readonly level: Level;
  readonly seed: string;
  readonly seats: Seats;
  /** The weakest that has made a step in the other seat, if anybody has. The game counts for no more than that. */
  readonly weakest?: OpponentName;
  /** It is a game of a match, whose sides A and B sit as players 1 and 2. */
  readonly isMatch?: boolean;
}

export interface Quarto {
  readonly state: PieceState;
  readonly step: Step;
  readonly settings: Settings;
}

export type QuartoRound = Round<Quarto>;

export function sideToAct(round: QuartoRound): Side {
  return sideAt(round.settings.seats, current(round).seat);
}

/** No step is legal after an ending, so only the last state can be one. */
function ending(states: readonly PieceState[]): Ending | undefined {
  const after = states.length - 1;
  const last = states[after];
  return isOver(last) ? { winner: findWins(last).length > 0 ? last.seat : null, after } : undefined;
}

function afterStepBy(settings: Settings, seat: Seat, isAtKeyboard: boolean): Settings {
  const { seats, level, weakest } = settings;
  if (seat === ownSeat(seats)) return settings;
  const program = seats[seat] === 'bot' ? 'bot' : level;
  const opponent = isAtKeyboard || seats[seat] === 'friend' ? 'person' : program;
  return { ...settings, weakest: weakerOf(opponent, weakest) };
}

/** Whether the other seat has made any of the round's steps. */
export function hasRivalPlayed({ states, settings }: QuartoRound): boolean {
  return states.slice(0, -1).some(({ seat }) => seat !== ownSeat(settings.seats));
}

export const PIECE_GAME: Game<Quarto> = {
  apply: applyStep,
  toAct: ({ seat }) => seat,
  ending,
  afterStepBy,
  isAtKeyboard: ({ seats }, seat) => AT_KEYBOARD.includes(seats[seat]),
};

export function newQuartoRound(start: Layout, settings: Settings, game: Game<Quarto> = PIECE_GAME): QuartoRound {
  return newRound(game, { board: start.board, rules: start.rules, piece: start.piece, seat: 'first' }, settings);
}

/** Settings as a file has them. */
export type StoredSettings = Omit<Settings, 'seats'> & StoredSeats;

export function storedRound(start: Layout, { level, seed, weakest, ...stored }: StoredSettings): QuartoRound {
  return newQuartoRound(start, { level, seed, weakest, seats: seatsOf(stored) });
}

/** The same round, with someone else in the other seat. */
export function against(rival: Rival, round: QuartoRound): QuartoRound {
  const seats = seatsAgainst(rival, sideAt(round.settings.seats, 'first'));
  return { ...round, settings: { ...round.settings, seats } };
}
