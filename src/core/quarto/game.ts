import { current, extend, type History, rewind, startAt } from '../history.ts';
import { EMPTY_BOARD } from './board.ts';
import type { Level } from './level.ts';
import { type Side, type Step, type Turn, turnAfter } from './turn.ts';

export interface Settings {
  readonly level: Level;
  readonly seed: string;
  /** How many people play. */
  readonly players: 1 | 2;
}

export interface QuartoGame extends History<Turn, Step>, Settings {}

export function newQuartoGame(firstToPick: Side, settings: Settings): QuartoGame {
  return { ...startAt({ board: EMPTY_BOARD, piece: null, side: firstToPick }), ...settings };
}

export function play(game: QuartoGame, step: Step): QuartoGame {
  const next = turnAfter(current(game), step);
  if (!next) throw new RangeError(`${step} is against the rules here`);
  return extend(game, step, next);
}

export function isPerson({ players }: Settings, side: Side): boolean {
  return players === 2 || side === 'you';
}

/** Goes back to a person's last decision. Undefined if there was none. */
export function undo(game: QuartoGame): QuartoGame | undefined {
  const decision = game.states.slice(0, -1).findLastIndex(({ side }) => isPerson(game, side));
  return decision < 0 ? undefined : rewind(game, decision);
}
