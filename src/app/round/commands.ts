import type { GameTypes, Round } from '../../core/play/round.ts';
import type { CommandForm } from '../../core/typing/round-line.ts';
import { CLOSED, TO_MENU } from '../ui/answers.ts';
import { helpRow } from '../ui/ask.ts';
import type { Ports } from '../ui/ports.ts';
import { isInWords, showList, unavailable } from '../ui/talk.ts';
import { type Commands, leaveCommand } from './actions.ts';
import { adviceCommands, switchCommand, undoCommands } from './help-commands.ts';
import { ifSure, pauseCommand } from './menus.ts';
import type { Mode } from './mode.ts';
import type { Narrator } from './narrator.ts';
import { tryCommands } from './try-command.ts';

/** All the words that work in a round, and the `help` that lists them. */

function usageOf(name: string, { options, takesNumber, takesName, takesText, isOptional }: CommandForm): string {
  if (takesName || takesText) return `${name} [NAME]`;
  if (isOptional) return `${name} [${options}]`;
  if (takesNumber) return `${name} N`;
  if (!options) return name;
  if (options[0].length === 1) return `${name} ${options[0]}-${options.at(-1)}`;
  return options.length === 2 ? `${name} ${options.join('/')}` : `${name} NAME`;
}

export function commandsOf<G extends GameTypes, Board, Next>(
  ports: Ports<Board>,
  mode: Mode<G, Board, Next>,
  narrator: Narrator<G, Board>,
): Commands<G, Next> {
  const { presenter, task } = mode;

  const listSteps = (round: Round<G>): undefined =>
    showList(ports, 'Moves', round.steps.length > 0 ? presenter.listSteps(round) : ['No move has been made.']);

  const showHelp = (round: Round<G>): undefined =>
    narrator.help(
      round,
      Object.entries(all).flatMap(([name, command]) =>
        command.summary ? helpRow(usageOf(name, command), command.summary) : [],
      ),
    );

  const own: Commands<G, Next> = {
    ...tryCommands(ports, mode),
    ...adviceCommands(ports, mode),
    ...(task
      ? { resign: unavailable(ports, 'A lesson cannot be lost. Type skip to pass over it.') }
      : presenter.commands(ports)),
    ...mode.commands,
    ...(mode.hasClock && { clock: switchCommand(ports, 'clock') }),
  };

  const usual: Commands<G> = {
    ...undoCommands(ports, mode),
    moves: { summary: 'list the moves so far', run: listSteps },
    board: {
      summary: isInWords(ports) ? 'say the whole board, or spell it out' : 'draw the board again, or say it in words',
      options: ['words'],
      isOptional: true,
      run: (round, option) =>
        option ? showList(ports, 'The board', presenter.describe(round)) : { kind: 'show again', isWhole: true },
    },
    ...presenter.questions(ports, (round) => narrator.board(round)),
    words: switchCommand(ports, 'words'),
    pause: mode.hasClock ? pauseCommand(ports) : unavailable(ports, 'No clock is running here.'),
    mouse: switchCommand(ports, 'mouse'),
    help: { run: showHelp },
    resign: { summary: 'give up, which counts as a loss', label: 'Resign', run: () => ifSure(ports, 'resign') },
  };

  // A mode's own words come first in help, and win over the usual ones.
  const all: Commands<G, Next> = {
    ...own,
    ...usual,
    ...own,
    ...mode.waysOut,
    menu: leaveCommand(TO_MENU, 'leave for the main menu', 'Main menu'),
    quit: leaveCommand(CLOSED, 'end the program', 'Quit gridgames'),
  };
  return all;
}
