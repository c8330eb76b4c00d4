/** The choices that are open, as data, and the ways in which asking can end. An answer is always a line that could have been typed. */

import { ok, type Result } from '../../core/result.ts';
import { type Choice, type Item, itemIndex, notAnItem } from '../../core/typing/menu.ts';
import type { Pasted } from '../../core/typing/pasted.ts';

export type Exit =
  /** To whatever led here: the menu before, or the shell. */
  | { readonly kind: 'back' }
  /** To the main menu, even from a command that did not start there. */
  | { readonly kind: 'menu' }
  /** The program is to end, or no more input can come. */
  | { readonly kind: 'closed' }
  /** A file or a position cannot be used. A menu shows the reason and asks again, and a command fails. */
  | { readonly kind: 'refused'; readonly reason: string }
  /** What a friend has sent was pasted in place of an answer, and is to be opened. */
  | { readonly kind: 'pasted'; readonly pasted: Pasted }
  /** A command fails whose errors have each been shown already. */
  | { readonly kind: 'failed' };

export type Answer<T> = { readonly kind: 'answer'; readonly value: T } | Exit;

export const BACK: Exit = { kind: 'back' };
export const TO_MENU: Exit = { kind: 'menu' };
export const CLOSED: Exit = { kind: 'closed' };

export function answer<const T>(value: T): Answer<T> {
  return { kind: 'answer', value };
}

export function mapAnswer<From, To>(given: Answer<From>, change: (value: From) => To): Answer<To> {
  return given.kind === 'answer' ? answer(change(given.value)) : given;
}

export function refused(reason: string): Exit {
  return { kind: 'refused', reason };
}

/** Follows a question's answer up. Whoever goes back from there is asked again. */
export async function askAndFollow<First, Last>(
  askFirst: () => Promise<Answer<First>>,
  follow: (first: First) => Promise<Answer<Last>>,
): Promise<Answer<Last>> {
  for (;;) {
    const first = await askFirst();
    if (first.kind !== 'answer') return first;
    const last = await follow(first.value);
    if (last.kind !== 'back') return last;
  }
}

interface Asking<T> {
  readonly prompt: string;
  /** What Esc answers, if anything. */
  readonly escape: Answer<T> | undefined;
  /** Set while someone else is to act, whose step is due soon if it is a program's. */
  readonly waitsFor?: 'program' | 'person';
  /** What one key copies, or if it is empty, the command that is shown. The mouse is then left to the terminal, for selecting. */
  readonly toCopy?: string;
  /** Whether a friend's code or invitation leads away from here. By default it does in live play only. */
  readonly takesPastes?: boolean;
  /** A screen takes any key for Enter. */
  readonly takesAnyKey?: boolean;
  /** Keys that come this soon are left over from what went before. */
  readonly ignoresKeysMs?: number;
  /** What Left and Right do. Each gives its own name as the line. */
  readonly arrowsDo?: string;
  /** An error is shown as one sentence, and the question comes again. */
  read(line: string): Result<Answer<T>>;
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
  /** Esc leaves the round, and does not open its menu. */
  readonly escapeLeaves?: boolean;
  /** The lines that keys give without Enter, by the character or the name of the key. */
  readonly atOnce: Readonly<Record<string, string>>;
  /** The move on the board that a line names, as the board itself names it. */
  pointsAt(line: string): string | undefined;
  /** The one move that is left, which is pointed at from the start. */
  readonly onlyMove?: string;
  /** How many of the last steps a slide by hand takes straight back, if that is all it does. */
  takesBack?(line: string): number;
  /** Why a move is too costly to be made by a stray click, if it is. */
  caution?(line: string): string | undefined;
}

export interface MoveQuestion<T> extends Asking<T> {
  readonly kind: 'move';
  /** The whole lines that Tab can complete to. */
  readonly completions: readonly string[];
  readonly shortcuts: Shortcuts;
  /** As `read`, for a line that the arrows or the mouse have made. */
  readByHand(line: string): Result<Answer<T>>;
}

export type Question<T> = Menu<T> | MoveQuestion<T> | (Asking<T> & { readonly kind: 'text' });

const BACK_WORDS = ['quit', 'back', 'exit'];

function readOrLeave<T>(line: string, read: (line: string) => Result<T>): Result<Answer<T>> {
  if (BACK_WORDS.includes(line.toLowerCase())) return ok(BACK);
  if (line.toLowerCase() === 'menu') return ok(TO_MENU);
  const value = read(line);
  return value.ok ? ok(answer(value.value)) : value;
}

export function textQuestion<T>(prompt: string, read: (line: string) => Result<T>): Question<T> {
  return { kind: 'text', prompt, escape: BACK, read: (line) => readOrLeave(line, read) };
}

/** An item of a menu gives a value, or leaves the menu. */
export type MenuItem<T> = Choice<T> | Leaving;

export interface Leaving extends Item {
  readonly exit: Exit;
}

/** An item whose value is its first name. */
export function choice<const T extends string>(label: string, name: T, ...others: readonly string[]): Choice<T> {
  return { label, names: [name, ...others], value: name };
}

/** An item with any value, and one name. */
export function option<const T>(label: string, name: string, value: T, note?: string): Choice<T> {
  return { label, names: [name], value, note };
}

export function leadingTo(exit: Exit, label: string, ...names: readonly string[]): Leaving {
  return { label, names, exit };
}

/** `readOther` takes the lines that name no item. */
export function menu<T>(
  prompt: string,
  items: readonly MenuItem<T>[],
  readOther?: (line: string) => Result<T>,
  isNumbered: boolean = true,
): Menu<T> {
  const read = (line: string): Result<Answer<T>> => {
    const item = items[itemIndex(line, items, isNumbered)];
    if (item) return ok('exit' in item ? item.exit : answer(item.value));
    return readOrLeave(line, readOther ?? (() => notAnItem(line, items)));
  };
  return { kind: 'menu', prompt, items, start: 0, isNumbered, escape: BACK, read };
}

/** The menu with the item of that name marked, if it has one. */
export function startingAt<T>(question: Menu<T>, name: string | undefined): Menu<T> {
  const index = question.items.findIndex(({ names }) => names[0] === name);
  return { ...question, start: Math.max(0, index) };
}

export function yesOrNo(prompt: string, yes: string, no: string): Menu<boolean> {
  return menu(prompt, [
    { label: yes, names: ['yes', 'y'], value: true },
    { label: no, names: ['no', 'n'], value: false },
  ]);
}
