/** The words that work in every round, and the menu that Esc opens. */

import type { Parts } from '../../core/play/game.ts';
import type { Round } from '../../core/play/round.ts';
import { ok } from '../../core/result.ts';
import { BACK, CLOSED, TO_MENU } from '../answers.ts';
import type { Ports } from '../ports.ts';
import { textQuestion } from '../questions.ts';
import { switchCommand } from '../settings.ts';
import { ask, say, unavailable } from '../talk.ts';
import { type Command, type Commands, leaving, type Presenter, type Reaction, wayOut } from './presenter.ts';

function usageOf(name: string, { options, takesNumber }: Command<Parts>): string {
  if (takesNumber) return `${name} N`;
  if (!options) return name;
  return options.length === 2 ? `${name} ${options.join('/')}` : `${name} NAME`;
}

function describeCommands(commands: Commands<Parts>): string[] {
  return Object.entries(commands)
    .filter(([, { summary }]) => summary)
    .map(([name, command]) => `  ${usageOf(name, command).padEnd(12)}  ${command.summary}`);
}

/** Gives the action only if the player is sure of it. */
export async function ifSure({ dialogue }: Ports, kind: 'restart' | 'resign'): Promise<Reaction<never>> {
  const isSure = await dialogue.isSureOf(kind);
  if (isSure.kind === 'answer') return isSure.value ? { kind } : undefined;
  return isSure.kind === 'back' ? undefined : leaving(isSure);
}

export async function runRoundMenu<P extends Parts>(
  ports: Ports,
  commands: Commands<P>,
  round: Round<P>,
): Promise<Reaction<P>> {
  const items = Object.entries(commands).flatMap(([name, { label }]) => (label ? { label, names: [name] } : []));
  const chosen = await ports.dialogue.whichCommand(items);
  if (chosen.kind !== 'answer') return chosen.kind === 'back' ? undefined : leaving(chosen);
  return chosen.value === 'quit' ? { kind: 'part', to: CLOSED } : commands[chosen.value].run(round, '');
}

export function commandsOf<P extends Parts>(ports: Ports, presenter: Presenter<P>, waysOut: Commands<P>): Commands<P> {
  const listSteps = (round: Round<P>): string[] =>
    round.steps.length > 0 ? presenter.listSteps(round) : ['No move has been made.'];
  const showHelp = (round: Round<P>): undefined => {
    const lines = [...presenter.help(round), '', 'You can also type these words:', ...describeCommands(commands)];
    ports.front.show({
      kind: 'exhibits',
      exhibits: [lines, ...(presenter.morePages ?? [])].map((page) => ({ lines: page })),
    });
  };
  const pause = async (): Promise<Reaction<P>> => {
    const reply = await ask(ports, textQuestion('Paused. Press Enter to go on:', ok));
    return reply.kind === 'closed' || reply.kind === 'menu' ? leaving(reply) : undefined;
  };
  const usual: Commands<P> = {
    undo: { summary: 'take back your last move', run: () => ({ kind: 'undo' }) },
    redo: { summary: 'play again what undo took back', run: () => ({ kind: 'redo' }) },
    moves: { summary: 'list the moves so far', run: (round) => say(ports, ...listSteps(round)) },
    board: { summary: 'draw the board again', run: (round) => void presenter.show(round) },
    pause: presenter.hasClock
      ? { summary: 'stop the clock, and hide the board', stopsClock: true, run: pause }
      : unavailable(ports, 'No clock is running here.'),
    mouse: switchCommand(ports, 'mouse'),
    help: { summary: 'show these rules', run: showHelp },
    resign: { summary: 'give up, which counts as a loss', label: 'Resign', run: () => ifSure(ports, 'resign') },
  };
  const menu = wayOut(TO_MENU, 'leave for the main menu', 'Main menu');
  // The game's own words come first in help, and win over the usual ones.
  const commands = {
    ...presenter.commands,
    ...usual,
    ...presenter.commands,
    ...waysOut,
    menu,
    quit: wayOut(BACK, 'leave the game'),
  };
  return commands;
}
