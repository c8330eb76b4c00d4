/** What a command is made of, and the flags that commands share. */

import { type Argument, type Command, InvalidArgumentError, Option } from 'commander';
import type { BoardView } from '../../app/board-view.ts';
import { LESSONS } from '../../app/progress/courses.ts';
import type { Exit } from '../../app/ui/answers.ts';
import { answerLines, type LineAnswerer } from '../../app/ui/line-answers.ts';
import type { Ports } from '../../app/ui/ports.ts';
import type { GameName } from '../../core/names.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { listed, sentence } from '../../core/text.ts';
import { readWholeNumber } from '../../core/typing/menu.ts';
import type { Host } from '../host.ts';
import { endOfInputKeys } from '../launch.ts';
import { linesOf } from '../plain/lines.ts';

export interface CommandSpec<Flags> {
  readonly description: string;
  /** Each starts with `gridgames`, or pipes into it. */
  readonly examples: readonly string[];
  readonly args?: readonly Argument[];
  readonly options?: readonly Option[];
  /** The flags include those typed before the command's name. */
  run(ports: Ports<BoardView>, flags: Flags, args: readonly string[], host: Host): Promise<Exit>;
}

export type AddCommand = <Flags>(parent: Command, name: string, spec: CommandSpec<Flags>) => Command;

export function parsedOption<T>(flags: string, description: string, read: (text: string) => Result<T>): Option {
  return new Option(flags, description).argParser((text: string): T => {
    const value = read(text);
    if (!value.ok) throw new InvalidArgumentError(sentence(value.error));
    return value.value;
  });
}

/** `name` is what an error calls the number. */
export function numberOption(flags: string, description: string, name: string, least: number, most: number): Option {
  return parsedOption(flags, description, (text) => readWholeNumber(text, name, least, most));
}

export function wordOption(flags: string, description: string, words: readonly string[]): Option {
  return parsedOption(flags, description, (text) =>
    words.includes(text.toLowerCase()) ? ok(text.toLowerCase()) : fail(`use ${listed(words, 'or')}`),
  );
}

export function plainOption(): Option {
  return new Option('--plain', 'a transcript that scrolls, as in a pipe');
}

export function gameOption(): Option {
  const description = 'a finished game, by its number in the history or the match';
  return numberOption('--game <number>', description, 'a game number', 1, 999_999_999);
}

export function seedOption(): Option {
  return new Option('--seed <text>', 'the same seed and answers give the same game');
}

export function lessonOption(game: GameName): Option {
  const last = LESSONS[game].length;
  return numberOption('--lesson <number>', `open this lesson, from 1 to ${last}`, 'a lesson', 1, last);
}

/** Answers each line of the standard input. */
export function answerInput(ports: Ports, { stdin, stderr }: Host, answerer: LineAnswerer): Promise<Exit> {
  const keys = endOfInputKeys(process.platform);
  if (stdin.isTTY) stderr.write(`Type one position a line, and ${keys} to end. --help shows the form.\n`);
  return answerLines(ports, linesOf(stdin), answerer);
}
