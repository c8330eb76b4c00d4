import { fail, ok, type Result } from '../result.ts';
import type { Ending, Game, Parts, Rejection } from './game.ts';
import type { Purpose } from './purpose.ts';

export const GAME_OVER = 'the game is already over';

/** One playing of a game: a start plus steps. Undo, saving and review are all views of that list. */
export interface Round<P extends Parts> {
  readonly game: Game<P>;
  readonly settings: P['settings'];
  /** The start, then the state after each step. */
  readonly states: readonly P['state'][];
  readonly steps: readonly P['step'][];
  /** The steps that were taken back, in the order in which redo plays them. */
  readonly undone: readonly P['step'][];
  readonly helped: boolean;
  readonly wrongTries: number;
  /** The time since the player's first move, leaving out the time for which the round was put away. */
  readonly spentMs: number;
  /** The time for which the board has been in sight. Only puzzles keep this. */
  readonly shownMs: number;
  readonly purpose: Purpose;
  readonly ending: Ending | undefined;
}

export function newRound<P extends Parts>(game: Game<P>, start: P['state'], settings: P['settings']): Round<P> {
  return {
    game,
    settings,
    states: [start],
    steps: [],
    undone: [],
    helped: false,
    wrongTries: 0,
    spentMs: 0,
    shownMs: 0,
    purpose: {},
    ending: game.ending([start]),
  };
}

export function current<P extends Parts>({ states }: Round<P>): P['state'] {
  return states[states.length - 1];
}

/** Whether the next step comes from the keyboard. */
export function isOwnTurn<P extends Parts>(round: Round<P>, state: P['state'] = current(round)): boolean {
  return round.game.isAtKeyboard?.(round.settings, round.game.toAct(state)) ?? true;
}

/** `spentMs` runs from the first step, also when every step has been taken back. */
export function afterWaiting<P extends Parts>(round: Round<P>, waitedMs: number, hasClock: boolean): Round<P> {
  const { steps, undone, spentMs, shownMs, ending } = round;
  if (ending) return round;
  const hasMoved = steps.length > 0 || undone.length > 0 || spentMs > 0;
  return { ...round, spentMs: hasMoved ? spentMs + waitedMs : 0, shownMs: hasClock ? shownMs + waitedMs : 0 };
}

/** The round after as many of the steps as stand: those before an ending or a rejection. */
export function extended<P extends Parts>(
  round: Round<P>,
  wanted: readonly P['step'][],
): { round: Round<P>; rejected?: Rejection & { readonly step: P['step'] } } {
  const states = [...round.states];
  let rejected: (Rejection & { step: P['step'] }) | undefined;
  for (const step of wanted) {
    const next = round.game.apply(states[states.length - 1], step);
    if (!next.ok) {
      rejected = { ...next, step };
      break;
    }
    states.push(next.value);
  }
  // Asked once for all the steps, so that a long line of them costs no more than its length.
  const ending = round.game.ending(states);
  if (ending) states.length = ending.after + 1;
  const steps = [...round.steps, ...wanted].slice(0, states.length - 1);
  const undone = steps.length > round.steps.length ? [] : round.undone;
  const forgotten = Math.max(0, steps.length - (round.game.stepsKept ?? steps.length));
  for (const list of [states, steps]) list.splice(0, forgotten);
  return { round: { ...round, states, steps, undone, ending }, rejected: ending ? undefined : rejected };
}

/** As `extended`, for stored steps, all of which must stand. An error names the step by its number. */
export function replayed<P extends Parts>(start: Round<P>, steps: readonly P['step'][]): Result<Round<P>> {
  const { round, rejected } = extended(start, steps);
  const played = round.steps.length - start.steps.length;
  return played === steps.length ? ok(round) : fail(`step ${played + 1}: ${rejected?.error ?? GAME_OVER}`);
}

/** The round with so many of its steps in force, and the rest ready for redo. */
export function roundAt<P extends Parts>(round: Round<P>, count: number): Round<P> {
  const all = [...round.steps, ...round.undone];
  const states = round.states.slice(0, count + 1);
  const kept = { ...round, states, steps: all.slice(0, states.length - 1) };
  const reached = extended(kept, all.slice(states.length - 1, count)).round;
  return { ...reached, undone: all.slice(reached.steps.length) };
}
