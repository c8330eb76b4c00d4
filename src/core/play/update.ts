/** The one loop of every game: an action goes in, and the next round and its events come out. */
import {
  current,
  type Ending,
  extended,
  GAME_OVER,
  type GameTypes,
  isOwnTurn,
  otherSeat,
  type Round,
  roundAt,
  type Seat,
} from './round.ts';

/** The kinds of advice that a player can ask for. */
export const TOPICS = ['nudge', 'hint', 'why', 'analyze'] as const;

export type Topic = (typeof TOPICS)[number];

/** A lesson lends the guide, but not for the position of its task, where that would show the answer. */
export type GuideUse = 'on' | 'off' | 'after a step';

export interface TypedSteps<Step> {
  readonly steps: readonly Step[];
  /** Why what was typed after them is no step. */
  readonly fault?: string;
}

export type RoundAction<G extends GameTypes> =
  | { readonly kind: 'open' | 'undo' | 'redo' | 'restart' | 'reveal' | 'save' }
  /** Without a seat, it is the one at the keyboard that gives up. */
  | { readonly kind: 'resign'; readonly seat?: Seat; readonly forfeit?: string }
  /** The player is shown what the solver or the guide knows. */
  | { readonly kind: 'help' }
  /** The steps of whoever is to act. */
  | ({ readonly kind: 'play' } & TypedSteps<G['step']>)
  /** Puts so many steps in force: of the round's own, or of another `line` from its start. */
  | { readonly kind: 'goto'; readonly count: number; readonly line?: readonly G['step'][] }
  /** The last steps go without counting as help: a hand has overshot, or a friend has not seen them. */
  | { readonly kind: 'retract'; readonly count: number; readonly isByHand?: boolean }
  | { readonly kind: 'consult'; readonly topic: Topic }
  | { readonly kind: 'configure'; readonly settings: G['settings'] }
  | { readonly kind: 'leave'; readonly isSaved: boolean };

export type RoundEvent<G extends GameTypes> =
  | { readonly kind: 'opened' | 'configured' }
  | { readonly kind: 'helped' | 'saved' | 'ended' }
  /** The steps from index `from` on are new. */
  | { readonly kind: 'played'; readonly from: number; readonly isOwn: boolean }
  /** With `isPartial`, the steps before the rejected one stand. `wrongTry` is a legal step that a puzzle turns down. */
  | {
      readonly kind: 'rejected';
      readonly reason: string;
      readonly cause?: string;
      readonly isPartial: boolean;
      readonly wrongTry?: G['step'];
    }
  | { readonly kind: 'jumped'; readonly by: Jump }
  | { readonly kind: 'stuck'; readonly by: 'undo' | 'redo' }
  | { readonly kind: 'consulted'; readonly topic: Topic }
  /** It is abrupt where the program is ending, as on Ctrl-C. */
  | { readonly kind: 'left'; readonly isSaved: boolean; readonly isAbrupt?: true };

export type Jump = 'undo' | 'redo' | 'restart' | 'goto';

export interface Update<G extends GameTypes> {
  readonly round: Round<G>;
  readonly events: readonly RoundEvent<G>[];
}

function reaching<G extends GameTypes>(round: Round<G>, event: RoundEvent<G>): Update<G> {
  return { round, events: round.ending ? [event, { kind: 'ended' }] : [event] };
}

/** The round's settings, which know who has made its steps from index `from` on. */
function settingsAfter<G extends GameTypes>(round: Round<G>, from: number): G['settings'] {
  const { game, states } = round;
  let { settings } = round;
  for (const state of states.slice(from, -1)) {
    settings = game.afterStepBy?.(settings, game.toAct(state), isOwnTurn(round, state)) ?? settings;
  }
  return settings;
}

