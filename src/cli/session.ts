/** Joins the app to a front end and to the files, runs one action, and turns its exit into a status. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Exit } from '../app/answers.ts';
import type { Board } from '../app/board.ts';
import { fixedHabits, type Habits, rememberedHabits } from '../app/habits.ts';
import { mainMenu } from '../app/main-menu.ts';
import type { Clock, GameFiles, History, Lobby } from '../app/ports.ts';
import { complain, warn } from '../app/talk.ts';
import { seedFrom } from '../core/random.ts';
import { HistoryFile } from '../storage/history-file.ts';
import { StateFolder } from '../storage/state-folder.ts';
import type { Host } from './host.ts';
import { appearanceOf } from './look.ts';
import type { Terminal } from './terminal.ts';

export const STATUS = { fine: 0, refused: 1, usage: 2 } as const;

const INPUT_FILE = 'input.txt';

export interface Wishes {
  readonly allowsColor: boolean;
  /** Live play needs a terminal. A `report` asks nothing, and is only wrapped and coloured on one. */
  readonly manner: 'live' | 'plain' | 'report';
}

function clockOf(host: Host): Clock {
  return {
    ms: () => host.now().getTime(),
    utc: () => host.now().toISOString(),
    local(time) {
      const date = new Date(time);
      const shifted = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
      return shifted.toISOString().slice(0, 16).replace('T', ' ');
    },
  };
}

/** The one place that asks whether play is live. */
async function openFront(host: Host, wishes: Wishes, history: History): Promise<{ front: Terminal; habits: Habits }> {
  const isPlain = wishes.manner === 'plain' || (wishes.manner === 'live' && !host.stdin.isTTY);
  const appearance = appearanceOf(host, wishes.allowsColor, isPlain);
  if (wishes.manner === 'live' && appearance.isTerminal) {
    const habits = rememberedHabits(history, host.hasMouse);
    const { LiveScreen } = await import('./live/screen.ts');
    return { front: new LiveScreen(host, appearance, habits), habits };
  }
  const { Transcript } = await import('./plain/transcript.ts');
  return { front: new Transcript(host, appearance), habits: fixedHabits() };
}

async function openGameFiles({ cwd, typedIn }: Host, folder: StateFolder): Promise<GameFiles> {
  const { CopyFolder } = await import('../storage/copy-folder.ts');
  const { openSaveSlot } = await import('../storage/save-slot.ts');
  return {
    copies: new CopyFolder(folder),
    saveSlot: (typed) => (typed === undefined ? openSaveSlot(cwd, INPUT_FILE) : openSaveSlot(typedIn, typed)),
  };
}

export async function perform(
  host: Host,
  wishes: Wishes,
  action: (lobby: Lobby<Board>) => Promise<Exit>,
): Promise<number> {
  const clock = clockOf(host);
  const folder = new StateFolder(host.env, (message) => warn(lobby, message));
  const history = new HistoryFile(folder, clock);
  const { front, habits } = await openFront(host, wishes, history);
  const freshSeed = (): string => seedFrom(Math.random);
  const onAbruptEnd = (cleanUp: () => void): (() => void) => {
    host.cleanUps.add(cleanUp);
    return () => host.cleanUps.delete(cleanUp);
  };
  const lobby: Lobby<Board> = {
    front,
    hasInputFile: () => existsSync(join(host.cwd, INPUT_FILE)),
    async enter() {
      await front.loadBoards();
      return { front, history, habits, clock, freshSeed, onAbruptEnd, ...(await openGameFiles(host, folder)) };
    },
  };
  onAbruptEnd(() => front.close());
  let exit: Exit;
  try {
    exit = await action(lobby);
    if (exit.kind === 'menu') exit = await mainMenu(lobby, undefined);
  } finally {
    front.close();
  }
  if (exit.kind === 'refused') complain(lobby, exit.reason);
  return exit.kind === 'refused' || exit.kind === 'failed' ? STATUS.refused : STATUS.fine;
}
