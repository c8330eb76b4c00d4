import type { GameTypes, Round } from '../../core/play/round.ts';
import type { GuideUse } from '../../core/play/update.ts';
import { type RoundEvent, TOPICS, type Topic } from '../../core/play/update.ts';
import type { StepReader } from '../../core/typing/round-line.ts';
import type { Answer } from '../ui/answers.ts';
import type { Ports } from '../ui/ports.ts';
import type { Shortcuts } from '../ui/questions.ts';
import type { CommandResult, Commands, LoopAction } from './actions.ts';

/** A game's part in every round: its prompt, its boards and its advice. */

export interface StepQuestion<G extends GameTypes> extends StepReader<G['step']>, Shortcuts {
  readonly prompt: string;
  /** Steps that are words, for Tab. */
  readonly words: readonly string[];
  readonly toCopy?: string;
  readonly enter?: { readonly does: string; readonly action: LoopAction<G> };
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

export type Help = Topic | 'guide' | 'undo';

export const ALL_HELP: readonly Help[] = [...TOPICS, 'guide', 'undo'];

/** What a board for trying moves needs to know of the round that opens it. */
export interface TrySetting<G extends GameTypes, Board> {
  /** As the round shows it. */
  readonly board: Board;
  readonly guide: GuideUse;
  /** Waits for what the person in the other seat does, if there is one. */
  readonly news?: () => Promise<CommandResult<G>>;
}

export interface Presenter<G extends GameTypes, Board> extends Advisor<G, Board> {
  /** For `help`. */
  rules(ports: Ports, round: Round<G>): readonly string[];
  readonly methodPages?: readonly (readonly string[])[];
  question(ports: Ports, round: Round<G>): StepQuestion<G>;
  /** The game's own words, which every mode but a lesson has. */
  commands(ports: Ports): Commands<G>;
  listSteps(round: Round<G>): string[];
  /** The words that ask about the board. They are no help, and every mode has them. */
  questions(ports: Ports, boardOf: (round: Round<G>) => Board): Commands<G>;
  /** The board row by row, for `board words`. */
  describe(round: Round<G>): string[];
  /** The marks of a board in words. */
  explain?(board: Board, inWords: boolean): string[];
  /** Without a change, the board is just drawn again. */
  show(ports: Ports<Board>, round: Round<G>, board: Board, change?: Change): void;
  readonly topics?: Partial<Record<Topic, LongHelp<G, Board>>>;
  /** Opens a board for trying moves. Gives the steps that are then to be played, which may be none. */
  tryMoves?(ports: Ports<Board>, round: Round<G>, setting: TrySetting<G, Board>): Promise<Answer<readonly G['step'][]>>;
  /** What the moves that were tried there add to the board. */
  notes?(round: Round<G>, guide: GuideUse): Partial<Board>;
  /** What `guide on` adds to the board. */
  guide?(ports: Ports, round: Round<G>): Partial<Board>;
  /** Whether a board shows by itself what the solver or the guide knows. */
  hasHelpMarks?(board: Partial<Board>): boolean;
}
