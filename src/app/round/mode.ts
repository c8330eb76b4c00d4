/** A way to play a round. It says what differs from the other ways to play the same game. */

import type { GameTypes, Round } from '../../core/play/round.ts';
import type { GuideUse, RoundAction, RoundEvent } from '../../core/play/update.ts';
import type { Pasted } from '../../core/typing/pasted.ts';
import type { Answer } from '../ui/answers.ts';
import type { Ports } from '../ui/ports.ts';
import type { Announcement, Card } from '../ui/views.ts';
import type { CommandResult, Commands } from './actions.ts';
import type { Advisor, Help, Presenter, StepQuestion } from './presenter.ts';

/** Whoever holds the seat that is not played from the keyboard. */
export interface RivalPlayer<G extends GameTypes> {
  /** An instant one is not waited for. Only a person also acts out of turn. */
  readonly kind: 'instant' | 'program' | 'person';
  /** What it does in this round, once it is ready. It is asked again whenever the keyboard was first. */
  next(round: Round<G>): Promise<CommandResult<G>>;
}

/** A lesson's task has its own advice, and few words, so that nothing distracts from it. */
export interface Task<G extends GameTypes, Board> extends Advisor<G, Board> {
  /** It comes before the rules in `help`. */
  readonly teaching?: string;
  /** It is solved by trying moves, for which it lends the guide. */
  readonly usesTry?: boolean;
}

/** A coach takes the round back to so many steps. */
export interface Correction<Board> {
  readonly count: number;
  readonly cards: readonly Card<Board>[];
  readonly advice: string;
}

/** A screen shows by itself what a transcript says `before` and `after` the lines. */
export interface Commentary {
  readonly lines: readonly string[];
  readonly before?: readonly string[];
  readonly after?: readonly string[];
  /** They join the board's marks. */
  readonly marks?: readonly string[];
}

export type Listener<G extends GameTypes> = (event: RoundEvent<G>, round: Round<G>) => void | Promise<void>;

export interface Mode<G extends GameTypes, Board, Next> {
  readonly presenter: Presenter<G, Board>;
  /** Help that is not listed is off. Its words then get the `helpRefusal`, or are unknown. */
  readonly help: readonly Help[];
  readonly helpRefusal?: string;
  readonly rival?: RivalPlayer<G>;
  /** The time for which the board is in sight is kept, and can be paused. */
  readonly hasClock?: boolean;
  readonly task?: Task<G, Board>;
  /** The words that it adds, and those that lead on to what comes next. */
  readonly commands?: Commands<G, Next>;
  readonly waysOut?: Commands<G, Next>;
  /** The prompt stays after the last step, so that the player can go back. */
  readonly staysAtEnd?: boolean;
  /** What `help` says in place of the game's rules. */
  readonly rules?: readonly string[];
  /** What a transcript says under the first board. */
  readonly intro?: readonly string[];
  /** It opens on a board that the player has just had, so a listener hears only what is new. */
  readonly goesOn?: boolean;
  /** Hears each event before it is told. */
  readonly listener?: Listener<G>;
  /** Stores a change before anything is shown of it. If another window has been first, it gives the round that stands. */
  store?(round: Round<G>, action: RoundAction<G>): Round<G> | undefined;
  board(round: Round<G>): Board;
  question?(round: Round<G>): Partial<StepQuestion<G>>;
  /** What is said under each board, in place of the presenter's news. The steps from index `from` on are new. It `isBrief` for a listener who has not asked for the board. */
  commentary?(round: Round<G>, from: number, isBrief: boolean): Commentary;
  /** What stays in sight under the board. */
  footnote?(round: Round<G>): Announcement | undefined;
  /** Says why a legal step is not what a puzzle or a task asks for. */
  wrongTry?(round: Round<G>, step: G['step'], isPartial: boolean): void;
  /** Reviews the player's turn before the rival answers it. */
  coach?(round: Round<G>): Correction<Board> | undefined;
  /** Without this, what a friend has sent leads away from the round. */
  onPasted?(round: Round<G>, pasted: Pasted): CommandResult<G, Next> | Promise<CommandResult<G, Next>>;
  offerToSave?(round: Round<G>, verb: 'quit' | 'leave'): Promise<Answer<'saved' | 'unsaved' | 'stay'>>;
}

export function guideUseIn(
  { preferences }: Ports,
  mode: { help: readonly Help[]; task?: { usesTry?: boolean } },
): GuideUse {
  if (preferences.switches.guide && mode.help.includes('guide')) return 'on';
  return mode.task?.usesTry ? 'after a step' : 'off';
}
