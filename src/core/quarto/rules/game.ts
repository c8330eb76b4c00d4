import type { Level } from '../../names.ts';
import type { Ending, Game } from '../../play/game.ts';
import { current, newRound, type Round } from '../../play/round.ts';
import { findWins, isOver, type Layout, type Step } from './board.ts';
import {
  isAtKeyboard,
  type Rival,
  type Seats,
  type Side,
  type StoredSeats,
  seatsAgainst,
  seatsOf,
  sideAt,
} from './seats.ts';
import { applyStep, type PieceState } from './state.ts';

export interface Settings {
  readonly level: Level;
  readonly seed: string;
  readonly seats: Seats;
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

export const PIECE_GAME: Game<Quarto> = {
  apply: applyStep,
  toAct: ({ seat }) => seat,
  ending,
  isAtKeyboard: ({ seats }, seat) => isAtKeyboard(seats[seat]),
};

export function newQuartoRound(start: Layout, settings: Settings, game: Game<Quarto> = PIECE_GAME): QuartoRound {
  return newRound(game, { board: start.board, rules: start.rules, piece: start.piece, seat: 'first' }, settings);
}

/** Settings as a file has them. */
export type StoredSettings = Omit<Settings, 'seats'> & StoredSeats;

export function storedRound(start: Layout, { level, seed, ...stored }: StoredSettings): QuartoRound {
  return newQuartoRound(start, { level, seed, seats: seatsOf(stored) });
}

/** The same round, with someone else in the other seat. */
export function against(rival: Rival, round: QuartoRound): QuartoRound {
  const seats = seatsAgainst(rival, sideAt(round.settings.seats, 'first'));
  return { ...round, settings: { ...round.settings, seats } };
}
