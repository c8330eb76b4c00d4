/** The one loop of every game: an intent goes in, and the next round and its events come out. */
import type { Ending, GameTypes, Round, Seat } from './round.ts';
import { current, extended, GAME_OVER, isOwnTurn, otherSeat, roundAt } from './round.ts';

/** The kinds of advice that a player can ask for. */
export const TOPICS = ['nudge', 'hint', 'why', 'analyze'] as const;

export type Topic = (typeof TOPICS)[number];

export interface TypedSteps<Step> {
  readonly steps: readonly Step[];
  /** Why what was typed after them is no step. */
  readonly fault?: string;
}

export type Intent<G extends GameTypes> =
  | { readonly kind: 'open' | 'undo' | 'redo' | 'restart' | 'reveal' | 'save' }
  /** Without a seat, it is the one at the keyboard that gives up. */
  | { readonly kind: 'resign'; readonly seat?: Seat; readonly forfeit?: string }
  /** The player has had marks on the board in sight, which is help. */
  | { readonly kind: 'guide' }
  /** The steps of whoever is to act. */
  | ({ readonly kind: 'play' } & TypedSteps<G['step']>)
  /** Puts so many steps in force: of the round's own, or of another `line` from its start. */
  | { readonly kind: 'goto'; readonly count: number; readonly line?: readonly G['step'][] }
  /** The last steps go without counting as help: they were the first letters of a word, say, or a hand has overshot. */
  | { readonly kind: 'retract'; readonly count: number; readonly isByHand?: boolean }
  | { readonly kind: 'consult'; readonly topic: Topic }
  | { readonly kind: 'configure'; readonly settings: G['settings'] }
  | { readonly kind: 'leave'; readonly isSaved: boolean };

export type RoundEvent<G extends GameTypes> =
  | { readonly kind: 'opened' | 'configured' }
  | { readonly kind: 'guided' | 'saved' | 'ended' }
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

function play<G extends GameTypes>(before: Round<G>, { steps, fault }: TypedSteps<G['step']>): Update<G> {
  if (before.ending) return { round: before, events: [{ kind: 'rejected', reason: GAME_OVER, isPartial: false }] };
  const { round, rejected } = extended(before, steps);
  const from = before.steps.length;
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

/** Going back is help, because the player has seen what comes. */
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

/** A second try at a round that has ended is help; starting over in the middle is not. */
function restart<G extends GameTypes>(round: Round<G>): Update<G> {
  const helped = round.helped || round.ending !== undefined;
  const { spentMs, shownMs } = round.ending ? { spentMs: 0, shownMs: 0 } : round;
  return reaching({ ...roundAt(round, 0), undone: [], helped, spentMs, shownMs }, { kind: 'jumped', by: 'restart' });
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
  return event.kind === 'played' || event.kind === 'consulted' || event.kind === 'guided';
}

export function hasBegun<G extends GameTypes>({ steps, helped, wrongTries, spentMs }: Round<G>): boolean {
  return steps.length > 0 || helped || wrongTries > 0 || spentMs > 0;
}

export function update<G extends GameTypes>(round: Round<G>, intent: Intent<G>): Update<G> {
  switch (intent.kind) {
    case 'open':
      return reaching(round, { kind: 'opened' });
    case 'play':
      return play(round, intent);
    case 'guide':
      return { round: { ...round, helped: true }, events: [{ kind: 'guided' }] };
    case 'undo':
      return undo(round);
    case 'redo':
      return redo(round);
    case 'restart':
      return restart(round);
    case 'goto':
      return jump(intent.line ? { ...roundAt(round, 0), undone: intent.line } : round, intent.count, 'goto');
    case 'retract': {
      const earlier = roundAt(round, round.steps.length - intent.count);
      return intent.isByHand
        ? reaching(earlier, { kind: 'jumped', by: 'undo' })
        : reaching({ ...earlier, undone: [] }, { kind: 'jumped', by: 'goto' });
    }
    case 'resign':
      return giveUp(round, { gaveUp: 'resign', forfeit: intent.forfeit }, intent.seat);
    case 'reveal':
      return giveUp(round, { gaveUp: 'reveal' });
    case 'consult':
      return { round: { ...round, helped: true }, events: [{ kind: 'consulted', topic: intent.topic }] };
    case 'configure':
      return { round: { ...round, settings: intent.settings }, events: [{ kind: 'configured' }] };
    case 'save':
      return { round, events: [{ kind: 'saved' }] };
    case 'leave':
      return { round, events: [{ kind: 'left', isSaved: intent.isSaved }] };
  }
}
