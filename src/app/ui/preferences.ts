/** What is remembered from one run to the next, and so sets the defaults. */

import { DEFAULT_LEVEL, type Look } from '../../core/names.ts';
import {
  FIRST_SWITCHES,
  lessonsDone,
  type QuartoDefaults,
  quartoDefaults,
  switchesIn,
} from '../../core/progress/defaults.ts';
import type { Entry, Switches } from '../../core/progress/entry.ts';

export type SwitchName = keyof Switches;

export interface Preferences {
  /** As of the last `recall`. */
  readonly switches: Switches;
  /** Undefined until the player has chosen one. */
  readonly look: Look | undefined;
  /** The lessons that have been done, as of then. Their words may be used. */
  readonly taught: readonly string[];
  recall(): Promise<void>;
  /** The history, or nothing in a run without a memory. */
  remembered(): Promise<readonly Entry[]>;
  quartoDefaults(): Promise<QuartoDefaults>;
  remember(entry: Entry): void;
  set(name: SwitchName, isOn: boolean): Promise<void>;
  setLook(look: Look): void;
}

/** As the history has them. */
interface Memory {
  facts(): Promise<readonly Entry[]>;
  read(): Promise<readonly Entry[]>;
  add(entry: Entry): void;
}

/**
 * Without a memory every run starts alike, so that a script gets the same game whatever a person has chosen.
 * `follow` is told whenever the switches may have changed.
 */
export function preferencesOf(memory: Memory | undefined, follow?: (switches: Switches) => Promise<void>): Preferences {
  let switches = FIRST_SWITCHES;
  let look: Look | undefined;
  let taught: readonly string[] = [];
  const recall = async (): Promise<void> => {
    if (!memory) return;
    const entries = await memory.facts();
    switches = switchesIn(entries);
    look = entries.findLast((entry) => entry.kind === 'look-chosen')?.look;
    taught = lessonsDone(entries);
    await follow?.(switches);
  };
  return {
    get switches() {
      return switches;
    },
    get look() {
      return look;
    },
    get taught() {
      return taught;
    },
    setLook(chosen) {
      look = chosen;
      memory?.add({ kind: 'look-chosen', look });
    },
    recall,
    remembered: async () => memory?.read() ?? [],
    quartoDefaults: async () =>
      memory ? quartoDefaults(await memory.read()) : { level: DEFAULT_LEVEL, rules: 'standard', promotion: undefined },
    remember: (entry) => memory?.add(entry),
    async set(name, isOn) {
      // Another window may have changed the other switches.
      await recall();
      switches = { ...switches, [name]: isOn };
      memory?.add({ kind: 'settings-chosen', ...switches });
      await follow?.(switches);
    },
  };
}

/** For a round that starts with or without the guide, whatever the settings say. The word then holds for that round alone. */
export function withOwnGuide(preferences: Preferences, isOnAtFirst: boolean): Preferences {
  let guide = isOnAtFirst;
  return {
    ...preferences,
    get taught() {
      return preferences.taught;
    },
    get switches() {
      return { ...preferences.switches, guide };
    },
    async set(name, isOn) {
      if (name === 'guide') guide = isOn;
      else await preferences.set(name, isOn);
    },
  };
}
