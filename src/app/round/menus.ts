import type { GameTypes } from '../../core/play/round.ts';
import { answer, BACK, type Exit } from '../ui/answers.ts';
import { ask } from '../ui/ask.ts';
import { confirmation, leadingTo, menu, option, yesOrNo } from '../ui/menus.ts';
import type { Ports } from '../ui/ports.ts';
import { pause } from '../ui/questions.ts';
import { type Command, type CommandResult, type Commands, leaving } from './actions.ts';

/** The questions that can come up within a round: the menu that Esc opens, a pause, and the confirmations. */

const CONFIRMATIONS = {
  resign: confirmation('Resign? That counts as a loss.', 'Yes, resign', 'No, play on'),
  restart: yesOrNo('Restart this board?', 'Yes, start again', 'No, play on', { unattended: answer(true) }),
};

const PAUSE = pause('Paused. Press Enter to go on:', BACK);

/** Whoever goes back from a question stays in the round. */
function stayingOrLeaving(exit: Exit): CommandResult<never> {
  return exit.kind === 'back' ? undefined : leaving(exit);
}

/** Gives the action only if the player is sure of it. */
export async function ifSure(ports: Ports, kind: 'restart' | 'resign'): Promise<CommandResult<never>> {
  const isSure = await ask(ports, CONFIRMATIONS[kind]);
  if (isSure.kind !== 'answer') return stayingOrLeaving(isSure);
  return isSure.value ? { kind } : undefined;
}

/** Each item is a word of the round, so the menu has nothing that cannot be typed. */
export function menuCommand<G extends GameTypes, Next>(ports: Ports, commands: Commands<G, Next>): Command<G, Next> {
  const items = Object.entries(commands).flatMap(([name, command]) =>
    command.label ? option(command.label, name, command) : [],
  );
  return {
    stopsClock: true,
    async run(round) {
      const chosen = await ask(ports, menu('What now?', [leadingTo(BACK, 'Back to the board', 'back'), ...items]));
      return chosen.kind === 'answer' ? chosen.value.run(round, '') : stayingOrLeaving(chosen);
    },
  };
}

export function pauseCommand(ports: Ports): Command<never> {
  return {
    summary: 'stop the clock, and hide the board',
    stopsClock: true,
    run: async () => stayingOrLeaving((await ask(ports, PAUSE)) as Exit),
  };
}
