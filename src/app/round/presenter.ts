/** What the loop of a round needs from a game: its question, its commands, its words and its other seat. */

import type { Parts } from '../../core/play/game.ts';
import type { Round } from '../../core/play/round.ts';
import type { Event, Intent } from '../../core/play/update.ts';
import type { CommandForm, StepReader } from '../../core/typing/round-line.ts';
import type { Answer } from '../answers.ts';
import type { Onward } from '../dialogue/dialogue.ts';
import type { Shortcuts } from '../questions.ts';

/** An intent whose leaving says where to. */
export type Action<P extends Parts> =
  | Exclude<Intent<P>, { kind: 'leave' }>
  | { readonly kind: 'leave'; readonly isSaved: boolean; readonly to: Answer<Onward> };

/** Undefined where a command only says something. `part` leaves once saving has been offered. */
export type Reaction<P extends Parts> = Action<P> | { readonly kind: 'part'; readonly to: Answer<Onward> } | undefined;

/** A `Command<never>` looks at no round, and so fits every game. */
export interface Command<P extends Parts> extends CommandForm {
  /** For `help`, which leaves out a command that has none. */
  readonly summary?: string;
  /** For the menu that Esc opens. */
  readonly label?: string;
  /** The board is hidden while it runs. */
  readonly stopsClock?: boolean;
  run(round: Round<P>, option: string): Reaction<P> | Promise<Reaction<P>>;
}

export type Commands<P extends Parts> = Readonly<Record<string, Command<P>>>;

export type Tellers<P extends Parts> = {
  readonly [Kind in Event<P>['kind']]?: (event: Event<P> & { kind: Kind }, round: Round<P>) => void | Promise<void>;
};

export interface StepQuestion<P extends Parts> extends StepReader<P['step']> {
  readonly prompt: string;
  /** Steps that are words, for Tab. */
  readonly words: readonly string[];
  readonly shortcuts: Shortcuts;
  /** The command that Esc stands for. Without one, it opens the round's menu. */
  readonly escape?: string;
  readonly isForCopying?: boolean;
  /** What a line does that is neither steps nor a command, such as a friend's code. */
  readOther?(line: string): ((round: Round<P>) => Reaction<P>) | undefined;
}

/** Whoever holds the seat that is not played from the keyboard. */
export interface RivalPlayer<P extends Parts> {
  /** An instant one is not waited for. Only a person also acts out of turn. */
  readonly kind: 'instant' | 'program' | 'person';
  /** What it does in this round, once it is ready. It is asked again whenever the keyboard was first. */
  next(round: Round<P>): Promise<Reaction<P>>;
}

export type Parting = 'saved' | 'unsaved' | 'stay';

export interface Presenter<P extends Parts> {
  /** Beside those that every round has, or in their place. */
  readonly commands: Commands<P>;
  /** The words for events, where showing the round is not enough. */
  readonly tell: Tellers<P>;
  readonly rival?: RivalPlayer<P>;
  /** The time for which the board is in sight is kept, and can be paused. */
  readonly hasClock?: boolean;
  /** The prompt stays after the last step, as in a review. */
  readonly outlastsEnding?: boolean;
  /** The rules, for `help`. */
  help(round: Round<P>): readonly string[];
  /** Further pages of `help`. */
  readonly morePages?: readonly (readonly string[])[];
  question(round: Round<P>): StepQuestion<P>;
  show(round: Round<P>): void;
  listSteps(round: Round<P>): string[];
  /** Whether marks on the board are helping the player. */
  isGuided?(round: Round<P>): boolean;
  /** Offers to save. */
  beforeLeaving?(round: Round<P>, verb: 'quit' | 'leave'): Promise<Answer<Parting>>;
}

export function leaving(to: Answer<Onward>): Action<never> {
  return { kind: 'leave', isSaved: false, to };
}

/** A word that leaves the round for something that its caller offers, such as `new`. */
export function wayOut(to: Answer<Onward>, summary?: string, label?: string): Command<never> {
  return { summary, label, run: () => ({ kind: 'part', to }) };
}

export type WaysOut = Commands<never>;
