/** How the answers to menus are read. */

import { type Failure, fail, ok, type Result } from '../result.ts';
import { listed, quote } from '../text.ts';
import { advising } from './suggest.ts';

export interface Item {
  readonly label: string;
  /** What may be typed instead of the number. The first is the one shown. */
  readonly names: readonly string[];
  /** It comes and goes, and so takes no number away from the others. */
  readonly isUnnumbered?: boolean;
  /** It has no row, and its name works all the same. */
  readonly isHidden?: boolean;
  /** The group that it stands under. */
  readonly heading?: string;
  /** What the item is, for a screen that has the room. */
  readonly note?: string;
  /** A number that belongs to the item, and the lines that make it less and more. */
  readonly dial?: { readonly shown: string; readonly less: string; readonly more: string };
}

export interface Choice<T> extends Item {
  readonly value: T;
}

/** A longer list of names would bury the advice. */
const MOST_NAMES_LISTED = 9;

/** Each item's number, if it has one. */
export function numbersOf(items: readonly Item[], isNumbered: boolean): (number | undefined)[] {
  let last = 0;
  return items.map(({ isUnnumbered }) => (isNumbered && !isUnnumbered ? ++last : undefined));
}

/** -1 if the line names no item. */
export function itemIndex(line: string, items: readonly Item[], isNumbered: boolean = true): number {
  const typed = line.toLowerCase();
  const numbers = numbersOf(items, isNumbered);
  return items.findIndex(
    ({ label, names }, index) =>
      names.includes(typed) || typed === numbers[index]?.toString() || typed === label.toLowerCase(),
  );
}

/** The first item whose name begins with these letters, or -1. A number is never taken for the start of another. */
export function itemBegunBy(line: string, items: readonly Item[]): number {
  const typed = line.toLowerCase();
  if (!/^[a-z]/.test(typed)) return -1;
  return items.findIndex(({ names }) => names.some((name) => name.startsWith(typed)));
}

export function notAnItem(line: string, items: readonly Item[], isNumbered: boolean = true): Failure {
  const shown = items.map(({ names }) => names[0]);
  const isShort = shown.length <= MOST_NAMES_LISTED;
  const byNumber = `type 1 to ${numbersOf(items, true).at(-1)}${isShort ? `, or ${listed(shown, 'or')}` : ''}`;
  const byName = isShort ? `type ${listed(shown, 'or')}` : `type a name, such as ${shown[0]}`;
  const general = isNumbered ? byNumber : byName;
  return line === '' ? fail(general) : advising(`${quote(line)} is not a choice`, line, shown, general);
}

export function readWholeNumber(text: string, name: string, least: number, most: number): Result<number> {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= least && number <= most) return ok(number);
  return fail(`${name} is a whole number from ${least} to ${most}, not ${quote(text)}`);
}
