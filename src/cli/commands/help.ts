/** `--help`, which opens with examples. */
import type { Command, Help } from 'commander';
import { wrap } from '../text-layout.ts';

const WIDTH = 80;
const COMMON_FLAGS = ['--plain', '--no-color', '--version', '--help'];
const examplesOf = new WeakMap<Command, readonly string[]>();

/** Gives a command its help, and the flag that every command takes. */
export function describe(command: Command, description: string, examples: readonly string[]): Command {
  examplesOf.set(command, examples);
  return command.description(description).option('--no-color', 'print no colours');
}

export function formatHelp(command: Command, help: Help, launch: string): string {
  const options = help.visibleOptions(command);
  const commands = command.commands;
  const rows = [
    ...commands.map((one) => [one.name(), one.description()]),
    ...command.registeredArguments.map((argument) => [argument.name(), argument.description]),
    ...options
      .filter(({ long }) => !COMMON_FLAGS.includes(long ?? ''))
      .map(({ flags, description }) => [flags, description]),
  ];
  const column = Math.max(0, ...rows.map(([term]) => term.length));
  const common = COMMON_FLAGS.filter((flag) => options.some(({ long }) => long === flag));
  const lines = [
    `Usage: ${help.commandUsage(command)}`,
    command.description(),
    ...(rows.length > 0 ? [''] : []),
    ...rows.map(([term, description]) => `  ${term.padEnd(column)}  ${description}`),
    '',
    `Also: ${common.join(', ')}${common.includes('--plain') ? '. Plain play scrolls. For a screen reader, type words on at any question.' : ''}`,
  ];
  const examples = (examplesOf.get(command) ?? []).map((example) => `  ${example.replace('gridgames', () => launch)}`);
  return `${['Examples:', ...examples, '', ...lines.flatMap((line) => wrap(line, WIDTH))].join('\n')}\n`;
}
