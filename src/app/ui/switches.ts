import type { SwitchName } from './preferences.ts';
import { type FrontPorts, say } from './talk.ts';

/** The settings that are on or off, and their words. */

interface SwitchWords {
  readonly label: string;
  readonly summary: string;
  readonly on: string;
  readonly off: string;
  /** What a front end must have for the switch to show. */
  readonly needs?: 'redraws' | 'hasMouse';
}

export const SWITCHES: Readonly<Record<SwitchName, SwitchWords>> = {
  guide: {
    label: 'Guide',
    summary: 'show the dangers in the piece game',
    on: 'The guide is on: it shows the dangers, and how many safe pieces a cell leaves. A game with the guide counts as one with help.',
    off: 'The guide is off.',
  },
  quick: {
    label: 'Quick moves',
    summary: 'let a shift letter move without Enter',
    on: 'Quick moves are on: a letter slides its line without Enter. One that may start a word waits for your next key.',
    off: 'Quick moves are off: a letter waits for Enter.',
    needs: 'redraws',
  },
  clock: {
    label: 'Clock',
    summary: 'show the clock while it runs',
    on: 'The clock is shown.',
    off: 'The clock is hidden. It still runs, and you see your time at the end.',
    needs: 'redraws',
  },
  mouse: {
    label: 'Mouse',
    summary: 'click and drag, or select text as usual',
    on: 'The mouse is on: you can click and drag.',
    off: 'The mouse is off, so you can select text in your terminal as usual.',
    needs: 'hasMouse',
  },
  words: {
    label: 'Words',
    summary: 'sentences for a screen reader, and no drawings',
    on: 'Words are on. You hear what changes, and board says the whole board.',
    off: 'Words are off: boards and charts are drawn.',
  },
};

export const SWITCH_NAMES = Object.keys(SWITCHES) as SwitchName[];

/** Undefined where the switch does its work. */
export function whyWithoutEffect({ front }: FrontPorts, name: SwitchName): string | undefined {
  const { needs } = SWITCHES[name];
  if (!needs || front[needs]) return undefined;
  return `The ${name} setting only works ${front.redraws ? 'with a newer version of Node' : 'in live play, on a terminal'}.`;
}

export async function setSwitch(ports: FrontPorts, name: SwitchName, isOn: boolean): Promise<void> {
  await ports.preferences.set(name, isOn);
  say(ports, whyWithoutEffect(ports, name) ?? (isOn ? SWITCHES[name].on : SWITCHES[name].off));
}

/** For whoever starts with a screen reader, before the first drawing. */
export function mentionWords({ front, preferences }: FrontPorts): void {
  if (!preferences.switches.words) {
    front.show({ kind: 'tip', line: 'For sentences in place of drawings, type words on.' });
  }
}
