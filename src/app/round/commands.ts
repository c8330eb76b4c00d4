/** The words that work in every round, and the menu that Esc opens. */
import type { Parts } from '../../core/play/game.ts';
import type { Round } from '../../core/play/round.ts';
import { type Answer, answer, BACK, CLOSED, TO_MENU } from '../answers.ts';
import type { Ports } from '../ports.ts';
import { menu, yesOrNo } from '../questions.ts';
import { switchCommand } from '../settings.ts';
import { ask, say } from '../talk.ts';
import type { Command, Commands, Presenter, Reaction, WaysOut } from './presenter.ts';

function usageOf(name: string, { options, takesNumber }: Command<Parts, unknown>): string {
  if (takesNumber) return `${name} N`;
  if (!options) return name;
  return options.length === 2 ? `${name} ${options.join('/')}` : `${name} NAME`;
}

function describeCommands(commands: Commands<Parts, unknown>): string[] {
  return Object.entries(commands)
    .filter(([, { summary }]) => summary)
    .map(([name, command]) => `  ${usageOf(name, command).padEnd(12)}  ${command.summary}`);
}

async function leave<P extends Parts, Way>(
  presenter: Presenter<P>,
  round: Round<P>,
  to: Answer<Way>,
): Promise<Reaction<P, Way>> {
  const parting = (await presenter.beforeLeaving?.(round, to.kind === 'back')) ?? answer('unsaved');
  if (parting.kind !== 'answer') return { kind: 'leave', isSaved: false, to: parting };
  return parting.value === 'stay' ? undefined : { kind: 'leave', isSaved: parting.value === 'saved', to };
}

async function resign<P extends Parts>(ports: Ports): Promise<Reaction<P>> {
  const question = yesOrNo('Resign? That counts as a loss.', 'Yes, resign', 'No, play on');
  const isSure = await ask(ports, { ...question, start: 1, fixed: answer(true) });
  if (isSure.kind === 'answer') return isSure.value ? { kind: 'resign' } : undefined;
  return isSure.kind === 'back' ? undefined : { kind: 'leave', isSaved: false, to: isSure };
}

export async function runRoundMenu<P extends Parts, Way>(
  ports: Ports,
  presenter: Presenter<P>,
  commands: Commands<P, Way>,
  round: Round<P>,
): Promise<Reaction<P, Way>> {
  const quit: Command<P, Way> = { run: () => leave<P, Way>(presenter, round, CLOSED) };
  const labelled = Object.entries(commands).flatMap(([name, command]) =>
    command.label ? { label: command.label, names: [name], value: command } : [],
  );
  const choices = [
    { label: 'Back to the board', names: ['back'], value: undefined },
    ...labelled,
    { label: 'Quit gridgames', names: ['quit'], value: quit },
  ];
  const chosen = await ask(ports, menu('What now?', choices));
  if (chosen.kind === 'answer') return chosen.value?.run(round, '');
  return chosen.kind === 'back' ? undefined : { kind: 'leave', isSaved: false, to: chosen };
}

export function commandsOf<P extends Parts, Way>(
  ports: Ports,
  presenter: Presenter<P>,
  waysOut: WaysOut<Way>,
): Commands<P, Way> {
  const leavingFor = (to: Answer<Way>): Command<P, Way> => ({ run: (round) => leave(presenter, round, to) });
  const listSteps = (round: Round<P>): string[] =>
    round.steps.length > 0 ? presenter.listSteps(round) : ['No move has been made.'];
  const showHelp = (round: Round<P>): undefined => {
    const lines = [...presenter.help(round), '', 'You can also type these words:', ...describeCommands(commands)];
    ports.front.show({ kind: 'exhibits', exhibits: [{ lines }] });
  };
  const usual: Commands<P, Way> = {
    undo: { summary: 'take back your last move', run: () => ({ kind: 'undo' }) },
    redo: { summary: 'play again what undo took back', run: () => ({ kind: 'redo' }) },
    moves: { summary: 'list the moves so far', run: (round) => say(ports, ...listSteps(round)) },
    board: { summary: 'draw the board again', run: (round) => void presenter.show(round) },
    mouse: switchCommand(ports, 'mouse'),
    help: { summary: 'show these rules', run: showHelp },
    resign: { summary: 'give up, which counts as a loss', label: 'Resign', run: () => resign(ports) },
  };
  // The game's own words come first in help, and win over the usual ones.
  const commands: Record<string, Command<P, Way>> = { ...presenter.commands };
  for (const [name, command] of Object.entries(usual)) commands[name] ??= command;
  for (const [name, { summary, label, value, refusal }] of Object.entries(waysOut)) {
    const run = (round: Round<P>): Reaction<P, Way> | Promise<Reaction<P, Way>> => {
      const reason = refusal?.(round);
      return reason ? say(ports, reason) : leave(presenter, round, answer(value));
    };
    commands[name] = { summary, label, run };
  }
  commands.menu = { summary: 'leave for the main menu', label: 'Main menu', ...leavingFor(TO_MENU) };
  commands.quit = { summary: 'leave the game', ...leavingFor(BACK) };
  return commands;
}
