/** Reads a line typed inside a round, which is steps or a command. */

import type { TypedSteps } from '../play/update.ts';
import { type Failure, fail, ok, type Result } from '../result.ts';
import { listed, quote } from '../text.ts';
import { advising, guessing, nearest } from './suggest.ts';

export interface CommandForm {
  /** If given, the command needs one of these words after it. */
  readonly options?: readonly string[];
  /** It also works without its option. */
  readonly isOptional?: boolean;
  readonly takesNumber?: boolean;
  /** A file's name may follow, which keeps its letter case. */
  readonly takesName?: boolean;
  /** Any text may follow, which keeps its letter case. */
  readonly takesText?: boolean;
  /** It only says why it does not work here, whatever follows it, and is never suggested. */
  readonly isUnavailable?: boolean;
}

type Forms = Readonly<Record<string, CommandForm>>;

export type Typed<Step> =
  | ({ readonly kind: 'steps' } & TypedSteps<Step>)
  | { readonly kind: 'command'; readonly name: string; readonly option: string };

export interface StepReader<Step> {
  /** What would work, for an empty line. */
  readonly expected: string;
  read(line: string): Result<TypedSteps<Step>>;
}

const QUOTED = /^["'\u2018\u201c](.+)["'\u2019\u201d]$/;
const JOINING_WORD = /^(and|then|as|to|in|&+) /i;

/** A file's name as it was typed, without the quotes around it. */
export function fileNameIn(typed: string): string {
  return QUOTED.exec(typed)?.[1] ?? typed;
}

/** Words that go on as a sentence does, or that are another command, are no name unless they stand in quotes. */
function readFileName(command: string, typed: string, commands: Forms): Result<string> {
  const isWords = JOINING_WORD.test(typed) || (/\s/.test(typed) && !/[./\\]/.test(typed));
  const isCommand = Object.hasOwn(commands, typed.toLowerCase());
  if (QUOTED.test(typed) || !(isWords || isCommand)) return ok(fileNameIn(typed));
  const advice = `type ${command} by itself, or with a name such as game.txt, which goes in quotes if it has spaces`;
  return fail(`nothing was saved, because ${quote(typed)} does not look like the name of a file; ${advice}`);
}

function readOption(name: string, form: CommandForm, typed: string): Result<string> {
  const { options, isOptional, takesNumber, isUnavailable } = form;
  if (isUnavailable || (isOptional && typed === '')) return ok(typed);
  if (takesNumber) return /^\d+$/.test(typed) ? ok(typed) : fail(`type ${name} and then a number`);
  if (!options) return typed === '' ? ok(typed) : fail(`type ${name} by itself, with nothing after it`);
  if (options.includes(typed)) return ok(typed);
  const general = `type ${name} and then ${listed(options, 'or')}`;
  if (typed === '') return fail(general);
  return advising(`${quote(typed)} cannot follow ${name}`, typed, options, general);
}

function usable(commands: Forms): string[] {
  return Object.keys(commands).filter((name) => !commands[name].isUnavailable);
}

/** For a line that is neither steps nor a command. */
function refusal(line: string, commands: Forms, noSteps: Failure): Failure {
  const [word, ...rest] = line.toLowerCase().split(' ');
  const fits = (name: string): boolean =>
    rest.length === 0 ||
    Boolean(
      commands[name].options ?? commands[name].takesNumber ?? commands[name].takesName ?? commands[name].takesText,
    );
  const near = word === 'exit' ? 'quit' : nearest(word, usable(commands).filter(fits));
  if (near) return guessing(`${quote(line)} is not a move or a command`, near);
  const isWord = /^\p{L}{2,}$/u.test(line) && !noSteps.hasGuess;
  return isWord ? fail(`${noSteps.error}. It is not a command either; help lists those`) : noSteps;
}

/** `line` is tidied, which would change a file's name, so that is taken from the line `asTyped`. */
export function readRoundLine<Step>(
  line: string,
  reader: StepReader<Step>,
  commands: Forms,
  asTyped: string = line,
): Result<Typed<Step>> {
  if (line === '') return fail(`type ${reader.expected}, or help`);
  const [word, ...rest] = (line === '?' ? 'help' : line).split(' ');
  const name = word.toLowerCase();
  if (Object.hasOwn(commands, name)) {
    if (commands[name].takesText) return ok({ kind: 'command', name, option: rest.join(' ') });
    const option = commands[name].takesName
      ? readFileName(name, asTyped.replace(/^\S+\s*/, ''), commands)
      : readOption(name, commands[name], rest.join(' ').toLowerCase());
    if (option.ok) return ok({ kind: 'command', name, option: option.value });
    // A step may start with a command's word, as in "row 1 column 2".
    if (!reader.read(line).ok) return option;
  }
  const steps = reader.read(line);
  return steps.ok ? ok({ kind: 'steps', ...steps.value }) : refusal(line, commands, steps);
}

/** Every whole line that is a command, for Tab. */
export function commandLines(commands: Forms): string[] {
  return usable(commands).flatMap((name) => [
    ...(commands[name].isOptional || !commands[name].options ? [name] : []),
    ...(commands[name].options ?? []).map((word) => `${name} ${word}`),
  ]);
}
