/** The two values that the loop plays a round by: a game's one presenter, and a mode, which says what differs. */

import type { GameTypes, Round } from '../../core/play/round.ts';
import { type Intent, type RoundEvent, TOPICS, type Topic } from '../../core/play/update.ts';
import type { Pasted } from '../../core/typing/pasted.ts';
import type { CommandForm, StepReader } from '../../core/typing/round-line.ts';
import type { Interrupted, Ports } from '../ui/ports.ts';
import type { Answer, Shortcuts } from '../ui/questions.ts';
import type { Announcement, Card } from '../ui/views.ts';

/** An intent whose leaving says where to. `Next` is what the mode offers to come after its round. */
export type Action<G extends GameTypes, Next = never> =
  | Exclude<Intent<G>, { kind: 'leave' }>
  | { readonly kind: 'leave'; readonly isSaved: boolean; readonly to: Answer<Next> };

/** Undefined where a command only says something. */
export type Reaction<G extends GameTypes, Next = never> =
  | Action<G, Next>
  | { readonly kind: 'show again' }
  | { readonly kind: 'offer to save and leave'; readonly to: Answer<Next> }
  | undefined;

/** A `Command<never>` looks at no round, and so fits every game. */
export interface Command<G extends GameTypes, Next = never> extends CommandForm {
  /** For `help`, which leaves out a command that has none. */
  readonly summary?: string;
  /** For the menu that Esc opens. */
  readonly label?: string;
  /** The board is hidden while it runs. */
  readonly stopsClock?: boolean;
  run(round: Round<G>, option: string): Reaction<G, Next> | Promise<Reaction<G, Next>>;
}

export type Commands<G extends GameTypes, Next = never> = Readonly<Record<string, Command<G, Next>>>;

export interface StepQuestion<G extends GameTypes> extends StepReader<G['step']>, Shortcuts {
  readonly prompt: string;
  /** Steps that are words, for Tab. */
  readonly words: readonly string[];
  readonly toCopy?: string;
}

/** Whoever holds the seat that is not played from the keyboard. */
export interface RivalPlayer<G extends GameTypes> {
  /** An instant one is not waited for. Only a person also acts out of turn. */
  readonly kind: 'instant' | 'program' | 'person';
  /** What it does in this round, once it is ready. It is asked again whenever the keyboard was first. */
  next(round: Round<G>): Promise<Reaction<G>>;
}

/** Whatever its text names is marked on the board. */
export interface Tip<Board> {
  readonly text: string;
  readonly marks?: Partial<Board>;
}

/** A nudge says what to look for, then where to look, and then the move. */
export type Nudge<Board> = readonly Tip<Board>[];

export interface Advisor<G extends GameTypes, Board> {
  readonly hintSummary: string;
  hint(round: Round<G>): Tip<Board>;
  nudge(round: Round<G>): Nudge<Board>;
}

/** An event after which the board looks different. */
export type Change = Extract<RoundEvent<GameTypes>, { kind: 'opened' | 'played' | 'jumped' | 'configured' }>;

/** Help that takes more than a few lines. */
interface LongHelp<G extends GameTypes, Board> {
  readonly summary: string;
  show(ports: Ports<Board>, round: Round<G>, board: Board): Promise<void>;
}

export interface Presenter<G extends GameTypes, Board> extends Advisor<G, Board> {
  /** The rules, and any further pages of `help`. */
  helpPages(round: Round<G>): readonly (readonly string[])[];
  question(ports: Ports, round: Round<G>): StepQuestion<G>;
  /** The game's own words, which every mode but a lesson has. */
  commands(ports: Ports, help: readonly Help[]): Commands<G>;
  listSteps(round: Round<G>): string[];
  /** The board row by row, for `board words`. */
  describe(round: Round<G>): string[];
  /** The marks of a board in words. */
  explain?(ports: Ports, board: Board): void;
  /** Without a change, the board is just drawn again. */
  show(ports: Ports<Board>, round: Round<G>, board: Board, change?: Change): void;
  readonly topics?: Partial<Record<Topic, LongHelp<G, Board>>>;
  /** What `guide on` adds to the board, and whether seeing that is help yet. */
  readonly guide?: { marks(round: Round<G>): Partial<Board>; isHelp(round: Round<G>): boolean };
}

