import type { Level } from '../names.ts';
import type { Ending, Game, Seat } from '../play/game.ts';
import { current, newRound, type Round } from '../play/round.ts';
import { findWins, isOver, type Layout, type Step } from './board.ts';
import { chooseSteps } from './engine/opponent.ts';
import { applyStep, type PieceState } from './state.ts';

/** Who holds a seat, in the words of files and the screen. With two people, these are players 1 and 2. */
export type Side = 'you' | 'computer';

export interface Settings {
  readonly level: Level;
  readonly seed: string;
  /** How many people play. */
  readonly players: 1 | 2;
  /** Who holds the first seat. */
  readonly starter: Side;
}

export interface Quarto {
  readonly state: PieceState;
  readonly step: Step;
  readonly settings: Settings;
}

export type QuartoRound = Round<Quarto>;

export const SIDES: readonly Side[] = ['you', 'computer'];

export function isSide(text: unknown): text is Side {
  return SIDES.includes(text as Side);
}

export function sideAt({ starter }: Settings, seat: Seat): Side {
  return (starter === 'you') === (seat === 'first') ? 'you' : 'computer';
}

export function sideToAct(round: QuartoRound): Side {
  return sideAt(round.settings, current(round).seat);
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
  computer: {
    holds: (settings, seat) => settings.players === 1 && sideAt(settings, seat) === 'computer',
    reply: chooseSteps,
  },
};

export function newQuartoRound(start: Layout, settings: Settings, game: Game<Quarto> = PIECE_GAME): QuartoRound {
  return newRound(game, { board: start.board, rules: start.rules, piece: start.piece, seat: 'first' }, settings);
}
