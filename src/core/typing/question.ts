/** A question, and how its answer is read. */
import { fail, ok, type Result } from '../result.ts';
import { listed, quote } from '../text.ts';
import { suggestion } from './suggest.ts';

export interface Question<T> {
  readonly prompt: string;
  /** The whole lines that Tab can complete to. */
  readonly completions?: readonly string[];
  /** Gets the tidied line. An error is shown as one sentence, and the question comes again. */
  read(line: string): Result<T>;
}

export interface Choice<T> {
  readonly label: string;
  /** What may be typed instead of the number. The first is the one shown. */
  readonly names: readonly string[];
  readonly value: T;
}

export function readChoice<T>(line: string, choices: readonly Choice<T>[]): Result<T> {
  const typed = line.toLowerCase();
  const choice = choices.find(
    ({ label, names }, index) => names.includes(typed) || typed === String(index + 1) || typed === label.toLowerCase(),
  );
  if (choice) return ok(choice.value);
  const shown = choices.map(({ names }) => names[0]);
  const general = `type 1 to ${choices.length}, or ${listed(shown, 'or')}`;
  return fail(line === '' ? general : `${quote(line)} is not a choice; ${suggestion(line, shown, general)}`);
}

export function readWholeNumber(text: string, name: string, least: number, most: number): Result<number> {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= least && number <= most) return ok(number);
  return fail(`${name} is a whole number from ${least} to ${most}, not ${quote(text)}`);
}
