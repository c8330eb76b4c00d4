import type { Answer, Exit } from '../app/answers.ts';
import type { BoardView } from '../app/board-view.ts';
import type { Activity, Dialogue } from '../app/dialogue/dialogue.ts';
import { type Habits, habitsOf } from '../app/habits.ts';
import { mainMenu } from '../app/main-menu.ts';
import type { Clock, History, Network, SaveSlot, Startup } from '../app/ports.ts';
import { complain, type Voice, warn } from '../app/talk.ts';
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
    utc: () => host.now().toISOString(),
    local(time) {
      const date = new Date(time);
      const shifted = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
      return shifted.toISOString().slice(0, 16).replace('T', ' ');
    },
  };
}

/** A front end with the dialogue that goes with it. All but the main menu loads when it is needed. */
interface Manner {
  readonly front: Terminal;
  readonly habits: Habits;
  whatToPlay(startup: Startup<BoardView>, last: Activity | undefined): Promise<Answer<Activity>>;
  dialogueOf(voice: Voice): Promise<Dialogue>;
}

/** The one place that asks whether play is live. */
async function mannerOf(host: Host, { manner, allowsColor }: Presentation, history: History): Promise<Manner> {
  const appearance = appearanceOf(host, allowsColor, manner === 'plain' || (manner === 'live' && !host.stdin.isTTY));
  if (manner === 'live' && appearance.isTerminal) {
    const habits = habitsOf(history);
    // It loads while the screen does, so that the menu shows sooner.
    const firstMenu = import('../app/dialogue/screen/main-menu.ts');
    return {
      front: new (await import('./live/screen.ts')).LiveScreen(host, appearance, habits),
      habits,
      whatToPlay: async (...args) => (await firstMenu).whatToPlay(...args),
      dialogueOf: async (voice) =>
        (await import('../app/dialogue/screen/dialogue.ts')).screenDialogue(voice, host.hasMouse),
    };
  }
  return {
    front: new (await import('./plain/transcript.ts')).Transcript(host, appearance),
    habits: habitsOf(undefined),
    whatToPlay: async (...args) => (await import('../app/dialogue/transcript/main-menu.ts')).whatToPlay(...args),
    dialogueOf: async (voice) => (await import('../app/dialogue/transcript/dialogue.ts')).transcriptDialogue(voice),
  };
}

async function network(): Promise<Network> {
  const [{ HostWire }, { GuestWire }] = await Promise.all([import('./network/host.ts'), import('./network/guest.ts')]);
  return { host: (...args) => new HostWire(...args), join: (...args) => new GuestWire(...args) };
}

export async function perform(
  host: Host,
  presentation: Presentation,
  action: (startup: Startup<BoardView>) => Promise<Exit>,
): Promise<number> {
  const clock = clockOf(host, () => front.ticks());
  const folder = new StateFolder(host.env, (message) => warn(startup, message));
  const history = new HistoryFile(folder, clock);
  const { front, habits, whatToPlay, dialogueOf } = await mannerOf(host, presentation, history);
  const freshSeed = (): string => seedFrom(Math.random);
  const onAbruptEnd = (cleanUp: () => void): (() => void) => {
    host.cleanUps.add(cleanUp);
    return () => host.cleanUps.delete(cleanUp);
  };
  const startup: Startup<BoardView> = {
    front,
    whatToPlay: (last) => whatToPlay(startup, last),
    async enter() {
      await front.loadBoards();
      const dialogue = await dialogueOf({ front, habits, clock });
      const { copiesIn } = await import('../storage/copy-folder.ts');
      const { openSaveSlot } = await import('../storage/save-slot.ts');
      const saveSlot = (typed: string | undefined): SaveSlot =>
        typed === undefined ? openSaveSlot(host.cwd, INPUT_FILE) : openSaveSlot(host.typedIn, typed);
      return {
        front,
        dialogue,
        history,
        habits,
        clock,
        copies: copiesIn(folder),
        saveSlot,
        network,
        freshSeed,
        onAbruptEnd,
      };
    },
  };
  onAbruptEnd(() => front.close());
  let exit: Exit;
  try {
    exit = await action(startup);
    if (exit.kind === 'menu') exit = await mainMenu(startup, undefined);
  } finally {
    front.close();
  }
  if (exit.kind === 'refused') complain(startup, exit.reason);
  return exit.kind === 'refused' || exit.kind === 'failed' ? STATUS.refused : STATUS.fine;
}
