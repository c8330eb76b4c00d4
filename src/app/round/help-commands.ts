import type { GameTypes, Round } from '../../core/play/round.ts';
import { TOPICS } from '../../core/play/update.ts';
import type { Ports } from '../ui/ports.ts';
import type { SwitchName } from '../ui/preferences.ts';
import { SWITCHES, setSwitch, whyWithoutEffect } from '../ui/switches.ts';
import { say, unavailable } from '../ui/talk.ts';
import type { Command, CommandResult, Commands } from './actions.ts';
import type { Mode } from './mode.ts';
import type { Help } from './presenter.ts';

/** The words that give help, as far as a mode allows it. */

export const IS_OVER = 'The game is over here, so type back first.';

export function switchCommand(ports: Ports, name: SwitchName): Command<never> {
  const reason = whyWithoutEffect(ports, name);
  if (reason) return unavailable(ports, reason);
  return {
    summary: SWITCHES[name].summary,
    options: ['on', 'off'],
    async run(_, option) {
      await setSwitch(ports, name, option === 'on');
      return name === 'quick' || name === 'mouse' ? undefined : { kind: 'show again', isWhole: name === 'words' };
    },
  };
}

/** Of these commands, those that the mode allows as this kind of help. */
function ifAllowed<G extends GameTypes>(
  ports: Ports,
  { help, helpRefusal }: Pick<Mode<G, never, never>, 'help' | 'helpRefusal'>,
  kind: Help,
  commands: Commands<G>,
): Commands<G> {
  if (help.includes(kind)) return commands;
  if (!helpRefusal) return {};
  return Object.fromEntries(Object.keys(commands).map((name) => [name, unavailable(ports, helpRefusal)]));
}

export function adviceCommands<G extends GameTypes, Board>(ports: Ports, mode: Mode<G, Board, unknown>): Commands<G> {
  const { presenter, task } = mode;
  const summaries = {
    nudge: 'say what to look for, then where, and then the move',
    hint: (task ?? presenter).hintSummary,
    why: presenter.topics?.why?.summary,
    analyze: presenter.topics?.analyze?.summary,
  };
  const commands: Record<string, Command<G>> = {};
  for (const topic of TOPICS.filter((one) => summaries[one])) {
    const run = (round: Round<G>): CommandResult<G> =>
      round.ending ? say(ports, IS_OVER) : { kind: 'consult', topic };
    Object.assign(commands, ifAllowed(ports, mode, topic, { [topic]: { summary: summaries[topic], run } }));
  }
  if (!presenter.guide) return commands;
  return { ...commands, ...ifAllowed(ports, mode, 'guide', { guide: switchCommand(ports, 'guide') }) };
}

export function undoCommands<G extends GameTypes, Board>(ports: Ports, mode: Mode<G, Board, unknown>): Commands<G> {
  return ifAllowed<G>(ports, mode, 'undo', {
    undo: { summary: 'take back your last move', run: () => ({ kind: 'undo' }) },
    redo: { summary: 'play again what undo took back', run: () => ({ kind: 'redo' }) },
  });
}
