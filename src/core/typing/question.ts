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

/** -1 if the line names no choice. */
export function choiceIndex(line: string, choices: readonly Choice<unknown>[]): number {
  const typed = line.toLowerCase();
  return choices.findIndex(
    ({ label, names }, index) => names.includes(typed) || typed === String(index + 1) || typed === label.toLowerCase(),
  );
}

export function readChoice<T>(line: string, choices: readonly Choice<T>[]): Result<T> {
  const choice = choices[choiceIndex(line, choices)];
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

/** Several choices at once. Each option is a word with a short description. */
export type Form = readonly {
  readonly title: string;
  readonly options: Readonly<Record<string, string>>;
  readonly preset: string;
}[];

/** Takes words in any order, and gives one for each choice: its preset where none is typed. */
export function readForm(line: string, form: Form): Result<string[]> {
  const typed = line.toLowerCase().split(' ').filter(Boolean);
  const all = form.flatMap(({ options }) => Object.keys(options));
  const stray = typed.find((word) => !all.includes(word));
  if (stray)
    return fail(`${quote(stray)} is not a choice; ${suggestion(stray, all, 'press Enter to take what is marked')}`);
  return ok(form.map(({ options, preset }) => typed.findLast((word) => Object.hasOwn(options, word)) ?? preset));
}

export function yesOrNo(yes: string, no: string): Choice<boolean>[] {
  return [
    { label: yes, names: ['yes', 'y'], value: true },
    { label: no, names: ['no', 'n'], value: false },
  ];
}
