/** The choices that are open, as data. Whatever a front end offers, its answer is a line that could have been typed. */
import { fail, ok, type Result } from '../core/result.ts';
import { type Choice, type Item, itemIndex, notAnItem } from '../core/typing/question.ts';
import { type Answer, answer, BACK, TO_MENU } from './answers.ts';

interface Asking<T> {
  readonly prompt: string;
  /** What Esc answers, if anything. */
  readonly escape: Answer<T> | undefined;
  /** An error is shown as one sentence, and the question comes again. */
  read(line: string): Result<Answer<T>>;
}

export interface Menu<T> extends Asking<T> {
  readonly kind: 'menu';
  readonly items: readonly Item[];
  /** The item that is marked at first. */
  readonly start: number;
  /** The answer that a flag implies, which a screen takes without asking. */
  readonly implied?: Answer<T>;
  /** The dialogues of a transcript never change, so it may have another question here, or an answer that it never asks for. */
  readonly fixed?: Question<T> | Answer<T>;
}

export interface TextQuestion<T> extends Asking<T> {
  readonly kind: 'text';
}

/** What a screen can offer beside typing, at a prompt under a board. */
export interface Shortcuts {
  /** The commands that are worth showing, the most useful first. */
  readonly commands: readonly string[];
  /** What Esc does, in a word. */
  readonly escapeDoes: string;
  /** The lines that keys give without Enter, by the character or the name of the key. */
  readonly atOnce: Readonly<Record<string, string>>;
  /** The move on the board that a line names, as the board itself names it. */
  pointsAt(line: string): string | undefined;
  /** Why a move is too costly to be made by a slip of the mouse, if it is. */
  caution?(line: string): string | undefined;
}

export interface MoveQuestion<T> extends Asking<T> {
  readonly kind: 'move';
  /** The whole lines that Tab can complete to. */
  readonly completions: readonly string[];
  readonly shortcuts: Shortcuts;
}

export type Question<T> = Menu<T> | TextQuestion<T> | MoveQuestion<T>;

const LEAVING_WORDS = new Map([
  ['quit', BACK],
  ['back', BACK],
  ['exit', BACK],
  ['menu', TO_MENU],
]);

function readOrLeave<T>(line: string, read: (line: string) => Result<T>): Result<Answer<T>> {
  const exit = LEAVING_WORDS.get(line.toLowerCase());
  if (exit) return ok(exit);
  const value = read(line);
  return value.ok ? ok(answer(value.value)) : value;
}

export function textQuestion<T>(prompt: string, read: (line: string) => Result<T>): TextQuestion<T> {
  return { kind: 'text', prompt, escape: BACK, read: (line) => readOrLeave(line, read) };
}

/** `readOther` takes the lines that name no choice. */
export function menu<T>(
  prompt: string,
  choices: readonly Choice<T>[],
  readOther?: (line: string) => Result<T>,
): Menu<T> {
  const refuse = (line: string): Result<T> => fail(notAnItem(line, choices));
  const read = (line: string): Result<Answer<T>> => {
    const choice = choices[itemIndex(line, choices)];
    return choice ? ok(answer(choice.value)) : readOrLeave(line, readOther ?? refuse);
  };
  return { kind: 'menu', prompt, items: choices, start: 0, escape: BACK, read };
}

export function yesOrNo(prompt: string, yes: string, no: string): Menu<boolean> {
  return menu(prompt, [
    { label: yes, names: ['yes', 'y'], value: true },
    { label: no, names: ['no', 'n'], value: false },
  ]);
}

/** The ways on from a round or a page. What is offered only `later` follows the main menu, which so keeps its number. */
export function whatNext<T>(
  choices: readonly Choice<T>[],
  fixed: Question<T> | Answer<T>,
  later: readonly Choice<T>[] = [],
): Menu<T> {
  const own = (choice: Choice<T>): Choice<Answer<T>> => ({ ...choice, value: answer(choice.value) });
  const items = [...choices.map(own), { label: 'Main menu', names: ['menu'], value: TO_MENU }, ...later.map(own)];
  const read = (line: string): Result<Answer<T>> => {
    const item = items[itemIndex(line, items)];
    return item ? ok(item.value) : readOrLeave(line, () => fail(notAnItem(line, items)));
  };
  return { kind: 'menu', prompt: 'What next?', items, start: 0, escape: BACK, read, fixed };
}
