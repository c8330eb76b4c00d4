/** What is remembered from one run to the next, and so sets the defaults. */
import { DEFAULT_LEVEL } from '../core/names.ts';
import { FIRST_SWITCHES, type QuartoDefaults, quartoDefaults, switchesIn } from '../core/progress/defaults.ts';
import type { Entry, Switches } from '../core/progress/entry.ts';

export type SwitchName = keyof Switches;

export interface Habits {
  /** As of the last `recall`. */
  readonly switches: Switches;
  /** The switches that do anything here. */
  readonly usable: readonly SwitchName[];
  readonly reviewOpensAt: 'start' | 'turning point';
  /** Whether `--daily` goes on with an interrupted try, as `daily` always does. */
  readonly resumesDailies: boolean;
  recall(): Promise<readonly Entry[]>;
  quartoDefaults(): Promise<QuartoDefaults>;
  remember(entry: Entry): void;
  set(name: SwitchName, isOn: boolean): void;
}

interface Memory {
  read(): Promise<readonly Entry[]>;
  add(entry: Entry): void;
}

export function rememberedHabits(history: Memory, hasMouse: boolean): Habits {
  let switches = FIRST_SWITCHES;
  const recall = async (): Promise<readonly Entry[]> => {
    const entries = await history.read();
    switches = switchesIn(entries);
    return entries;
  };
  return {
    get switches() {
      return switches;
    },
    usable: hasMouse ? ['guide', 'quick', 'mouse'] : ['guide', 'quick'],
    reviewOpensAt: 'turning point',
    resumesDailies: true,
    recall,
    quartoDefaults: async () => quartoDefaults(await recall()),
    remember: (entry) => history.add(entry),
    set(name, isOn) {
      switches = { ...switches, [name]: isOn };
      history.add({ kind: 'settings-chosen', ...switches });
    },
  };
}

/** Every run starts alike, so that a command does for a program what it always did. */
export function fixedHabits(): Habits {
  let switches = FIRST_SWITCHES;
  return {
    get switches() {
      return switches;
    },
    usable: ['guide'],
    reviewOpensAt: 'start',
    resumesDailies: false,
    recall: async () => [],
    quartoDefaults: async () => ({ level: DEFAULT_LEVEL, rules: 'standard', promotion: undefined }),
    remember: () => {},
    set(name, isOn) {
      switches = { ...switches, [name]: isOn };
    },
  };
}