export type Help = Topic | 'guide' | 'undo';

export const ALL_HELP: readonly Help[] = [...TOPICS, 'guide', 'undo'];

/** A lesson's task has its own advice, and few words, so that nothing distracts from it. */
export interface Task<G extends GameTypes, Board> extends Advisor<G, Board> {
  /** It comes before the rules in `help`. */
  readonly teaching?: string;
}

/** A coach takes the round back to so many steps. */
export interface Correction<Board> {
  readonly count: number;
  readonly cards: readonly Card<Board>[];
  readonly advice: string;
}

/** A round to play, and the recovery copy that it comes from, if any. */
export interface Start<G extends GameTypes> {
  readonly round: Round<G>;
  readonly copy?: Interrupted<G>;
  /** The player has made the board, and so knows it. */
  readonly isTyped?: boolean;
}

export type Listener<G extends GameTypes> = (event: RoundEvent<G>, round: Round<G>) => void | Promise<void>;

export interface Mode<G extends GameTypes, Board, Next> {
  readonly presenter: Presenter<G, Board>;
  /** Help that is not listed is off. Its words then get the `helpRefusal`, or are unknown. */
  readonly help: readonly Help[];
  readonly helpRefusal?: string;
  readonly rival?: RivalPlayer<G>;
  /** The time for which the board is in sight is kept, and can be paused. */
  readonly isTimed?: boolean;
  readonly task?: Task<G, Board>;
  /** The words that it adds, and those that lead on to what comes next. */
  readonly commands?: Commands<G, Next>;
  readonly waysOut?: Commands<G, Next>;
  /** The words that move through a game that has been played. With them, the prompt stays after the last step. */
  readonly navigation?: Commands<G>;
  /** What `help` says in place of the game's rules. */
  readonly rules?: readonly string[];
  /** What a transcript says under the first board. */
  readonly intro?: readonly string[];
  /** Hears each event before it is told. */
  readonly listener?: Listener<G>;
  board(round: Round<G>): Board;
  question?(round: Round<G>): Partial<StepQuestion<G>>;
  /** What is said under each board, in place of the presenter's news. The steps from index `from` on are new. */
  commentary?(round: Round<G>, from: number): readonly string[];
  /** What stays in sight under the board. */
  footnote?(round: Round<G>): Announcement | undefined;
  /** Says why a legal step is not what a puzzle or a task asks for. */
  wrongTry?(round: Round<G>, step: G['step'], isPartial: boolean): void;
  /** Reviews the player's turn before the rival answers it. */
  coach?(round: Round<G>): Correction<Board> | undefined;
  /** Without this, what a friend has sent leads away from the round in live play, and is no answer in plain play. */
  onPasted?(round: Round<G>, pasted: Pasted): Reaction<G, Next> | Promise<Reaction<G, Next>>;
  offerToSave?(round: Round<G>, verb: 'quit' | 'leave'): Promise<Answer<'saved' | 'unsaved' | 'stay'>>;
}

export function leaving<Next = never>(to: Answer<Next>): Action<never, Next> {
  return { kind: 'leave', isSaved: false, to };
}

/** A word that leaves the round for something that its mode offers, such as `new`. */
export function leaveCommand<const N = never>(to: Answer<N>, summary?: string, label?: string): Command<never, N> {
  return { summary, label, run: () => ({ kind: 'offer to save and leave', to }) };
}

export function isGuided({ preferences }: Ports, { help }: { readonly help: readonly Help[] }): boolean {
  return preferences.switches.guide && help.includes('guide');
}
