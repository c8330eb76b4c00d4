/** Reads a line typed inside a round, which is steps or a command. */

import type { TypedSteps } from '../play/update.ts';
import { fail, ok, type Result } from '../result.ts';
import { listed, quote } from '../text.ts';
import type { Question } from './question.ts';
import { nearest, suggestion } from './suggest.ts';

export interface CommandForm {
  readonly summary: string;
  /** If given, the command needs one of these words after it. */
  readonly options?: readonly string[];
  readonly takesNumber?: boolean;
}

export type Typed<Step> = TypedSteps<Step> | { readonly command: string; readonly option: string };

export interface StepQuestion<Step> {
  readonly prompt: string;
  /** What would work, for an empty line. */
  readonly expected: string;
  /** Steps that are words, for Tab. */
  readonly words?: readonly string[];
  read(line: string): Result<TypedSteps<Step>>;
}

function readOption(name: string, { options, takesNumber }: CommandForm, typed: string): Result<string> {
  if (takesNumber) return /^\d+$/.test(typed) ? ok(typed) : fail(`type ${name} and then a number`);
  if (!options) return typed === '' ? ok(typed) : fail(`type ${name} by itself, with nothing after it`);
  if (options.includes(typed)) return ok(typed);
  const general = `type ${name} and then ${listed(options, 'or')}`;
  return fail(typed === '' ? general : `${quote(typed)} is not a ${name}; ${suggestion(typed, options, general)}`);
}

export function roundQuestion<Step>(
  question: StepQuestion<Step>,
  commands: Readonly<Record<string, CommandForm>>,
): Question<Typed<Step>> {
  const names = Object.keys(commands);
  const read = (line: string): Result<Typed<Step>> => {
    if (line === '') return fail(`type ${question.expected}, or help`);
    const [command, ...rest] = (line === '?' ? 'help' : line).toLowerCase().split(' ');
    if (names.includes(command)) {
      const option = readOption(command, commands[command], rest.join(' '));
      return option.ok ? ok({ command, option: option.value }) : option;
    }
    const steps = question.read(line);
    if (steps.ok) return steps;
    const fitting = names.filter((name) => rest.length === 0 || commands[name].options || commands[name].takesNumber);
    const near = command === 'exit' ? 'quit' : nearest(command, fitting);
    if (near) return fail(`${quote(line)} is not a move or a command; did you mean ${near}?`);
    const isWord = /^\p{L}{2,}$/u.test(line) && !steps.error.endsWith('?');
    return isWord ? fail(`${steps.error}. It is no command either; help lists those`) : steps;
  };
  const forms = names.flatMap((name) => commands[name].options?.map((option) => `${name} ${option}`) ?? name);
  return { prompt: question.prompt, completions: [...(question.words ?? []), ...forms], read };
}
