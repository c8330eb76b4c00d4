import type { BoardView } from '../app/board-view.ts';
import { followPaste, mainMenu } from '../app/main-menu.ts';
import type { ActivityName } from '../app/ui/dialogue.ts';
import type { Network } from '../app/ui/link.ts';
import type { Clock, History, Ports, SaveSlot, Startup } from '../app/ui/ports.ts';
import { type Preferences, preferencesOf } from '../app/ui/preferences.ts';
import type { Answer, Exit } from '../app/ui/questions.ts';
import { complain, type DialoguePorts, warn } from '../app/ui/talk.ts';
import { seedFrom } from '../core/random.ts';
import { HistoryFile } from '../storage/history-file.ts';
import { StateFolder } from '../storage/state-folder.ts';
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

function clockOf(host: Host, ticks: () => number): Clock {
  return {
    isWatched: host.stdin.isTTY === true && host.stdout.isTTY === true,
    ticks,
    utc: (ms) => new Date(ms ?? host.now()).toISOString(),
    local(time) {
      const date = new Date(time);
      const shifted = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
      return shifted.toISOString().slice(0, 16).replace('T', ' ');
    },
  };
}

/** A front end with the dialogue that goes with it. All but the main menu loads when it is needed. */
interface FrontEndSetup {
  readonly front: Terminal;
  readonly preferences: Preferences;
  whatToPlay(startup: Startup<BoardView>, last: ActivityName | undefined): Promise<Answer<ActivityName>>;
  dialogueOf(ports: DialoguePorts): Promise<Pick<Ports, 'dialogue' | 'policy'>>;
}

/** The one place that asks whether play is live. */
async function frontEndFor(host: Host, presentation: Presentation, history: History): Promise<FrontEndSetup> {
  const { manner, allowsColor } = presentation;
  const appearance = appearanceOf(host, allowsColor, manner === 'plain' || (manner === 'live' && !host.stdin.isTTY));
  if (manner === 'live' && appearance.isTerminal) {
    const preferences = preferencesOf(history);
    // It loads while the screen does, so that the menu shows sooner.
    const firstMenu = import('../app/dialogue/screen/main-menu.ts');
    return {
      front: new (await import('./live/screen.ts')).LiveScreen(host, appearance, preferences),
      preferences,
      whatToPlay: async (...args) => (await firstMenu).whatToPlay(...args),
      async dialogueOf(ports) {
        const { screenDialogue, screenPolicy } = await import('../app/dialogue/screen/dialogue.ts');
        return { dialogue: screenDialogue(ports), policy: screenPolicy(host.hasMouse) };
      },
    };
  }
  return {
    front: new (await import('./plain/transcript.ts')).Transcript(host, appearance),
    preferences: preferencesOf(undefined),
    whatToPlay: async (...args) => (await import('../app/dialogue/transcript/main-menu.ts')).whatToPlay(...args),
    async dialogueOf(ports) {
      const { transcriptDialogue, TRANSCRIPT_POLICY } = await import('../app/dialogue/transcript/dialogue.ts');
      return { dialogue: transcriptDialogue(ports), policy: TRANSCRIPT_POLICY };
    },
  };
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
  const { front, preferences, whatToPlay, dialogueOf } = await frontEndFor(host, presentation, history);
  const freshSeed = (): string => seedFrom(Math.random);
  const onAbruptEnd = (cleanUp: () => void): (() => void) => {
    host.cleanUps.add(cleanUp);
    return () => host.cleanUps.delete(cleanUp);
  };
  const startup: Startup<BoardView> = {
    front,
    isNewcomer: history.isMissing,
    whatToPlay: (last) => whatToPlay(startup, last),
    async enter() {
      await front.loadBoards();
      const asking = await dialogueOf({ front, preferences, clock });
      const { copiesIn } = await import('../storage/copy-folder.ts');
      const { openSaveSlot } = await import('../storage/save-slot.ts');
      const { friendFilesIn } = await import('../storage/friend-folder.ts');
      const saveSlot = (typed: string | undefined): SaveSlot =>
        typed === undefined ? openSaveSlot(host.cwd, INPUT_FILE) : openSaveSlot(host.typedIn, typed);
      const files = { history, saveSlot, copies: copiesIn(folder), friendFiles: friendFilesIn(folder) };
      return { ...asking, ...files, front, preferences, clock, network, freshSeed, onAbruptEnd };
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
