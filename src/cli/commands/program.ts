/** The program's commands, the ones that span both games among them. */

import { createRequire } from 'node:module';
import { Argument, Command, CommanderError, Option } from 'commander';
import type { BoardView } from '../../app/board-view.ts';
import { mainMenu } from '../../app/main-menu.ts';
import type { Exit } from '../../app/ui/answers.ts';
import type { Startup } from '../../app/ui/ports.ts';
import { today } from '../../app/ui/talk.ts';
import { listed, quote, tidy, visible } from '../../core/text.ts';
import { notADay, readDay } from '../../core/typing/day.ts';
import { nearest } from '../../core/typing/suggest.ts';
import type { Presentation } from '../front.ts';
import type { Host } from '../host.ts';
import { perform, STATUS } from '../session.ts';
import { type AddCommand, type CommandSpec, plainOption, seedOption } from './flags.ts';
import { describe, formatHelp } from './help.ts';
import { addQuartoCommands } from './quarto.ts';
import { addShiftCommands } from './shift.ts';

function addProgressCommands(program: Command, add: AddCommand): void {
  add(program, 'daily', {
    description: "Play today's two puzzles, and get a result to share.",
    examples: ['gridgames daily', 'gridgames daily 3 Feb'],
    args: [new Argument('[date...]', 'an earlier day, such as yesterday, 14 or 2027-02-03')],
    options: [plainOption()],
    async run(ports, _, words) {
      const typed = words.join(' ') || 'today';
      const day = readDay(tidy(typed), today(ports)) ?? notADay(typed);
      if (!day.ok) return program.error(`error: ${day.error}`);
      return (await import('../../app/progress/daily.ts')).playDaily(ports, day.value);
    },
  });
  add<{ json?: boolean }>(program, 'stats', {
    description: 'Show your results, mistakes and streaks.',
    examples: ['gridgames stats', 'gridgames stats --json'],
    options: [new Option('--json', 'print one object')],
    run: async (ports, { json }) => (await import('../../app/progress/stats.ts')).showStats(ports, json),
  });
  add<{ json?: boolean }>(program, 'history', {
    description: 'List your finished games, with their numbers for --game.',
    examples: ['gridgames history', 'gridgames quarto review --game 3'],
    options: [new Option('--json', 'print one line for each game')],
    run: async (ports, { json }) => (await import('../../app/progress/history.ts')).listHistory(ports, json),
  });
}

const EXAMPLES = ['gridgames', 'gridgames quarto train', 'gridgames daily', 'gridgames quarto --new --level easy'];
const LONGEST_USAGE_ERROR = 240;

function version(): string {
  return createRequire(import.meta.url)('gridgames/package.json').version;
}

/** Commander quotes arguments as they came, however long or strange. */
function safeUsageError(message: string): string {
  const text = visible(message.trimEnd().replace(/\n(?=\(Did you mean)/, ' '));
  const half = LONGEST_USAGE_ERROR / 2;
  return `${text.length > LONGEST_USAGE_ERROR ? `${text.slice(0, half)}...${text.slice(-half)}` : text}\n`;
}

function describeStray(command: Command, word: string): string {
  const names = command.commands.map((subcommand) => subcommand.name());
  const owners = command.commands.filter(({ commands }) => commands.some((inner) => inner.name() === word));
  const meant =
    owners.length > 0 ? owners.map((owner) => `${owner.name()} ${word}`).join(' or ') : nearest(word, names);
  if (meant) return `unknown command ${quote(word)}; did you mean ${meant}?`;
  if (!command.parent) return `unknown command ${quote(word)}; use ${listed(names, 'or')}`;
  const flag = command.options.find(({ required }) => required);
  return `unexpected argument ${quote(word)}${flag ? `; a value goes after its flag, such as ${flag.long}` : ''}`;
}

/** Commander would let a misspelt subcommand, or a flag that only an outer command knows, pass unheard. */
function rejectStrays(command: Command): void {
  const takesAll = command.registeredArguments.some(({ variadic }) => variadic);
  const [word] = takesAll ? [] : command.args.slice(command.registeredArguments.length);
  if (word === 'help' || (takesAll && String(command.args) === 'help')) command.help();
  if (word !== undefined) command.error(`error: ${describeStray(command, word)}`);
  for (let outer = command.parent; outer; outer = outer.parent) {
    for (const option of outer.options) {
      const isTyped = outer.getOptionValueSource(option.attributeName()) === 'cli';
      const isKnown = command.options.some(({ long }) => long === option.long);
      if (isTyped && !isKnown) command.error(`error: ${option.long} does not go with ${command.name()}`);
    }
  }
}

function chainTo(command: Command): Command[] {
  return command.parent ? [...chainTo(command.parent), command] : [command];
}

function presentationOf(command: Command, flags: { plain?: boolean; json?: boolean }): Presentation['manner'] {
  if (flags.plain) return 'plain';
  const asksOrDraws = command.options.some(({ long }) => long === '--plain');
  return asksOrDraws && !flags.json ? 'live' : 'report';
}

/** Runs the command that the arguments name, and gives its exit status. */
export async function runCommand(host: Host): Promise<number> {
  let status: number = STATUS.fine;
  const bind = <Flags>(command: Command, run: (startup: Startup<BoardView>, flags: Flags) => Promise<Exit>): Command =>
    command.action(async () => {
      rejectStrays(command);
      const typed = chainTo(command).map((link) => link.opts());
      const flags = Object.assign({}, ...typed);
      const presentation = { allowsColor: typed.every(({ color }) => color), manner: presentationOf(command, flags) };
      status = await perform(host, presentation, (startup) => run(startup, flags));
    });
  const add: AddCommand = <Flags>(parent: Command, name: string, spec: CommandSpec<Flags>) => {
    const command = describe(parent.command(name), spec.description, spec.examples);
    for (const argument of spec.args ?? []) command.addArgument(argument);
    for (const option of spec.options ?? []) command.addOption(option);
    return bind<Flags>(command, async (startup, flags) => spec.run(await startup.enter(), flags, command.args, host));
  };
  const program = new Command('gridgames')
    .exitOverride()
    .enablePositionalOptions()
    .allowExcessArguments()
    .showHelpAfterError('Add --help to see what this command takes.')
    .configureHelp({ formatHelp: (command, help) => formatHelp(command, help, host.command) })
    .configureOutput({
      writeOut: (text) => host.stdout.write(text),
      writeErr: (text) => host.stderr.write(text),
      outputError: (text, write) => write(safeUsageError(text)),
    });
  describe(program, 'Play and learn two exactly solved grid games. With no command: the menu.', EXAMPLES);
  program.addOption(seedOption()).addOption(plainOption()).version(version());
  bind<{ seed?: string }>(program, (startup, { seed }) => mainMenu(startup, seed));
  for (const addCommands of [addShiftCommands, addQuartoCommands, addProgressCommands])
    addCommands(program, add, host.env);

  try {
    await program.parseAsync(host.args, { from: 'user' });
    return status;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? STATUS.fine : STATUS.usage;
  }
}
