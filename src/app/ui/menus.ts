import { fail, ok, type Result } from '../../core/result.ts';
import { type Choice, type Item, itemIndex, notAnItem } from '../../core/typing/menu.ts';
import { type Answer, answer, BACK, type Exit, TO_MENU } from './answers.ts';
import { type LineReader, type Menu, readOrLeave } from './questions.ts';

/** Menus as data, which both front ends present alike. Each flow builds its own from these parts. */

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

export const GO_BACK = leadingTo(BACK, 'Go back', 'back');
export const MAIN_MENU = leadingTo(TO_MENU, 'Main menu', 'menu');

interface MenuExtras<T> extends Partial<Omit<Menu<T>, 'kind' | 'prompt' | 'items' | 'read'>> {
  /** Takes the lines that name no item, such as a typed position. */
  readonly readTyped?: LineReader<T>;
  /** The name of the item that is marked at first. */
  readonly startAt?: string;
}

export function menu<T>(prompt: string, all: readonly MenuItem<T>[], extras: MenuExtras<T> = {}): Menu<T> {
  const items = all.filter(({ isHidden }) => !isHidden);
  const { readTyped, startAt, isNumbered = true, ...rest } = extras;
  const read = (line: string, asTyped?: string): Result<Answer<T>> => {
    const item = items[itemIndex(line, items, isNumbered)] ?? all[itemIndex(line, all, false)];
    if (item) return ok('exit' in item ? item.exit : answer(item.value));
    return readOrLeave(readTyped ?? (() => notAnItem(line, items, isNumbered)), line, asTyped);
  };
  const marked = items.findIndex(({ names }) => names[0] === startAt);
  return { kind: 'menu', prompt, items, start: Math.max(0, marked), isNumbered, escape: BACK, read, ...rest };
}

export function yesOrNo(prompt: string, yes: string, no: string, extras?: MenuExtras<boolean>): Menu<boolean> {
  const items = [
    { label: yes, names: ['yes', 'y'], value: true },
    { label: no, names: ['no', 'n'], value: false },
  ];
  return menu(prompt, items, extras);
}

/** A script means what it says, so only a person is asked. One Enter too many says no. */
export function confirmation(prompt: string, yes: string, no: string): Menu<boolean> {
  return yesOrNo(prompt, yes, no, { startAt: 'no', unattended: answer(true) });
}

/** The ways on from a round or a page. A pipe takes none of them. */
export function whatNext<T>(choices: readonly MenuItem<T>[], extras?: MenuExtras<T>): Menu<T> {
  return menu('What next?', [...choices, MAIN_MENU], { unattended: BACK, ...extras });
}

/** What an item does when it is chosen. Going back from there leads to the menu again. */
export type MenuAction<T> = () => Answer<T> | Promise<Answer<T>>;

export function lessonItems<T>(offer: { readonly label: string } | undefined, value: T): Choice<T>[] {
  return offer ? [option(offer.label, 'lesson', value)] : [];
}

/** The rows of a list, with their columns lined up. */
export function linedUp(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((cells) => cells[column].length)));
  return rows.map((cells) =>
    cells
      .map((text, column) => text.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}

/** Reads a line such as `remove 5`, and gives that word with the index of one of the `games`, which stand first in their menu. */
export function readGameAction<Kind extends string>(
  line: string,
  actions: readonly Kind[],
  games: readonly Item[],
  isNumbered: boolean,
): Result<{ readonly kind: Kind; readonly index: number }> | undefined {
  const [word, ...rest] = line.toLowerCase().split(' ');
  const kind = actions.find((action) => action === word);
  if (!kind || games.length === 0) return undefined;
  const index = itemIndex(rest.join(' '), games, isNumbered);
  if (index >= 0) return ok({ kind, index });
  return fail(`${kind} works on one of your games, as in ${kind} ${isNumbered ? 1 : games[0].names[0]}`);
}
