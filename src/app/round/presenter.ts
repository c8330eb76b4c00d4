/** What the loop of a round needs from a game: its question, its commands and its words. */
import type { Parts } from '../../core/play/game.ts';
import type { Round } from '../../core/play/round.ts';
import type { Event, Intent } from '../../core/play/update.ts';
import type { CommandForm, StepReader } from '../../core/typing/round-line.ts';
import type { Answer } from '../answers.ts';
import type { Shortcuts } from '../questions.ts';

/** Leaving says where to. `Way` is whatever the caller of the round offers beyond the usual exits. */
export type Wish<P extends Parts, Way = never> =
  | Exclude<Intent<P>, { kind: 'leave' }>
  | { readonly kind: 'leave'; readonly isSaved: boolean; readonly to: Answer<Way> };

/** Undefined where a command only says something. */
export type Reaction<P extends Parts, Way = never> = Wish<P, Way> | undefined;

export interface Command<P extends Parts, Way = never> extends CommandForm {
  /** For `help`, which leaves out a command that has none. */
  readonly summary?: string;
  /** For the menu that Esc opens. */
  readonly label?: string;
  run(round: Round<P>, option: string): Reaction<P, Way> | Promise<Reaction<P, Way>>;
}

export type Commands<P extends Parts, Way = never> = Readonly<Record<string, Command<P, Way>>>;

export type Tellers<P extends Parts> = {
  readonly [Kind in Event<P>['kind']]?: (event: Event<P> & { kind: Kind }, round: Round<P>) => void | Promise<void>;
};

export interface StepQuestion<Step> extends StepReader<Step> {
  readonly prompt: string;
  /** Steps that are words, for Tab. */
  readonly words: readonly string[];
  readonly shortcuts: Shortcuts;
  /** The command that Esc stands for. Without one, it opens the round's menu. */
  readonly escape?: string;
}

export type Parting = 'saved' | 'unsaved' | 'stay';

export interface Presenter<P extends Parts> {
  /** Beside those that every round has, or in their place. */
  readonly commands: Commands<P>;
  /** The words for events, where showing the round is not enough. */
  readonly tell: Tellers<P>;
  /** The prompt stays after the last step, as in a review. */
  readonly outlastsEnding?: boolean;
  /** The rules, for `help`. */
  help(round: Round<P>): readonly string[];
  question(round: Round<P>): StepQuestion<P['step']>;
  show(round: Round<P>): void;
  listSteps(round: Round<P>): string[];
  /** Whether marks on the board are helping the player. */
  isGuided?(round: Round<P>): boolean;
  /** Offers to save. */
  beforeLeaving?(round: Round<P>, isQuit: boolean): Promise<Answer<Parting>>;
}

/** A word that leaves the round for something that its caller offers, such as `new`. */
export interface WayOut<Way> {
  readonly summary?: string;
  readonly label?: string;
  readonly value: Way;
  /** Why the word does not work just now, if it does not. */
  refusal?(round: Round<Parts>): string | undefined;
}

export type WaysOut<Way> = Readonly<Record<string, WayOut<Way>>>;
