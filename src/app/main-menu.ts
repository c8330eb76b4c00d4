import type { Item } from '../core/typing/menu.ts';
import { inOnePiece } from '../core/work.ts';
import type { BoardView } from './board-view.ts';
import type { LeftOff } from './progress/continue.ts';
import { CLOSED, type Exit } from './ui/answers.ts';
import { ask } from './ui/ask.ts';
import { choice, leadingTo, menu } from './ui/menus.ts';
import type { Ports, Startup } from './ui/ports.ts';
import type { Menu } from './ui/questions.ts';
import { mentionWords } from './ui/switches.ts';
import { complain, openPage } from './ui/talk.ts';
import type { Page } from './ui/views.ts';

/** The front door. Each activity loads its code only when it is chosen, so that the menu shows at once. */

interface Activity extends Item {
  start(ports: Ports<BoardView>, seed: string | undefined): Promise<Exit>;
}

const COURSES = menu('Which game?', [choice('Shift puzzle', 'shift'), choice('Piece game', 'quarto', 'piece')]);

async function chooseCourse(ports: Ports<BoardView>, seed: string | undefined): Promise<Exit> {
  openPage(ports, 'Tutorial and training', 'Four short lessons teach the rules, and the next ones teach a method.');
  const game = await ask(ports, COURSES);
  return game.kind === 'answer'
    ? (await import('./progress/courses.ts')).startTraining(ports, game.value, { seed })
    : game;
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
    start: async (ports) => (await import('./progress/daily.ts')).playDaily(ports),
  },
  {
    label: 'Your progress',
    names: ['stats', 'progress'],
    note: 'See what to learn next, your results and your past games.',
    start: async (ports) => (await import('./progress/page.ts')).showProgress(ports),
  },
  {
    label: 'Settings',
    names: ['settings'],
    note: 'Set the guide, quick moves, clock, mouse, words and boards.',
    start: async (ports) => (await import('./settings.ts')).changeSettings(ports),
  },
];

function mainQuestion(startAt: string | undefined, leftOff?: LeftOff): Menu<Activity> {
  const goOn = leftOff && {
    label: 'Continue',
    names: ['continue'],
    isUnnumbered: true,
    note: leftOff.note,
    start: leftOff.open,
  };
  const items = [...(goOn ? [goOn] : []), ...ACTIVITIES].map((activity) => ({ ...activity, value: activity }));
  // Esc leaves every other menu, so one too many must not end the program.
  return menu('What would you like to play?', [...items, leadingTo(CLOSED, 'Quit', 'quit', 'q')], {
    startAt,
    escape: undefined,
  });
}

const PAGE = { kind: 'page', title: 'gridgames' } as const;

/** A screen is painted before a long history is read. Keys wait until it is known whether "Continue" comes first. */
async function paintAtOnce(startup: Startup<BoardView>): Promise<void> {
  const { front } = startup;
  front.show({ ...PAGE, lines: [], previews: {} });
  const isPainted = new Promise<void>((resolve) => front.whenIdle(async () => resolve()));
  await front.ask({ ...mainQuestion(undefined), isPreview: true }, isPainted);
}

/** Gives what was left last, if anything. */
async function showPage(startup: Startup<BoardView>, isFirst: boolean): Promise<LeftOff | undefined> {
  const { front } = startup;
  const ports = await startup.ports();
  const { whatIsWaiting, describeExercise } = await import('./progress/waiting.ts');
  const { lines, leftOff } = await whatIsWaiting(ports);
  const wholePage = async (): Promise<Page<BoardView>> => {
    const all = [...lines, ...(await describeExercise(ports))];
    if (!front.redraws) return { ...PAGE, lines: all };
    await startup.enter();
    const pictures = (await import('./progress/menu-pictures.ts')).menuPictures();
    return { ...PAGE, lines: all, previews: { ...pictures, continue: leftOff?.board ?? pictures.train } };
  };
  // The first key does not wait for what a screen can add later.
  if (isFirst && front.redraws && !leftOff?.board) {
    front.show({ ...PAGE, lines, previews: {} });
    front.whenIdle(async (pace) => {
      const page = await wholePage();
      await pace(inOnePiece(() => front.show(page)));
    });
  } else front.show(await wholePage());
  mentionWords(startup);
  return leftOff;
}

/** Opens what a friend has sent, if that is why something was left. */
export async function followPaste(startup: Startup<BoardView>, exit: Exit): Promise<Exit> {
  if (exit.kind !== 'pasted') return exit;
  return (await import('./quarto/friend/list.ts')).openPasted(await startup.enter(), exit);
}

export async function mainMenu(startup: Startup<BoardView>, seed: string | undefined): Promise<Exit> {
  let last = startup.isNewcomer ? 'train' : undefined;
  let offered: string | undefined;
  if (startup.front.redraws && startup.hasLongHistory) await paintAtOnce(startup);
  for (let isFirst = true; ; isFirst = false) {
    const leftOff = await showPage(startup, isFirst);
    // Whoever has only looked into another menu finds the cursor where it was.
    if (leftOff && leftOff.at !== offered) last = 'continue';
    offered = leftOff?.at;
    const chosen = await ask(startup, mainQuestion(last, leftOff));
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
