import type { GameTypes, Round } from '../../core/play/round.ts';
import type { RoundAction } from '../../core/play/update.ts';
import type { CommandForm } from '../../core/typing/round-line.ts';
import type { Answer } from '../ui/answers.ts';

/**
 * From a line at a round's prompt to a change of the round. A `Command` gives a `CommandResult`. The loop asks
 * whatever that still needs, and is left with a `LoopAction`, which core takes as a `RoundAction`.
 */

/** A round's action whose leaving says where to. `Next` is what the mode offers to come after its round. */
export type LoopAction<G extends GameTypes, Next = never> =
  | Exclude<RoundAction<G>, { kind: 'leave' }>
  | { readonly kind: 'leave'; readonly isSaved: boolean; readonly to: Answer<Next> };

/** Undefined where a command only says something. */
export type CommandResult<G extends GameTypes, Next = never> =
  | LoopAction<G, Next>
  | { readonly kind: 'show again'; readonly isWhole?: boolean }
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
  run(round: Round<G>, option: string): CommandResult<G, Next> | Promise<CommandResult<G, Next>>;
}

export type Commands<G extends GameTypes, Next = never> = Readonly<Record<string, Command<G, Next>>>;

export function leaving<Next = never>(to: Answer<Next>): LoopAction<never, Next> {
  return { kind: 'leave', isSaved: false, to };
}

/** A word that leaves the round for something that its mode offers, such as `new`. */
export function leaveCommand<const N = never>(to: Answer<N>, summary?: string, label?: string): Command<never, N> {
  return { summary, label, run: () => ({ kind: 'offer to save and leave', to }) };
}
