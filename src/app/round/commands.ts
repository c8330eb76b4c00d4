/** The words that work in a round, the switches among them, and the menu that Esc opens. */

import type { GameTypes, Round } from '../../core/play/round.ts';
import { TOPICS } from '../../core/play/update.ts';
import { ok } from '../../core/result.ts';
import type { CommandForm } from '../../core/typing/round-line.ts';
import type { Ports } from '../ui/ports.ts';
import type { SwitchName } from '../ui/preferences.ts';
import { BACK, CLOSED, TO_MENU, textQuestion } from '../ui/questions.ts';
import { ask, say, showCards, showList, unavailable } from '../ui/talk.ts';
import { type Command, type Commands, type Help, leaveCommand, leaving, type Mode, type Reaction } from './mode.ts';

interface SwitchWords {
  readonly label: string;
  readonly summary: string;
  readonly on: string;
  readonly off: string;
}

export const SWITCHES: Readonly<Record<SwitchName, SwitchWords>> = {
  guide: {
    label: 'Guide',
    summary: 'mark the dangers in the piece game',
    on: 'The guide is on: it marks each line that one more piece can complete, and the pieces that would. Seeing its marks counts as help.',
    off: 'The guide is off.',
  },
  quick: {
    label: 'Quick moves',
    summary: 'let a shift letter move without Enter',
    on: 'Quick moves are on: a letter slides its line at once, without Enter. Words can still be typed.',
    off: 'Quick moves are off: a letter waits for Enter.',
  },
  clock: {
    label: 'Clock',
    summary: 'show the clock while it runs',
    on: 'The clock is shown.',
    off: 'The clock is hidden. It still runs, and you see your time at the end.',
  },
  mouse: {
    label: 'Mouse',
    summary: 'click and drag, or select text as usual',
    on: 'The mouse is on: you can click and drag.',
    off: 'The mouse is off, so you can select text in your terminal as usual.',
  },
};

export const SWITCH_NAMES = Object.keys(SWITCHES) as SwitchName[];

export function setSwitch(ports: Ports, name: SwitchName, isOn: boolean): void {
  ports.preferences.set(name, isOn);
  say(ports, isOn ? SWITCHES[name].on : SWITCHES[name].off);
}

export function switchCommand(ports: Ports, name: SwitchName): Command<never> {
  const reason = ports.policy.switchRefusals[name];
  if (reason) return unavailable(ports, reason);
  return {
    summary: SWITCHES[name].summary,
    options: ['on', 'off'],
    run(_, option) {
      setSwitch(ports, name, option === 'on');
      return name === 'guide' || name === 'clock' ? { kind: 'show again' } : undefined;
    },
  };
}

function usageOf(name: string, { options, takesNumber, takesName, isOptional }: CommandForm): string {
  if (takesName) return `${name} [NAME]`;
  if (isOptional) return `${name} [${options}]`;
  if (takesNumber) return `${name} N`;
  if (!options) return name;
  return options.length === 2 ? `${name} ${options.join('/')}` : `${name} NAME`;
}

/** Gives the action only if the player is sure of it. */
export async function ifSure({ dialogue }: Ports, kind: 'restart' | 'resign'): Promise<Reaction<never>> {
  const isSure = await dialogue.isSureOf(kind);
  if (isSure.kind === 'answer') return isSure.value ? { kind } : undefined;
  return isSure.kind === 'back' ? undefined : leaving(isSure);
}

export function menuCommand<G extends GameTypes, Next>(ports: Ports, commands: Commands<G, Next>): Command<G, Next> {
  return {
    stopsClock: true,
    async run(round) {
      const items = Object.entries(commands).flatMap(([name, { label }]) => (label ? { label, names: [name] } : []));
      const chosen = await ports.dialogue.whichCommand(items);
      if (chosen.kind !== 'answer') return chosen.kind === 'back' ? undefined : leaving(chosen);
      return (chosen.value === 'quit' ? leaveCommand(CLOSED) : commands[chosen.value]).run(round as never, '');
    },
  };
}

function pauseCommand(ports: Ports): Command<never> {
  const run = async (): Promise<Reaction<never>> => {
    const reply = await ask(ports, textQuestion('Paused. Press Enter to go on:', ok));
    return reply.kind === 'answer' || reply.kind === 'back' ? undefined : leaving(reply);
  };
  return { summary: 'stop the clock, and hide the board', stopsClock: true, run };
}

