/** A round of any game: what the loop needs to know about the game, and the steps that were played. */

import { type Failure, fail, ok, type Result } from '../result.ts';
import type { Purpose } from './shapes.ts';

/** `first` acts at the start of a round. Who holds a seat is a matter of the round's settings. */
export type Seat = 'first' | 'second';

/** The types that a game is made of. */
export interface GameTypes {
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

export interface Game<G extends GameTypes> {
  apply(state: G['state'], step: G['step']): Result<G['state']> | Rejection;
  toAct(state: G['state']): Seat;
  /** The first ending among a start and the states after it. It gets them all, because a repeat can end a game. */
  ending(states: readonly G['state'][]): Ending | undefined;
  /** Set for a game without an end. Older steps are forgotten, so that a step costs no more in the long run. */
  readonly stepsKept?: number;
  /** Left out where every seat is played from the keyboard. */
  isAtKeyboard?(settings: G['settings'], seat: Seat): boolean;
  /** The settings once this seat has made a step, for a game that keeps who has played in it. */
  afterStepBy?(settings: G['settings'], seat: Seat, isAtKeyboard: boolean): G['settings'];
}

export function otherSeat(seat: Seat): Seat {
  return seat === 'first' ? 'second' : 'first';
}

/** A legal step of the first seat stands only if it is right. */
export function acceptingOnly<G extends GameTypes>(
  game: Game<G>,
  isRight: (state: G['state'], step: G['step']) => boolean,
): Game<G> {
  return {
    ...game,
    apply(state, step) {
      const next = game.apply(state, step);
      const isWrong = next.ok && game.toAct(state) === 'first' && !isRight(state, step);
      return isWrong ? { ...fail('that is not it'), isWrongTry: true } : next;
    },
  };
}

/** The first seat has won as soon as it has passed the turn on. */
export function forOneTurn<G extends GameTypes>(game: Game<G>): Game<G> {
  return {
    ...game,
    ending(states) {
      const after = states.findIndex((state) => game.toAct(state) === 'second');
      return after < 0 ? game.ending(states) : { winner: 'first', after };
    },
  };
}

export const GAME_OVER = 'the game is already over';

/** One playing of a game: a start plus steps. Undo, saving and review are all views of that list. */
export interface Round<G extends GameTypes> {
  /** Given when it is first played for a result. It stays the same through saves and recoveries, so that it counts once. */
  readonly id?: string;
  readonly game: Game<G>;
  readonly settings: G['settings'];
  /** The start, then the state after each step. */
  readonly states: readonly G['state'][];
  readonly steps: readonly G['step'][];
  /** The steps that were taken back, in the order in which redo plays them. */
  readonly undone: readonly G['step'][];
  /** It has been shown help, or has gone back. What it counts for also depends on the history. */
  readonly helped: boolean;
  readonly wrongTries: number;
  /** The time for which the board has been in sight. Only puzzles keep this. */
  readonly shownMs: number;
  readonly purpose: Purpose;
  readonly ending: Ending | undefined;
}

export function newRound<G extends GameTypes>(game: Game<G>, start: G['state'], settings: G['settings']): Round<G> {
  const unplayed = { steps: [], undone: [], helped: false, wrongTries: 0, shownMs: 0, purpose: {} };
  return { game, settings, states: [start], ...unplayed, ending: game.ending([start]) };
}

export function current<G extends GameTypes>({ states }: Round<G>): G['state'] {
  return states[states.length - 1];
}

/** Whether the next step comes from the keyboard. */
export function isOwnTurn<G extends GameTypes>(round: Round<G>, state: G['state'] = current(round)): boolean {
  return round.game.isAtKeyboard?.(round.settings, round.game.toAct(state)) ?? true;
}

export function afterWaiting<G extends GameTypes>(round: Round<G>, waitedMs: number): Round<G> {
  return round.ending ? round : { ...round, shownMs: round.shownMs + waitedMs };
}

/** The round after as many of the steps as stand: those before an ending or a rejection. */
export function extended<G extends GameTypes>(
  round: Round<G>,
  wanted: readonly G['step'][],
): { round: Round<G>; rejected?: Rejection & { readonly step: G['step'] } } {
  const states = [...round.states];
  let rejected: (Rejection & { step: G['step'] }) | undefined;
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
export function replayed<G extends GameTypes>(start: Round<G>, steps: readonly G['step'][]): Result<Round<G>> {
  const { round, rejected } = extended(start, steps);
  const played = round.steps.length - start.steps.length;
  return played === steps.length ? ok(round) : fail(`step ${played + 1}: ${rejected?.error ?? GAME_OVER}`);
}

/** The round with so many of its steps in force, and the rest ready for redo. */
export function roundAt<G extends GameTypes>(round: Round<G>, count: number): Round<G> {
  const all = [...round.steps, ...round.undone];
  const states = round.states.slice(0, count + 1);
  const kept = { ...round, states, steps: all.slice(0, states.length - 1) };
  const reached = extended(kept, all.slice(states.length - 1, count)).round;
  return { ...reached, undone: all.slice(reached.steps.length) };
}

export function waitsForPlayer<G extends GameTypes>(round: Round<G>): boolean {
  return !round.ending && isOwnTurn(round);
}
