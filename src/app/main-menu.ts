import type { Item } from '../core/typing/menu.ts';
import type { BoardView } from './board-view.ts';
import { type Answer, CLOSED, type Exit } from './ui/answers.ts';
import { ask, untilRead } from './ui/ask.ts';
import { choice, leadingTo, menu } from './ui/menus.ts';
import type { Ports, Startup } from './ui/ports.ts';
import type { Menu } from './ui/questions.ts';
import { mentionWords } from './ui/switches.ts';
import { complain, openPage } from './ui/talk.ts';

/** The front door. Each activity loads its code only when it is chosen, so that the menu shows at once. */

interface Activity extends Item {
  start(ports: Ports<BoardView>, seed: string | undefined): Promise<Exit>;
}

const COURSES = menu('Which game?', [choice('Shift puzzle', 'shift'), choice('Piece game', 'quarto', 'piece')]);

async function chooseCourse(ports: Ports<BoardView>, seed: string | undefined): Promise<Exit> {
  openPage(ports, 'Tutorial and training', 'Four short lessons teach the rules, and the next ones teach a method.');
  const game = await ask(ports, COURSES);
  if (game.kind !== 'answer') return game;
  if (game.value === 'shift') return (await import('./shift/train.ts')).trainShift(ports, { seed });
  return (await import('./quarto/course/train.ts')).trainQuarto(ports, { seed });
}

const ACTIVITIES: readonly Activity[] = [
  {
    label: 'Shift puzzle',
    names: ['shift'],
    note: 'Slide rows and columns to make a ring of stars.',
    start: async (ports, seed) => (await import('./shift/start.ts')).startShift(ports, { seed }),
  },
  {
    label: 'Piece game',
    names: ['quarto', 'piece'],
    note: 'Line up four pieces that your opponent picks.',
    start: async (ports, seed) => (await import('./quarto/game/start.ts')).startQuarto(ports, { seed }),
  },
  {
    label: 'Play a friend',
    names: ['friend'],
    note: 'Play the piece game near or far, or paste a code.',
    start: async (ports) => (await import('./quarto/game/start.ts')).playFriend(ports),
  },
  {
    label: 'Piece puzzle',
    names: ['puzzle'],
    note: 'Find the moves that are sure to win.',
    start: async (ports, seed) => (await import('./quarto/puzzle/start.ts')).choosePuzzle(ports, seed),
  },
  {
    label: 'Tutorial and training',
    names: ['train', 'tutorial', 'learn'],
    note: 'Learn the rules, and a method for each game.',
    start: chooseCourse,
  },
  {
    label: "Today's two puzzles",
    names: ['daily'],
    note: 'One of each game, the same for everyone.',
    async start(ports) {
      const exit = await (await import('./progress/daily.ts')).playDaily(ports);
      return exit.kind === 'back' ? untilRead(ports) : exit;
    },
  },
  {
    label: 'Your progress',
    names: ['stats', 'progress'],
    note: 'See your results, and review past games.',
    start: async (ports) => (await import('./progress/page.ts')).showProgress(ports),
  },
  {
    label: 'Settings',
    names: ['settings'],
    note: 'Switch the guide, quick moves, clock, mouse and words.',
    start: async (ports) => (await import('./settings.ts')).changeSettings(ports),
  },
];

function mainQuestion(startAt: string | undefined): Menu<Activity> {
  const items = ACTIVITIES.map((activity) => ({ ...activity, value: activity }));
  // Esc leaves every other menu, so one too many must not end the program.
  return menu('What would you like to play?', [...items, leadingTo(CLOSED, 'Quit', 'quit', 'q')], {
    startAt,
    escape: undefined,
  });
}

/** A screen gets what is waiting behind its first paint, which so needs no file. */
async function askActivity(startup: Startup<BoardView>, last: string | undefined): Promise<Answer<Activity>> {
  const { front } = startup;
  const page = { kind: 'page', title: 'gridgames' } as const;
  let isOpen = true;
  const showWhole = async (): Promise<void> => {
    const previews = front.redraws ? (await import('./progress/menu-pictures.ts')).menuPictures() : {};
    const lines = await (await import('./progress/waiting.ts')).whatIsWaiting(await startup.enter());
    if (isOpen) front.show({ ...page, lines, previews });
  };
  if (front.redraws) {
    front.show({ ...page, lines: [], previews: {} });
    front.whenIdle(showWhole);
  } else await showWhole();
  mentionWords(startup);
  const chosen = await ask(startup, mainQuestion(last));
  isOpen = false;
  return chosen;
}

/** Opens what a friend has sent, if that is why something was left. */
export async function followPaste(startup: Startup<BoardView>, exit: Exit): Promise<Exit> {
  if (exit.kind !== 'pasted') return exit;
  return (await import('./quarto/friend/list.ts')).openPasted(await startup.enter(), exit);
}

export async function mainMenu(startup: Startup<BoardView>, seed: string | undefined): Promise<Exit> {
  let last = startup.isNewcomer ? 'train' : undefined;
  for (;;) {
    const chosen = await askActivity(startup, last);
    // Here it is the input itself that cannot be used.
    if (chosen.kind === 'refused') return chosen;
    const left = chosen.kind === 'answer' ? await chosen.value.start(await startup.enter(), seed) : chosen;
    if (chosen.kind === 'answer') last = chosen.value.names[0];
    if (left.kind === 'pasted') last = 'friend';
    const exit = await followPaste(startup, left);
    if (exit.kind === 'closed') return exit;
    if (exit.kind === 'refused') complain(startup, exit.reason);
  }
}
