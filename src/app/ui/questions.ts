/** The choices that are open, as data. An answer is always a line that could have been typed. */

import { ok, type Result } from '../../core/result.ts';
import type { Item } from '../../core/typing/menu.ts';
import { type Answer, answer, BACK, CLOSED, type Exit, TO_MENU } from './answers.ts';

interface Asking<T> {
  readonly prompt: string;
  /** What Esc answers, if anything. */
  readonly escape: Answer<T> | undefined;
  /** Set for a question that only a person needs. In a pipe this is its answer, and no line is read. */
  readonly unattended?: Answer<T>;
  /** What `help` says, before the words that work everywhere. */
  readonly help?: readonly string[];
  /** Set while someone else is to act, whose step is due soon if it is a program's. */
  readonly waitsFor?: 'program' | 'person';
  /** What one key copies, or if it is empty, the command that is shown. The mouse is then left to the terminal, for selecting. */
  readonly toCopy?: string;
  /** There is much to click, so the mouse is left to the terminal only once the key has been pressed. */
  readonly keepsMouse?: boolean;
  /** Whether a friend's code or invitation leads away from here. By default it does. */
  readonly takesPastes?: boolean;
  /** A screen takes any key for Enter. */
  readonly takesAnyKey?: boolean;
  /** Keys that come this soon are left over from what went before. */
  readonly ignoresKeysMs?: number;
  /** The lines that Left and Right give, and what that does. */
  readonly sideways?: { readonly left: string; readonly right: string; readonly does: string };
  /** It is only shown, until someone else has spoken. Keys wait for the question after it. */
  readonly isPreview?: boolean;
  /** An error is shown as one sentence. The line is tidied, so a file's name is taken from the line `asTyped`. */
  read(line: string, asTyped?: string): Result<Answer<T>>;
}

export interface Menu<T> extends Asking<T> {
  readonly kind: 'menu';
  readonly items: readonly Item[];
  /** The item that is marked at first. */
  readonly start: number;
  /** Without numbers, the digits are free to mean something else. */
  readonly isNumbered: boolean;
  /** Settings that hold for every item. They stand below the list, and their names change them. */
  readonly options?: readonly Item[];
  /** Words that do something to an item, whose name follows them. A screen adds that of the marked one. */
  readonly actions?: readonly string[];
}

/** What a screen can offer beside typing, at a prompt under a board. */
export interface Shortcuts {
  /** The commands that are worth showing, the most useful first. */
  readonly commands: readonly string[];
  /** What some of them would do just now. */
  readonly meanings?: Readonly<Record<string, string>>;
  /** What Enter does at an empty prompt, if anything. */
  readonly enter?: { readonly does: string };
  /** The word that Esc stands for, in place of the round's menu, and what that does. */
  readonly escapeWord?: { readonly word: string; readonly does: string };
  /** The lines that keys give without Enter, by the character or the name of the key. */
  readonly atOnce: Readonly<Record<string, string>>;
  /** The move on the board that a line names, as the board itself names it. */
  pointedBy(line: string): string | undefined;
  /** The one move that is left, which is pointed at from the start. */
  readonly onlyMove?: string;
  /** How many of the last steps a slide by hand takes straight back, if that is all it does. */
  takesBack?(line: string): number;
  /** Whether a line wins, and so need not wait to become a word. */
  wins?(line: string): boolean;
  /** Why a move is too costly to be made by a stray click, if it is. */
  caution?(line: string): string | undefined;
}

export interface MoveQuestion<T> extends Asking<T> {
  readonly kind: 'move';
  /** The whole lines that Tab can complete to. */
  readonly completions: readonly string[];
  /** Every word that gets an answer here. A letter that may start one makes no move by itself. */
  readonly knownWords: readonly string[];
  readonly shortcuts: Shortcuts;
  /** The board after a line of moves, for a screen that draws them before they are made. */
  readonly boardAfter?: (line: string) => object | undefined;
  /** As `read`, for a line that the arrows or the mouse have made. */
  readByHand(line: string): Result<Answer<T>>;
}

export interface TextQuestion<T> extends Asking<T> {
  readonly kind: 'text';
}

export type Question<T> = Menu<T> | MoveQuestion<T> | TextQuestion<T>;

export type LineReader<T> = (line: string, asTyped: string) => Result<T>;

const EXITS: ReadonlyMap<string, Exit> = new Map([
  ['back', BACK],
  ['menu', TO_MENU],
  ['quit', CLOSED],
  ['exit', CLOSED],
]);

export function readOrLeave<T>(read: LineReader<T>, line: string, asTyped: string = line): Result<Answer<T>> {
  const exit = EXITS.get(line.toLowerCase());
  if (exit) return ok(exit);
  const value = read(line, asTyped);
  return value.ok ? ok(answer(value.value)) : value;
}

export function textQuestion<T>(prompt: string, read: LineReader<T>): TextQuestion<T> {
  return { kind: 'text', prompt, escape: BACK, read: (line, asTyped) => readOrLeave(read, line, asTyped) };
}

/** Waits for Enter, if a person is there, and then gives this answer. */
export function pause<T = never>(prompt: string, then: Answer<T>): TextQuestion<T> {
  const read = (line: string): Result<Answer<T>> => ok(EXITS.get(line.toLowerCase()) ?? then);
  return { kind: 'text', prompt, escape: BACK, unattended: then, read };
}
