import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { listed, quote, visible } from '../core/text.ts';
import { nearest } from '../core/typing/suggest.ts';
import { EXIT, InputEnded, Refusal, Spoiled } from './exit.ts';
import { plainOption, seedOption } from './flags.ts';
import type { Action, Bind, GameModule } from './game-module.ts';
import { describe, formatHelp } from './help.ts';
import type { Host } from './host.ts';
import { mainMenu } from './main-menu.ts';
import { ToMenu } from './next-step.ts';
import { progressModule } from './progress/module.ts';
import { quartoModule } from './quarto/module.ts';
import { openSession } from './session.ts';
import { shiftModule } from './shift/module.ts';

const MODULES: readonly GameModule[] = [shiftModule, quartoModule, progressModule];
const LONGEST_USAGE_ERROR = 240;

function version(): string {
  return JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version;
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
  const [word] = command.args.slice(command.registeredArguments.length);
  if (word === 'help') command.help();
  if (word !== undefined) command.error(`error: ${describeStray(command, word)}`);
  for (let outer = command.parent; outer; outer = outer.parent) {
    for (const option of outer.options) {
      const isTyped = outer.getOptionValueSource(option.attributeName()) === 'cli';
      const isKnown = command.options.some(({ long }) => long === option.long);
      if (isTyped && !isKnown) command.error(`error: ${option.long} does not go with ${command.name()}`);
    }
  }
}

async function perform<Flags>(
  host: Host,
  command: Command,
  action: Action<Flags>,
  menu: Action<object>,
): Promise<number> {
  const chain: Command[] = [];
  for (let link: Command | null = command; link; link = link.parent) chain.unshift(link);
  const flags = Object.assign({}, ...chain.map((link) => link.opts()));
  const session = await openSession(host, {
    color: chain.every((link) => link.opts().color),
    isPlain: flags.plain === true,
    mayBeLive: !flags.json && command.options.some(({ long }) => long === '--plain'),
  });
  host.cleanUps.add(() => session.screen.close());
  try {
    await action(session, flags, command.args).catch((error: unknown) => {
      if (!(error instanceof ToMenu)) throw error;
      return menu(session, {}, []);
    });
    return EXIT.fine;
  } catch (error) {
    if (error instanceof InputEnded) return EXIT.fine;
    if (error instanceof Spoiled) return EXIT.refused;
    if (!(error instanceof Refusal)) throw error;
    session.screen.close();
    session.screen.error(error.message);
    return EXIT.refused;
  } finally {
    session.screen.close();
  }
}

/** Runs the program, and gives its exit status. */
export async function run(host: Host, games: readonly GameModule[] = MODULES): Promise<number> {
  let status: number = EXIT.fine;
  const menu: Action<{ seed?: string }> = (session, { seed }) => mainMenu(session, games, seed);
  const bind: Bind = (command, action) => {
    command.action(async () => {
      rejectStrays(command);
      status = await perform(host, command, action, menu);
    });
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
  describe(program, 'Play and learn two exactly solved grid games. With no command: the menu.', [
    'gridgames',
    'gridgames quarto train',
    'gridgames daily',
    'gridgames quarto --new --level easy',
  ])
    .addOption(seedOption())
    .addOption(plainOption())
    .version(version());
  bind(program, menu);
  for (const game of games) game.addCommands(program, bind);

  try {
    await program.parseAsync(host.args, { from: 'user' });
    return status;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.fine : EXIT.usage;
  }
}

export { launchOf } from './launch.ts';
