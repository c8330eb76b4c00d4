import type { BoardView } from '../app/board-view.ts';
import { followPaste, mainMenu } from '../app/main-menu.ts';
import type { Exit } from '../app/ui/answers.ts';
import type { Network } from '../app/ui/link.ts';
import type { Ports, SaveSlot, Startup } from '../app/ui/ports.ts';
import { preferencesOf } from '../app/ui/preferences.ts';
import { complain, warn } from '../app/ui/talk.ts';
import { idFrom, seedFrom } from '../core/random.ts';
import { HistoryFile } from '../storage/history-file.ts';
import { homeIn, StateFolder } from '../storage/state-folder.ts';
import { clockOf } from './clock.ts';
import { Front, type Presentation } from './front.ts';
import type { Host } from './host.ts';

export const STATUS = { fine: 0, refused: 1, usage: 2 } as const;

const LONG_HISTORY_BYTES = 2_000_000;
const INPUT_FILE = 'input.txt';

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
  const memory = host.stdin.isTTY ? history : undefined;
  const preferences = preferencesOf(memory, ({ words }) => front.follow(words));
  const front: Front = new Front(host, presentation, preferences);
  const { size } = history;
  const hasLongHistory = (size ?? 0) > LONG_HISTORY_BYTES;
  await front.follow(hasLongHistory && memory?.endsWithWordsOn() === true);
  const freshId = (): string => idFrom(Math.random);
  const freshSeed = (): string => seedFrom(Math.random);
  const onAbruptEnd = (cleanUp: () => void): (() => void) => {
    host.cleanUps.add(cleanUp);
    return () => host.cleanUps.delete(cleanUp);
  };
  const loadPorts = async (): Promise<Ports<BoardView>> => {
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
    isNewcomer: size === undefined,
    hasLongHistory,
    ports() {
      ports ??= loadPorts();
      return ports;
    },
    async enter() {
      await front.loadBoards();
      return startup.ports();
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
