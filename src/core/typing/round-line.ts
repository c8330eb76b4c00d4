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
  /** It only says why it does not work here, whatever follows it, and is never suggested. */
  readonly isUnavailable?: boolean;
}

type Forms = Readonly<Record<string, CommandForm>>;

export type Typed<Step> =
  | ({ readonly kind: 'steps' } & TypedSteps<Step>)
  /** So many of its first letters may have been `played` as moves. */
  | { readonly kind: 'command'; readonly name: string; readonly option: string; readonly played?: number };

export interface StepReader<Step> {
  /** What would work, for an empty line. */
  readonly expected: string;
  /** The steps so far as letters, where each has acted without Enter. */
  readonly playedAtOnce?: string;
  read(line: string): Result<TypedSteps<Step>>;
}

function readOption(name: string, form: CommandForm, asTyped: string): Result<string> {
  const { options, isOptional, takesNumber, takesName, isUnavailable } = form;
  const typed = asTyped.toLowerCase();
  if (takesName) return ok(asTyped.replace(/^(["'])(.+)\1$/, '$2'));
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
    rest.length === 0 || Boolean(commands[name].options ?? commands[name].takesNumber ?? commands[name].takesName);
  const near = word === 'exit' ? 'quit' : nearest(word, usable(commands).filter(fits));
  if (near) return guessing(`${quote(line)} is not a move or a command`, near);
  const isWord = /^\p{L}{2,}$/u.test(line) && !noSteps.hasGuess;
  return isWord ? fail(`${noSteps.error}. It is not a command either; help lists those`) : noSteps;
}

export function readRoundLine<Step>(line: string, reader: StepReader<Step>, commands: Forms): Result<Typed<Step>> {
  if (line === '') return fail(`type ${reader.expected}, or help`);
  const [word, ...rest] = (line === '?' ? 'help' : line).split(' ');
  const name = word.toLowerCase();
  if (Object.hasOwn(commands, name)) {
    const option = readOption(name, commands[name], rest.join(' '));
    return option.ok ? ok({ kind: 'command', name, option: option.value }) : option;
  }
  const late = commandLines(commands)
    .concat(Object.keys(commands))
    .find((whole) => whole.endsWith(line) && reader.playedAtOnce?.endsWith(whole.slice(0, -line.length)));
  const steps = reader.read(line);
  if (late && !steps.ok) {
    const [lateName, option = ''] = late.split(' ');
    return ok({ kind: 'command', name: lateName, option, played: late.length - line.length });
  }
  return steps.ok ? ok({ kind: 'steps', ...steps.value }) : refusal(line, commands, steps);
}

/** Every whole line that is a command, for Tab. */
export function commandLines(commands: Forms): string[] {
  return usable(commands).flatMap((name) => [
    ...(commands[name].isOptional || !commands[name].options ? [name] : []),
    ...(commands[name].options ?? []).map((word) => `${name} ${word}`),
  ]);
}
