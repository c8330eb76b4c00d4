/** Every decision that the flow leaves to the player. The transcript and the screen each ask in their own way. */

import type { GameName, Level, RulesName, WantedBoard } from '../../core/names.ts';
import type { LessonStatus } from '../../core/progress/course.ts';
import type { RoundEntry } from '../../core/progress/entry.ts';
import type { Choice, Item } from '../../core/typing/menu.ts';
import type { SwitchName } from './preferences.ts';
import type { Answer, Exit } from './questions.ts';

export type ActivityName = 'shift' | 'quarto' | 'friend' | 'puzzle' | 'analyze' | 'train' | 'daily' | 'stats';

/** What may follow a puzzle or a task, the usual choice first. A transcript goes straight on, unless it `isEndless`. */
export interface WaysOn<Next> {
  readonly choices: readonly Choice<Next>[];
  readonly isEndless?: boolean;
}

export interface Setup {
  readonly level?: Level;
  readonly rules?: RulesName;
  readonly first?: 'you' | 'computer';
  readonly twoPlayer?: boolean;
  /** The command of a bot. */
  readonly bot?: string;
}

/** `typed` is what flags have said, and `unfinished` describes each game that can be recovered. */
export interface GameOptions {
  readonly typed: Setup;
  readonly file: { readonly name: string; readonly path: string; exists(): boolean };
  readonly unfinished: readonly string[];
}

export type WantedShift = WantedBoard | UnfinishedWish | { readonly kind: 'sprint'; readonly par: number };

/** `study` takes a file or a position, and without one starts from an empty board. */
export type WantedGame = GameToOpen | UnfinishedWish | { readonly kind: 'study'; readonly typed?: string };

export type GameToOpen =
  | { readonly kind: 'new'; readonly setup: Setup }
  | { readonly kind: 'file'; readonly path?: string }
  | { readonly kind: 'recover'; readonly number: number };

/** A row in a list of games. `name` is what is typed for it. */
export interface ListedGame {
  readonly name: string;
  readonly heading?: string;
  readonly columns: readonly string[];
  readonly note?: string;
}

export interface GameAction<Kind> {
  readonly kind: Kind;
  readonly index: number;
}

export type WantedFriend =
  | GameAction<'open' | 'name' | 'remove'>
  | { readonly kind: 'message' | 'host' | 'keyboard'; readonly rules?: RulesName };

/** The list of unfinished rounds, or the removal of one by its number. */
export type UnfinishedWish = { readonly kind: 'unfinished' } | { readonly kind: 'remove'; readonly number: number };

/** What is typed for an unfinished round. The latest has index 0. */
export function recoveryName(index: number): string {
  return index === 0 ? 'recover' : `recover ${index + 1}`;
}

/** How a live game stands with the friend once it has ended. */
export type FriendStatus = 'present' | 'away' | 'wants rematch' | 'gone';

/** A mistake from just before which a game can be taken up again. `count` steps lead there. */
export interface Retry {
  readonly kind: 'retry';
  readonly count: number;
  readonly move: number;
  readonly isPick: boolean;
}

export interface EndedGame {
  /** Undefined unless the computer was the opponent. */
  readonly level: Level | undefined;
  readonly hasLost: boolean;
  readonly retries: readonly Retry[];
  /** The title of the lesson that would have helped. */
  readonly lesson: string | undefined;
}

export type NewGame = 'next' | 'harder' | 'easier';

export type AfterGame = Retry | { readonly kind: NewGame | 'review' | 'lesson' | 'save' };

export interface EndedShift<Next> extends WaysOn<Next> {
  readonly result: 'won' | 'lost' | 'given up';
  readonly lesson: string | undefined;
}

export type AfterShift<Next> =
  | { readonly kind: 'next'; readonly next: Next }
  | { readonly kind: 'undo' | 'restart' | 'solution' | 'review' | 'lesson' };

