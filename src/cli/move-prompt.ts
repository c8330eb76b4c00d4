/** The prompt inside a game, which takes a move or a command. */
import { fail, ok, type Result } from '../core/result.ts';
import { listed, quote } from '../core/text.ts';
import type { Dialogue } from './terminal/dialogue.ts';
import { advice, nearest } from './terminal/suggest.ts';

export interface PromptCommand {
  readonly summary: string;
  /** If given, the command needs one of these words after it. */
  readonly options?: readonly string[];
}

export type Entry<Move, Name> = { readonly move: Move } | { readonly command: Name; readonly option: string };

export interface MoveQuestion<Move, Name extends string> {
  readonly prompt: string;
  readonly commands: Readonly<Record<Name, PromptCommand>>;
  /** What would work, for an empty line. */
  readonly expected: string;
  /** Moves that are words, for Tab and for suggestions. */
  readonly words?: readonly string[];
  readMove(line: string): Result<Move>;
}

function readOption(name: string, { options }: PromptCommand, typed: string): Result<string> {
  if (!options) return typed === '' ? ok(typed) : fail(`type ${name} by itself, with nothing after it`);
  if (options.includes(typed)) return ok(typed);
  const general = `type ${name} and then ${listed(options, 'or')}`;
  return fail(typed === '' ? general : `${quote(typed)} is not a ${name}; ${advice(typed, options, general)}`);
}

export function askMove<Move, Name extends string>(
  dialogue: Dialogue,
  { prompt, commands, expected, words = [], readMove }: MoveQuestion<Move, Name>,
): Promise<Entry<Move, Name>> {
  const names = Object.keys(commands) as Name[];
  const read = (line: string): Result<Entry<Move, Name>> => {
    if (line === '') return fail(`type ${expected}, or help`);
    const [first, ...rest] = (line === '?' ? 'help' : line).toLowerCase().split(' ');
    const command = names.find((name) => name === first);
    if (command) {
      const option = readOption(command, commands[command], rest.join(' '));
      return option.ok ? ok({ command, option: option.value }) : option;
    }
    const move = readMove(line);
    if (move.ok) return ok({ move: move.value });
    const near = first === 'exit' ? 'quit' : nearest(first, names);
    return near ? fail(`${quote(line)} is not a move or a command; did you mean ${near}?`) : move;
  };
  const forms = names.flatMap((name) => commands[name].options?.map((option) => `${name} ${option}`) ?? name);
  return dialogue.ask({ prompt, completions: [...words, ...forms], read });
}

/** The commands as lines of `help`. */
export function describeCommands(commands: Readonly<Record<string, PromptCommand>>): string[] {
  return Object.entries(commands).map(
    ([name, { summary, options }]) => `  ${(options ? `${name} NAME` : name).padEnd(10)}  ${summary}`,
  );
}
