import type { Look } from '../../core/names.ts';
import type { DayMark } from '../../core/progress/daily.ts';

/** What there is to show, as data. Each front end shows it in its own way. */

/** What the boards of both games have in common. */
export interface Captions {
  /** A sample is drawn in this way, whatever the settings say. */
  readonly look?: Look;
  /** The one line above the board in a transcript. */
  readonly heading?: string;
  readonly title: string;
  /** Short facts beside the title, the most important first. */
  readonly facts: readonly string[];
  /** What a lesson or a puzzle asks. It stays in sight as long as the board. */
  readonly task?: string;
  readonly clock?: { readonly ms: number; readonly isRunning: boolean };
  /** Its time can count, so it must not stay in sight once its clock has stopped. */
  readonly isTimed?: boolean;
  /** What is said or marked with it comes from the solver. */
  readonly isAdvice?: boolean;
  /** With words on, all of it is said, and not only what has changed. */
  readonly isWhole?: boolean;
}

/** One of a row of pages to go through, such as a board of a forced line. It is looked at and not played on. */
export interface Card<BoardView> {
  readonly board?: BoardView;
  /** For a card without a board. */
  readonly title?: string;
  readonly lines: readonly string[];
}

/** It stays in sight as long as its board. Only a screen shows the remarks. */
export interface Announcement {
  readonly line: string;
  readonly remarks: readonly string[];
}

/** The counts are of wins, wins with help, draws and losses. The `key` beside the bars has the words for them. */
type Bar = { readonly label: string; readonly counts: readonly number[] };
type Scale = Readonly<Record<'low' | 'high', { readonly value: number; readonly label: string }>>;

export type ShareMark = 'good' | 'idle' | 'wrong';

export interface CalendarDay {
  /** What is typed to choose it. A day that has not come has none. */
  readonly name?: string;
  readonly mark?: DayMark;
  readonly isChosen: boolean;
}

/** The arguments of a command to copy. */
export interface CommandView {
  readonly kind: 'command';
  readonly label: string;
  readonly args: readonly string[];
  /** A screen leaves only the last way back in the terminal. */
  readonly use?: 'way back' | 'for a friend';
}

/** `inWords` takes the place of a part that is a drawing. */
export type ReportPart = DrawnPart & { readonly inWords?: readonly string[] };

type DrawnPart =
  | { readonly kind: 'text'; readonly lines: readonly string[] }
  /** A text to pass on. A row of marks may follow each of its lines. */
  | { readonly kind: 'share'; readonly rows: readonly (string | readonly ShareMark[])[]; readonly hasKey?: boolean }
  /** The first day stands under this weekday, from 0 for Monday. */
  | { readonly kind: 'month'; readonly title: string; readonly weekday: number; readonly days: readonly CalendarDay[] }
  | { readonly kind: 'tabs'; readonly names: readonly string[]; readonly shown: number }
  | { readonly kind: 'courses'; readonly rows: readonly { label: string; done: number; all: number }[] }
  | { readonly kind: 'bars'; readonly key: readonly string[]; readonly rows: readonly Bar[] }
  | ({ readonly kind: 'chart'; readonly title: string; readonly values: readonly number[] } & Scale);

/** Text that stands by itself, and is worth keeping in the terminal as a board is. */
export interface Report {
  readonly kind: 'report';
  readonly title: string;
  readonly fact?: string;
  readonly parts: readonly ReportPart[];
}

export interface Page<BoardView> {
  readonly kind: 'page';
  readonly title: string;
  /** It stands beside the title. */
  readonly fact?: string;
  readonly lines: readonly string[];
  /** What stands beside its menu where there is room, and what stands under that menu. */
  readonly aside?: readonly ReportPart[];
  readonly below?: readonly ReportPart[];
  /** The board to show while a menu's item of that name is pointed at. */
  readonly previews?: Readonly<Record<string, BoardView | undefined>>;
}

export type View<BoardView> =
  /** A new subject. A screen starts afresh under these lines, and a transcript prints them. */
  | Page<BoardView>
  | Report
  /** `news` says how the board came about. */
  | { readonly kind: 'board'; readonly board: BoardView; readonly news: readonly string[] }
  /** Only the turn or the captions have changed, which is not worth another board in a transcript. */
  | { readonly kind: 'board-again'; readonly board: BoardView; readonly result?: Announcement }
  /** More has been worked out about the board that is shown. */
  | { readonly kind: 'board-update'; readonly update: Partial<BoardView> }
  | { readonly kind: 'cards'; readonly cards: readonly Card<BoardView>[] }
  /** They last until the next answer. */
  | { readonly kind: 'notes'; readonly lines: readonly string[] }
  /** What a screen marks on its board, in sentences. A listener hears only those that are new. */
  | { readonly kind: 'marks'; readonly lines: readonly string[] }
  /** Only a transcript shows it. */
  | { readonly kind: 'narration'; readonly view: View<BoardView> }
  /** Only a transcript shows it, and only once. */
  | { readonly kind: 'tip'; readonly line: string }
  /** Why an answer was not taken. It also goes when its question is withdrawn. */
  | { readonly kind: 'refusal'; readonly line: string }
  /** Puts a text on the clipboard. */
  | { readonly kind: 'copy'; readonly text: string }
  /** They belong to the last result. */
  | { readonly kind: 'remarks'; readonly lines: readonly string[] }
  | { readonly kind: 'result'; readonly result: Announcement }
  | CommandView
  /** Calls back a player who may be in another window. */
  | { readonly kind: 'bell' }
  | { readonly kind: 'trouble'; readonly line: string };
