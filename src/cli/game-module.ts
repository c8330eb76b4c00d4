import type { Command } from 'commander';
import type { Choice } from '../core/typing/question.ts';
import type { Session } from './session.ts';

export type Action<Flags> = (session: Session, flags: Flags, args: readonly string[]) => Promise<void>;

/** Makes an action what a command does. Its flags include those typed before the command's name. */
export type Bind = <Flags>(command: Command, action: Action<Flags>) => void;

export type MenuItem = Choice<(session: Session, seed: string | undefined) => Promise<void>>;

/** What a game, or the record of progress, adds to the program. Its code loads only when an action or menu item imports it. */
export interface GameModule {
  addCommands(program: Command, bind: Bind): void;
  readonly play?: MenuItem;
  /** Listed after the `play` items of all games. */
  readonly extras: readonly MenuItem[];
  /** Items that are newer than Quit, whose number in plain play must stay. */
  readonly later?: readonly MenuItem[];
  /** Two lines for the head of the live menu. */
  status?(session: Session): Promise<string[]>;
}
