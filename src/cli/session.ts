import type { BoardView } from '../app/board-view.ts';
import { followPaste, mainMenu } from '../app/main-menu.ts';
import type { Exit } from '../app/ui/answers.ts';
import type { Network } from '../app/ui/link.ts';
import type { Ports, SaveSlot, Startup } from '../app/ui/ports.ts';
import { type Preferences, preferencesOf } from '../app/ui/preferences.ts';
import { complain, warn } from '../app/ui/talk.ts';
import { idFrom, seedFrom } from '../core/random.ts';
import { HistoryFile } from '../storage/history-file.ts';
import { homeIn, StateFolder } from '../storage/state-folder.ts';
import { clockOf } from './clock.ts';
import { appearanceOf } from './display.ts';
import type { Host } from './host.ts';
import type { Terminal } from './terminal.ts';

export const STATUS = { fine: 0, refused: 1, usage: 2 } as const;

const INPUT_FILE = 'input.txt';

export interface Presentation {
  readonly allowsColor: boolean;
  /** Live play needs a terminal. A `report` asks nothing, and is only wrapped and coloured on one. */
  readonly manner: 'live' | 'plain' | 'report';
}

/** The one place that asks whether play is live. */
async function frontEndFor(
  host: Host,
  { manner, allowsColor }: Presentation,
  preferences: Preferences,
): Promise<Terminal> {
  const appearance = appearanceOf(host, allowsColor, manner === 'plain' || (manner === 'live' && !host.stdin.isTTY));
  if (manner === 'live' && appearance.isTerminal) {
    return new (await import('./live/screen.ts')).LiveScreen(host, appearance, preferences);
  }
  return new (await import('./plain/transcript.ts')).Transcript(host, appearance, preferences);
}

async function network(): Promise<Network> {
  const { HostConnection } = await import('./network/host.ts');
  const { GuestConnection } = await import('./network/guest.ts');
  return { host: (...args) => new HostConnection(...args), join: (...args) => new GuestConnection(...args) };
}

export async function perform(
  host: Host,
  presentation: Presentation,
  action: (startup: Startup<BoardView>) => Promise<Exit>,
): Promise<number> {
  const clock = clockOf(host, () => front.ticks());
  const folder = new StateFolder(host.env, (message) => warn(startup, message));
  const history = new HistoryFile(folder, clock);
  const preferences = preferencesOf(host.stdin.isTTY ? history : undefined);
  const front = await frontEndFor(host, presentation, preferences);
  const freshId = (): string => idFrom(Math.random);
  const freshSeed = (): string => seedFrom(Math.random);
  const onAbruptEnd = (cleanUp: () => void): (() => void) => {
    host.cleanUps.add(cleanUp);
    return () => host.cleanUps.delete(cleanUp);
  };
  const loadPorts = async (): Promise<Ports<BoardView>> => {
    await front.loadBoards();
    await preferences.recall();
    const { CopyFolder } = await import('../storage/copy-folder.ts');
    const { openSaveSlot } = await import('../storage/save-slot.ts');
    const { friendFilesIn } = await import('../storage/friend-folder.ts');
    const saveSlot = (typed: string | undefined): SaveSlot =>
      openSaveSlot(typed === undefined ? host.cwd : host.typedIn, typed ?? INPUT_FILE, homeIn(host.env));
    const files = { history, saveSlot, copies: new CopyFolder(folder), friendFiles: friendFilesIn(folder) };
    return { ...files, front, preferences, clock, network, freshSeed, freshId, onAbruptEnd };
  };
  let ports: Promise<Ports<BoardView>> | undefined;
  const startup: Startup<BoardView> = {
    front,
    preferences,
    isNewcomer: history.isMissing,
    enter() {
      ports ??= loadPorts();
      return ports;
    },
  };
  onAbruptEnd(() => front.close());
  let exit: Exit;
  try {
    exit = await followPaste(startup, await action(startup));
    if (exit.kind === 'menu') exit = await mainMenu(startup, undefined);
  } finally {
    front.close();
  }
  if (exit.kind === 'refused') complain(startup, exit.reason);
  return exit.kind === 'refused' || exit.kind === 'failed' ? STATUS.refused : STATUS.fine;
}
