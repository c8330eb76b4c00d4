/** The facts of a history, sorted by the round and the board that they are about. It concludes nothing. */

import type { Entry, RoundEntry } from './entry.ts';
import { EMPTY_START, idOf, isRound } from './entry.ts';
import type { EntryOf } from './lines.ts';

/** What has happened to one round, in whichever window and from whichever save. */
export interface Trail {
  /** The solver or the guide has been shown in it. */
  wasShownHelp: boolean;
  /** The numbers of steps after which it went on from a file, in the order in which it did. */
  readonly wentOnFrom: number[];
  hasEnded: boolean;
  /** Set once it has been opened on a board that can be known. */
  opening?: Opening;
}

export interface Opening {
  readonly line: EntryOf<'board-shown'>;
  readonly board: Board;
  /** How many lines the board had by then. */
  readonly after: number;
  /** The same seed had dealt the board before. */
  readonly isSeedRepeated: boolean;
}

interface Board {
  /** Those of every round on it. */
  readonly lines: BoardLine[];
  seeds?: Set<string>;
}

export type BoardLine = RoundEntry | EntryOf<'board-shown' | 'helped' | 'played-on'>;

export class Ledger {
  private readonly trails = new Map<string, Trail>();
  private readonly boards = new Map<string, Board>();

  trailOf(id: string | undefined): Trail | undefined {
    return id === undefined ? undefined : this.trails.get(id);
  }

  /** The lines must come in order of time. */
  add(entry: Entry): void {
    if (isRound(entry)) {
      this.trailFor(idOf(entry)).hasEnded = true;
      this.file(entry, entry.start, entry.seed);
    } else if (entry.kind === 'board-shown') {
      this.open(entry);
      this.file(entry, entry.start, entry.seed);
    } else if (entry.kind === 'helped') {
      if (entry.id) this.trailFor(entry.id).wasShownHelp = true;
      this.file(entry, entry.start);
    } else if (entry.kind === 'played-on') {
      this.trailFor(entry.id).wentOnFrom.push(entry.from);
      this.file(entry);
    }
  }

  private trailFor(id: string): Trail {
    const trail = this.trails.get(id) ?? { wasShownHelp: false, wentOnFrom: [], hasEnded: false };
    this.trails.set(id, trail);
    return trail;
  }

  private boardFor(start: string): Board {
    const board = this.boards.get(start) ?? { lines: [] };
    this.boards.set(start, board);
    return board;
  }

  private open(line: EntryOf<'board-shown'>): void {
    if (!line.id) return;
    const board = this.boardFor(line.start);
    const isSeedRepeated = line.seed !== undefined && board.seeds?.has(line.seed) === true;
    this.trailFor(line.id).opening ??= { line, board, after: board.lines.length, isSeedRepeated };
  }

  private file(line: BoardLine, start?: string, seed?: string): void {
    const named = start === undefined || start === EMPTY_START ? undefined : start;
    const board = this.trailOf(line.id)?.opening?.board ?? (named && this.boardFor(named));
    if (!board) return;
    board.lines.push(line);
    if (seed !== undefined) board.seeds = (board.seeds ?? new Set()).add(seed);
  }
}
