/** Every decision that the flow leaves to the player. The transcript and the screen each ask in their own way. */

import type { GameName, Level, RulesName, WantedBoard } from '../../core/names.ts';
import type { Standing } from '../../core/progress/course.ts';
import type { RoundEntry } from '../../core/progress/entry.ts';
import type { Pasted } from '../../core/typing/pasted.ts';
import type { Item } from '../../core/typing/question.ts';
import type { Answer, Exit } from '../answers.ts';
import type { SwitchName } from '../habits.ts';

export type ActivityName = 'shift' | 'quarto' | 'friend' | 'puzzle' | 'analyze' | 'train' | 'daily' | 'stats';

export interface Activity {
  readonly name: ActivityName;
  /** What was pasted in place of a choice. */
  readonly pasted?: Pasted;
}

/** Where the player goes from a round or a lesson, if not back or to the main menu. */
export type Onward = 'next' | 'harder' | 'easier' | 'new' | 'play' | 'skip' | 'lessons' | 'practice' | 'friend';

/** What deals one round after another. `harder` is the par or the length of the next harder one. */
export type Source =
  | { readonly kind: 'boards' | 'puzzles'; readonly harder: number | undefined }
  | { readonly kind: 'daily' | 'training' }
  /** `place` is such as "board 2 of 5", and `times` are those before it. */
  | { readonly kind: 'sprint'; readonly place: string; readonly times: string; hear(entry: RoundEntry): void };

export interface Setup {
  readonly level?: Level;
  readonly rules?: RulesName;
  readonly first?: 'you' | 'computer';
  readonly twoPlayer?: boolean;
  /** The command of a bot. */
  readonly bot?: string;
}

/** `typed` is what flags have said, and `unfinished` describes each game that can be recovered. */
export interface GamesAtHand {
  readonly typed: Setup;
  readonly file: { readonly name: string; exists(): boolean };
  readonly unfinished: readonly string[];
}

export type WantedGame = GameToOpen | { readonly kind: 'setup' } | { readonly kind: 'analyze' };

export type GameToOpen =
  | { readonly kind: 'new'; readonly setup: Setup }
  | { readonly kind: 'file'; readonly path?: string }
  | { readonly kind: 'recover'; readonly number: number };

export interface WantedFriend {
  readonly way: 'message' | 'host' | 'join' | 'keyboard';
  readonly rules?: RulesName;
  /** The code or the invitation. */
  readonly text?: string;
}

/** How a live game stands with the friend once it has ended. A game by message has none of these. */
export type Company = 'present' | 'wants rematch' | 'gone';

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

export type AfterGame = Retry | { readonly kind: Onward | 'review' | 'lesson' | 'save' };

export interface EndedShift {
  readonly source: Source;
  readonly result: 'won' | 'lost' | 'given up';
  readonly lesson: string | undefined;
}

export type AfterShift = Onward | 'undo' | 'retry' | 'solution' | 'review' | 'lesson';

/** What has just happened, for a dialogue that tells in words what a screen shows by itself. */
export type Moment =
  | { readonly kind: 'shift opened' | 'daily shift dealt' | 'shift begun' | 'first lesson opened' }
  | { readonly kind: 'shift ended over par'; readonly solution: string }
  | { readonly kind: 'quarto opened'; readonly rules: RulesName }
  | { readonly kind: 'puzzle dealt'; readonly rules: RulesName; readonly winIn: number }
  | { readonly kind: 'try refuted'; readonly defence: string }
  | { readonly kind: 'dangers marked'; readonly pieces: readonly string[] }
  | { readonly kind: 'game judged'; readonly mistakes: readonly string[] }
  | { readonly kind: 'review opened'; readonly swing: readonly string[] }
  | { readonly kind: 'position changed'; describe(): string }
  | { readonly kind: 'example opened'; readonly place: string; readonly title: string }
  | { readonly kind: 'last code made'; readonly line: string }
  | { readonly kind: 'task set'; readonly task: string }
  | { readonly kind: 'other boards shown'; showAgain(news: string): undefined };

export interface Dialogue {
  notice(moment: Moment): void;

  whichBoard(unfinished: readonly string[]): Promise<Answer<WantedBoard | { kind: 'sprint'; par: number }>>;
  whichGame(atHand: GamesAtHand): Promise<Answer<WantedGame>>;
  /** For playing on from a position that was set up. */
  whichLevel(): Promise<Answer<Level>>;
  whichPuzzle(): Promise<Answer<number | 'daily' | 'sprint'>>;
  whichWayToFriend(): Promise<Answer<WantedFriend>>;
  whichCourse(): Promise<Answer<GameName>>;
  /** Gives the lesson's index, or the one past the last for practice. */
  whichLesson(course: string, lessons: readonly ListedLesson[]): Promise<Answer<number>>;
  /** Gives the game's number in the history. */
  whichPastGame(rounds: readonly RoundEntry[], last: number | undefined): Promise<Answer<number>>;

  /** Gives the name of one of a round's commands, or `quit` to leave the program. */
  whichCommand(commands: readonly Item[]): Promise<Answer<string>>;
  isSureOf(deed: 'restart' | 'resign'): Promise<Answer<boolean>>;
  savesFirst(file: string, verb: 'quit' | 'leave'): Promise<Answer<boolean>>;
  /** How an illegal step is refused. The `cause` is the reason without its advice, which speaks of a board of text. */
  refusalOf(rejection: { reason: string; cause?: string }): string;
  /** Why a switch does nothing here, if it does not. */
  whyNot(name: SwitchName): string | undefined;

  afterShift(ended: EndedShift): Promise<Answer<AfterShift>>;
  afterGame(ended: EndedGame): Promise<Answer<AfterGame>>;
  /** Undefined once `news` has come from the friend. */
  afterFriendGame(
    company: Company | undefined,
    news?: Promise<unknown>,
  ): Promise<Answer<'again' | 'review' | 'save'> | undefined>;
  /** After a piece puzzle, a task or a lesson. */
  afterTask(source: Source): Promise<Answer<Onward>>;
  /** Before each board of a sprint. */
  whenReady(place: string): Promise<Answer<unknown>>;
  /** An answer asks for another. */
  afterSprint(): Promise<Answer<unknown>>;
  afterExample(): Promise<Answer<Onward | 'again'>>;
  /** An answer takes the lesson. */
  afterShiftReview(lesson: string | undefined): Promise<Answer<'lesson'>>;
  /** An answer asks for the past games. */
  afterProgress(hasGames: boolean): Promise<Answer<'review'>>;
  /** Keeps what is shown in sight until it has been read. */
  afterReading(): Promise<Exit>;
  /** For a player who has left the first of the day's two puzzles. */
  wantsSecondDaily(): Promise<Answer<boolean>>;

  /** How many steps are in force when a review opens. */
  reviewStart(turningPoint: number): number;
  /** Whether `--daily` goes on with an interrupted try, as `daily` always does. */
  resumesDaily(): boolean;
  /** Whether a game by message stays open for the friend's answer. */
  waitsForCodes(): boolean;
}

export interface ListedLesson {
  readonly name: string;
  readonly title: string;
  readonly standing: Standing;
}