/** Of these commands, those that the mode allows as this kind of help. */
function ifAllowed<G extends GameTypes>(
  ports: Ports,
  { help, helpRefusal }: Pick<Mode<G, never, never>, 'help' | 'helpRefusal'>,
  kind: Help,
  commands: Commands<G>,
): Commands<G> {
  if (help.includes(kind)) return commands;
  return helpRefusal
    ? Object.fromEntries(Object.keys(commands).map((name) => [name, unavailable(ports, helpRefusal)]))
    : {};
}

function adviceCommands<G extends GameTypes, Board>(ports: Ports, mode: Mode<G, Board, unknown>): Commands<G> {
  const { presenter, task } = mode;
  const summaries = {
    nudge: 'say what to look for, then where, and then the move',
    hint: (task ?? presenter).hintSummary,
    why: presenter.topics?.why?.summary,
    analyze: presenter.topics?.analyze?.summary,
  };
  const commands: Record<string, Command<G>> = {};
  for (const topic of TOPICS.filter((one) => summaries[one])) {
    const run = (round: Round<G>): Reaction<G> => (round.ending ? say(ports, IS_OVER) : { kind: 'consult', topic });
    Object.assign(commands, ifAllowed(ports, mode, topic, { [topic]: { summary: summaries[topic], run } }));
  }
  if (!presenter.guide) return commands;
  return { ...commands, ...ifAllowed(ports, mode, 'guide', { guide: switchCommand(ports, 'guide') }) };
}

export const IS_OVER = 'The game is over here, so type back first.';

export function commandsOf<G extends GameTypes, Board, Next>(
  ports: Ports,
  mode: Mode<G, Board, Next>,
): Commands<G, Next> {
  const { presenter, task } = mode;
  const listSteps = (round: Round<G>): undefined =>
    showList(ports, 'Moves', round.steps.length > 0 ? presenter.listSteps(round) : ['No move has been made.']);
  const showHelp = (round: Round<G>): undefined => {
    const [rules, ...pages] = presenter.helpPages(round);
    const words = Object.entries(all).flatMap(([name, command]) =>
      command.summary ? `  ${usageOf(name, command).padEnd(13)}  ${command.summary}` : [],
    );
    const teaching = task?.teaching ? [task.teaching, ''] : [];
    const first = [...teaching, ...(mode.rules ?? rules), '', 'You can also type these words:', ...words];
    const cards = [first, ...pages].map((lines) => ({ lines }));
    showCards(ports, cards);
  };
  const own: Commands<G, Next> = {
    ...mode.navigation,
    ...adviceCommands(ports, mode),
    ...(task
      ? { resign: unavailable(ports, 'A lesson cannot be lost. Type skip to pass over it.') }
      : presenter.commands(ports, mode.help)),
    ...mode.commands,
    ...(mode.isTimed && { clock: switchCommand(ports, 'clock') }),
  };
  const usual: Commands<G> = {
    ...ifAllowed<G>(ports, mode, 'undo', {
      undo: { summary: 'take back your last move', run: () => ({ kind: 'undo' }) },
      redo: { summary: 'play again what undo took back', run: () => ({ kind: 'redo' }) },
    }),
    moves: { summary: 'list the moves so far', run: listSteps },
    board: {
      summary: 'draw the board again, or say it in words',
      options: ['words'],
      isOptional: true,
      run: (round, option) =>
        option ? showList(ports, 'The board', presenter.describe(round)) : { kind: 'show again' },
    },
    pause: mode.isTimed ? pauseCommand(ports) : unavailable(ports, 'No clock is running here.'),
    mouse: switchCommand(ports, 'mouse'),
    help: { summary: 'show these rules', run: showHelp },
    resign: { summary: 'give up, which counts as a loss', label: 'Resign', run: () => ifSure(ports, 'resign') },
  };
  // A mode's own words come first in help, and win over the usual ones.
  const all: Commands<G, Next> = {
    ...own,
    ...usual,
    ...own,
    ...mode.waysOut,
    menu: leaveCommand(TO_MENU, 'leave for the main menu', 'Main menu'),
    quit: leaveCommand(BACK, 'leave the game'),
  };
  return all;
}