/** Where live play and plain play differ in more than their questions. */
export interface Policy {
  /** What is worked out while the player thinks is not said in words. */
  readonly worksWhenIdle: boolean;
  /** The refusal of an illegal step ends with advice, which speaks of a board of text. */
  readonly advisesOnRefusal: boolean;
  /** Why a switch does nothing here, if it does not. */
  readonly switchRefusals: Partial<Record<SwitchName, string>>;
  readonly opensReviewAtTurningPoint: boolean;
  /** The progress page shows one game at a time. */
  readonly hasTabs: boolean;
  /** `--daily` goes on with an interrupted try, as `daily` always does. */
  readonly resumesDaily: boolean;
  /** A game by message stays open for the friend's answer. */
  readonly waitsForCodes: boolean;
  /** A code goes to the game that it belongs to, in the player's seat, and not to the seat that it calls for. */
  readonly findsGameOfCode: boolean;
}

export interface Dialogue {
  whichBoard(unfinished: readonly string[]): Promise<Answer<WantedShift>>;
  whichGame(options: GameOptions): Promise<Answer<WantedGame>>;
  /** For playing on from a position that was set up. */
  whichLevel(): Promise<Answer<Level>>;
  whichPuzzle(): Promise<Answer<number | 'daily' | 'sprint'>>;
  whichUnfinished(games: readonly ListedGame[]): Promise<Answer<GameAction<'open' | 'remove'>>>;
  /** `last` is the name of the game that was chosen before. */
  whichFriendGame(games: readonly ListedGame[], last: string | undefined): Promise<Answer<WantedFriend>>;
  /** An empty name takes the old one away. */
  whichName(game: string): Promise<Answer<string>>;
  whichCourse(): Promise<Answer<GameName>>;
  /** Gives the lesson's index, or the one past the last for practice. */
  whichLesson(course: string, lessons: readonly ListedLesson[]): Promise<Answer<number>>;
  /** Gives the game's number in the history. */
  whichPastGame(rounds: readonly RoundEntry[], last: number | undefined): Promise<Answer<number>>;

  /** Gives the name of one of a round's commands, or `quit` to leave the program. */
  whichCommand(commands: readonly Item[]): Promise<Answer<string>>;
  isSureOf(deed: 'restart' | 'resign'): Promise<Answer<boolean>>;
  isSureToRemove(game: string): Promise<Answer<boolean>>;
  savesFirst(file: string, verb: 'quit' | 'leave'): Promise<Answer<boolean>>;

  afterShift<Next>(ended: EndedShift<Next>): Promise<Answer<AfterShift<Next>>>;
  afterGame(ended: EndedGame): Promise<Answer<AfterGame>>;
  /** Undefined once `news` has come from the friend. */
  afterLiveGame(status: FriendStatus, news: Promise<unknown>): Promise<Answer<'again' | 'review' | 'save'> | undefined>;
  /** `code` is the last one, if the friend still needs it. */
  afterMessageGame(code: string | undefined): Promise<Answer<'again' | 'review' | 'save' | 'copy'>>;
  /** After a piece puzzle, a task or a lesson. */
  afterTask<Next>(ways: WaysOn<Next>): Promise<Answer<Next>>;
  /** Before each board of a sprint. */
  whenReady(place: string, isFirst: boolean): Promise<Answer<'ready'>>;
  afterSprint(): Promise<Answer<'again'>>;
  afterExample(): Promise<Answer<'next' | 'again' | 'skip' | 'lessons'>>;
  afterShiftReview(lesson: string | undefined): Promise<Answer<'lesson'>>;
  afterProgress(hasGames: boolean): Promise<Answer<'review' | 'left' | 'right'>>;
  /** Keeps what is shown in sight until it has been read. */
  afterReading(): Promise<Exit>;
  /** For a player who has left the first of the day's two puzzles. */
  wantsSecondDaily(): Promise<Answer<boolean>>;
}

export interface ListedLesson {
  readonly name: string;
  readonly title: string;
  readonly standing: LessonStatus;
}
