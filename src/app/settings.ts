/** The three switches, as words at a prompt and as a page. */
import type { Parts } from '../core/play/game.ts';
import { BACK, type Exit } from './answers.ts';
import type { SwitchName } from './habits.ts';
import type { Ports } from './ports.ts';
import { menu } from './questions.ts';
import type { Command } from './round/presenter.ts';
import { ask, openPage, say, unavailable } from './talk.ts';

interface SwitchWords {
  readonly label: string;
  readonly summary: string;
  readonly on: string;
  readonly off: string;
}

const SWITCHES: Readonly<Record<SwitchName, SwitchWords>> = {
  guide: {
    label: 'Guide',
    summary: 'mark the dangers in the piece game',
    on: 'The guide is on: a ! marks each line that one more piece can complete, and the pieces that would. Seeing its marks counts as help.',
    off: 'The guide is off.',
  },
  quick: {
    label: 'Quick moves',
    summary: 'let a shift letter move without Enter',
    on: 'Quick moves are on: a letter slides its line at once, without Enter. Words can still be typed.',
    off: 'Quick moves are off: a letter waits for Enter.',
  },
  mouse: {
    label: 'Mouse',
    summary: 'click and drag, or select text as usual',
    on: 'The mouse is on: you can click and drag.',
    off: 'The mouse is off, so you can select text in your terminal as usual.',
  },
};

function setSwitch(ports: Ports, name: SwitchName, isOn: boolean): void {
  ports.habits.set(name, isOn);
  say(ports, isOn ? SWITCHES[name].on : SWITCHES[name].off);
}

export function switchCommand<P extends Parts>(ports: Ports, name: SwitchName): Command<P> {
  if (!ports.habits.usable.includes(name)) {
    const where = ports.habits.usable.includes('quick')
      ? 'with a newer version of Node'
      : 'in live play, on a terminal';
    return unavailable(ports, `The ${name} setting only works ${where}.`);
  }
  return {
    summary: SWITCHES[name].summary,
    options: ['on', 'off'],
    run: (_, option) => void setSwitch(ports, name, option === 'on'),
  };
}

export async function changeSettings(ports: Ports): Promise<Exit> {
  const { habits } = ports;
  await habits.recall();
  let start = 0;
  for (;;) {
    openPage(ports, 'Settings', 'Choose a setting to switch it on or off. It is remembered for the next time.');
    const switches = habits.usable.map((name) => ({
      label: `${SWITCHES[name].label}: ${habits.switches[name] ? 'on' : 'off'}`,
      names: [name],
      note: SWITCHES[name].summary,
      value: name,
    }));
    const choices = [...switches, { label: 'Go back', names: ['back'], value: undefined }];
    const chosen = await ask(ports, { ...menu('Which setting?', choices), start });
    if (chosen.kind !== 'answer') return chosen;
    if (!chosen.value) return BACK;
    setSwitch(ports, chosen.value, !habits.switches[chosen.value]);
    start = habits.usable.indexOf(chosen.value);
  }
}
