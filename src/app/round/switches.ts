import type { Ports } from '../ui/ports.ts';
import type { SwitchName } from '../ui/preferences.ts';
import { say, unavailable } from '../ui/talk.ts';
import type { Command } from './mode.ts';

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
    on: 'Quick moves are on: a letter slides its line at once, without Enter. TextLine can still be typed.',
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
