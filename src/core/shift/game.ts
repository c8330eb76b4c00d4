import { current, extend, type History, rewind, startAt } from '../history.ts';
import { type Grid, type ShiftMove, SOLVED, shifted } from './grid.ts';
import { shortestAvoiding } from './solver.ts';

export interface ShiftGame extends History<Grid, ShiftMove> {
  /** Whether the player has had a hint or taken a move back. */
  readonly helped: boolean;
}

export type ShiftResult =
  | { readonly kind: 'solved' }
  | { readonly kind: 'unchanged' }
  /** `after` counts the moves that first led to the position; 0 is the start. */
  | { readonly kind: 'repeated'; readonly after: number };

export function newShiftGame(start: Grid): ShiftGame {
  return { ...startAt(start), helped: false };
}

export function play(game: ShiftGame, move: ShiftMove): ShiftGame {
  return extend(game, move, shifted(current(game), move));
}

/** Undefined while the game goes on. */
export function resultOf(game: ShiftGame): ShiftResult | undefined {
  if (current(game) === SOLVED) return { kind: 'solved' };
  const after = game.states.indexOf(current(game));
  if (after === game.steps.length) return undefined;
  return after === game.steps.length - 1 ? { kind: 'unchanged' } : { kind: 'repeated', after };
}

/** Takes the last move back, and so forgets its position. Undefined at the start. */
export function undo(game: ShiftGame): ShiftGame | undefined {
  return game.steps.length === 0 ? undefined : { ...rewind(game, game.steps.length - 1), helped: true };
}

/** A shortest way to win that repeats no position of this game, if one is left. */
export function wayToWin(game: ShiftGame): ShiftMove[] | undefined {
  return shortestAvoiding(current(game), game.states);
}
