/** All that the app needs from outside. A front end serves the first, and src/storage the files. */

import type { CopyLabel } from '../../core/play/copy.ts';
import type { Codec } from '../../core/play/record.ts';
import type { GameTypes, Round } from '../../core/play/round.ts';
import type { Entry } from '../../core/progress/entry.ts';
import type { Result } from '../../core/result.ts';
import type { AsyncWork, Work } from '../../core/work.ts';
import type { Answer } from './answers.ts';
import type { Network } from './link.ts';
import type { Preferences } from './preferences.ts';
import type { Question } from './questions.ts';
import type { View } from './views.ts';

export type IdleTask = (pace: (work: Work<void>) => Promise<void>) => Promise<void>;

export interface FrontEnd<BoardView> {
  /** Someone is at a keyboard. These three are all that a flow may know of its front end. */
  readonly hasPerson: boolean;
  /** It paints a screen anew, where a transcript only adds lines. */
  readonly redraws: boolean;
  readonly hasMouse: boolean;
  readonly show: (view: View<BoardView>) => void;
  /** Asks once. The question is withdrawn, and gives undefined, when someone else has spoken first. */
  ask<T>(question: Question<T>, spoken: Promise<unknown> | undefined): Promise<Result<Answer<T>> | undefined>;
  /** Shows what it has, and lets keys and signals in. It goes before and after whatever keeps the program busy. */
  yieldToInput(): Promise<void>;
  /**
   * Runs a task once the next question has been painted. A transcript has no use for such tasks.
   * `pace` does work between the keys, and drops it when the question has been answered.
   */
  whenIdle(task: IdleTask): void;
  /** Begins work between the keys, once for each key. Gives the way to get its result, finishing it if need be. */
  prepare<T>(key: string, work: Work<T>): () => T;
  /** Does work piece by piece. Slow work shows its progress. */
  work<T>(label: string, work: Work<T> | AsyncWork<T>): Promise<T>;
  /** As `work`, but the player can stop it, which gives undefined. */
  workUnlessStopped<T>(label: string, work: Work<T>): Promise<T | undefined>;
}

export interface History {
  /** Where it is kept, fit for a message. */
  readonly name: string;
  /** How many lines the last reading had to pass over. */
  readonly unreadable: number;
  /** Why the last reading had to stop, if it did. */
  readonly refusal?: string;
  /** In order of time, as they were written. That is enough to know what has happened. */
  facts(): Promise<readonly Entry[]>;
  /** The same, and each round with the help and the time that it counts with. */
  read(): Promise<readonly Entry[]>;
  add(entry: Entry): void;
}

/** A round that was left unfinished, and that nobody is playing. */
export interface Interrupted<G extends GameTypes> {
  readonly id: string;
  readonly writtenMs: number;
  /** Where the round is saved to, if that was chosen. */
  readonly file: string | null;
  readonly round: Round<G>;
}

/** The place of one running round's recovery copy. */
export interface CopySlot<G extends GameTypes> {
  readonly isKept: boolean;
  keep(round: Round<G>): void;
  discard(): void;
  /** A copy that is kept can be recovered from now on. */
  release(): void;
}

/** The copy of a round that nobody is playing, before that round has been read. */
export interface ListedCopy extends CopyLabel {
  readonly id: string;
  /** The name of its codec. */
  readonly kind: string;
  readonly writtenMs: number;
}

export interface Copies {
  /** Of all kinds, with those that are being played. */
  count(): number;
  /** The latest first. Unless `all` are wanted, those that are being played are left out. */
  list(kinds: readonly string[], wanted?: 'all'): ListedCopy[];
  /** Undefined if it is damaged or gone. */
  read<G extends GameTypes>(codec: Codec<G>, listed: ListedCopy): Interrupted<G> | undefined;
  /** An adopted copy becomes the slot's own. */
  open<G extends GameTypes>(codec: Codec<G>, file: string | null, adopted: Interrupted<G> | undefined): CopySlot<G>;
  /** A copy of a round that nobody has played since that time. */
  add<G extends GameTypes>(codec: Codec<G>, copy: Omit<Interrupted<G>, 'id'>): void;
  remove(id: string): Result<undefined>;
}

/** The files of games with friends. */
export interface FriendFiles {
  ids(): string[];
  /** Undefined if there is no such file. */
  read(id: string): Result<string> | undefined;
  /** No other process changes a file meanwhile. */
  exclusively<T>(change: () => T): T;
  /** The text is on the disk when this returns true. A failure costs a warning. */
  write(id: string, text: string): boolean;
  remove(id: string): Result<undefined>;
  warnOfDamage(id: string, cause: string): void;
}

/** What would be lost with the text that a file holds. */
export type WorthOf = (old: string) => 'nothing' | 'worth a backup' | 'no game';

/** A file that a piece game is continued from and saved to. */
export interface SaveSlot {
  /** As it was typed, fit for a message. */
  readonly name: string;
  readonly path: string;
  exists(): boolean;
  /** When it was last written, in milliseconds since 1970. */
  writtenMs(): number;
  /** A file of over 1 MB is refused, unless a larger size is given. */
  read(mostMegabytes?: number): Result<string>;
  /** A file that holds no game is left alone. Gives the ending of the backup's name, if one was made. */
  replace(text: string, worthOf: WorthOf): Result<string | null>;
}

export interface Clock {
  /** Whether a person is at a terminal, so that times mean something. */
  readonly isWatched: boolean;
  /** Whole milliseconds that only go forward, and stand still while live play is stopped or the machine sleeps. */
  ticks(): number;
  /** Such as `2027-01-31T13:05:00.000Z`: now, or at so many milliseconds since 1970. */
  utc(ms?: number): string;
  /** Resolves once the UTC date has changed. */
  midnight(): Promise<void>;
  /** Such as `2027-01-31 14:05`, by the player's own clock. */
  local(time: number | string): string;
}

export interface Ports<BoardView = never> {
  readonly front: FrontEnd<BoardView>;
  readonly history: History;
  readonly preferences: Preferences;
  readonly clock: Clock;
  readonly copies: Copies;
  readonly friendFiles: FriendFiles;
  /** `input.txt`, unless a path was typed. */
  saveSlot(typed: string | undefined): SaveSlot;
  network(): Promise<Network>;
  /** A seed for when none was typed. */
  freshSeed(): string;
  /** The id of a new round. */
  freshId(): string;
  /** Has something done if the program ends abruptly, as on a signal. Gives the way to call that off. */
  onAbruptEnd(action: () => void): () => void;
}

/** What the main menu starts with, so that it shows before the code for the games' files has loaded. */
export interface Startup<BoardView> {
  readonly front: FrontEnd<BoardView>;
  readonly preferences: Preferences;
  /** There is no history yet. */
  readonly isNewcomer: boolean;
  /** Reading it takes long enough to be seen. */
  readonly hasLongHistory: boolean;
  /** No board can be shown with these, until something has been entered. */
  ports(): Promise<Ports<BoardView>>;
  enter(): Promise<Ports<BoardView>>;
}