function play<G extends GameTypes>(before: Round<G>, { steps, fault }: TypedSteps<G['step']>): Update<G> {
  if (before.ending) return { round: before, events: [{ kind: 'rejected', reason: GAME_OVER, isPartial: false }] };
  const { round: longer, rejected } = extended(before, steps);
  const from = before.steps.length;
  const round = { ...longer, settings: settingsAfter(longer, from) };
  const played: RoundEvent<G> = { kind: 'played', from, isOwn: isOwnTurn(before) };
  const reason = rejected?.error ?? fault;
  if (reason === undefined || round.ending) return reaching(round, played);
  const isPartial = round.steps.length > from;
  const wrongTry = rejected?.isWrongTry && rejected.step;
  return {
    round: { ...round, wrongTries: round.wrongTries + (rejected?.isWrongTry ? 1 : 0) },
    events: [...(isPartial ? [played] : []), { kind: 'rejected', reason, cause: rejected?.cause, isPartial, wrongTry }],
  };
}

/** Whoever goes on after going back has seen what comes, so this line of play has help from here. */
function jump<G extends GameTypes>(round: Round<G>, count: number, by: Jump): Update<G> {
  const helped = round.helped || count < round.steps.length || round.ending !== undefined;
  return reaching({ ...roundAt(round, count), helped }, { kind: 'jumped', by });
}

/** To the player's last decision. */
function undo<G extends GameTypes>(round: Round<G>): Update<G> {
  const count = round.states.slice(0, -1).findLastIndex((state) => isOwnTurn(round, state));
  return count < 0 ? { round, events: [{ kind: 'stuck', by: 'undo' }] } : jump(round, count, 'undo');
}

/** To the player's next decision. The other seat's steps are played as they were, and not chosen again. */
function redo<G extends GameTypes>(round: Round<G>): Update<G> {
  if (round.undone.length === 0) return { round, events: [{ kind: 'stuck', by: 'redo' }] };
  let next = round;
  do next = roundAt(next, next.steps.length + 1);
  while (next.undone.length > 0 && !next.ending && !isOwnTurn(next));
  return reaching(next, { kind: 'jumped', by: 'redo' });
}

/** Starting over is no help. */
function restart<G extends GameTypes>(round: Round<G>): Update<G> {
  return reaching({ ...roundAt(round, 0), undone: [] }, { kind: 'jumped', by: 'restart' });
}

function giveUp<G extends GameTypes>(round: Round<G>, how: Pick<Ending, 'gaveUp' | 'forfeit'>, seat?: Seat): Update<G> {
  if (round.ending) return { round, events: [] };
  const toAct = round.game.toAct(current(round));
  const loser = seat ?? (isOwnTurn(round) ? toAct : otherSeat(toAct));
  const ending = { winner: otherSeat(loser), after: round.steps.length, ...how };
  return { round: { ...round, ending }, events: [{ kind: 'ended' }] };
}

/** A try begins with the player's first move or question. Looking at the board costs nothing. */
export function beginsTry<G extends GameTypes>(event: RoundEvent<G>): boolean {
  if (event.kind === 'rejected') return event.wrongTry !== undefined;
  return event.kind === 'played' || event.kind === 'helped';
}

export function update<G extends GameTypes>(round: Round<G>, action: RoundAction<G>): Update<G> {
  switch (action.kind) {
    case 'open':
      return reaching(round, { kind: 'opened' });
    case 'play':
      return play(round, action);
    case 'help':
      return { round: { ...round, helped: true }, events: [{ kind: 'helped' }] };
    case 'undo':
      return undo(round);
    case 'redo':
      return redo(round);
    case 'restart':
      return restart(round);
    case 'goto':
      return jump(action.line ? { ...roundAt(round, 0), undone: action.line } : round, action.count, 'goto');
    case 'retract': {
      const earlier = roundAt(round, round.steps.length - action.count);
      return action.isByHand
        ? reaching(earlier, { kind: 'jumped', by: 'undo' })
        : reaching({ ...earlier, undone: [] }, { kind: 'jumped', by: 'goto' });
    }
    case 'resign':
      return giveUp(round, { gaveUp: 'resign', forfeit: action.forfeit }, action.seat);
    case 'reveal':
      return giveUp(round, { gaveUp: 'reveal' });
    case 'consult':
      return { round, events: [{ kind: 'consulted', topic: action.topic }] };
    case 'configure':
      return { round: { ...round, settings: action.settings }, events: [{ kind: 'configured' }] };
    case 'save':
      return { round, events: [{ kind: 'saved' }] };
    case 'leave':
      return { round, events: [{ kind: 'left', isSaved: action.isSaved }] };
  }
}
