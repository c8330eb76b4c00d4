import type { BoardView } from '../../board-view.ts';
import type { ActivityName } from '../../ui/dialogue.ts';
import type { Startup } from '../../ui/ports.ts';
import type { Answer, Menu, MenuItem } from '../../ui/questions.ts';
import { answer, CLOSED, choice, leadingTo, menu, startingAt } from '../../ui/questions.ts';
import { ask } from '../../ui/talk.ts';

const TITLE = 'gridgames';

type Name = ActivityName | 'settings';

const ITEMS: readonly MenuItem<Name>[] = [
  { ...choice('Shift puzzle', 'shift'), note: 'Slide rows and columns to make a ring of stars.' },
  { ...choice('Piece game', 'quarto', 'piece'), note: 'Line up four pieces that your opponent picks.' },
  { ...choice('Play a friend', 'friend'), note: 'Play the piece game near or far, or paste a code.' },
  { ...choice('Piece puzzle', 'puzzle'), note: 'Find the moves that are sure to win.' },
  {
    ...choice('Tutorial and training', 'train', 'tutorial', 'learn'),
    note: 'Learn the rules, and a method for each game.',
  },
  { ...choice("Today's two puzzles", 'daily'), note: 'One of each game, the same for everyone.' },
  { ...choice('Your progress', 'stats', 'progress'), note: 'See your results, and review past games.' },
  { ...choice('Settings', 'settings'), note: 'Switch the guide, quick moves, clock and mouse.' },
  leadingTo(CLOSED, 'Quit', 'quit', 'q'),
];

/** Esc leaves every other menu, so one too many must not end the program. */
const QUESTION: Menu<Name> = { ...menu('What would you like to play?', ITEMS), escape: undefined };

/** What is waiting is filled in behind the first paint, which so needs no file. */
async function askOnce(startup: Startup<BoardView>, last: Name | undefined): Promise<Answer<Name>> {
  let isOpen = true;
  const showPage = (lines: readonly string[], previews: Record<string, BoardView>): void =>
    startup.front.show({ kind: 'page', title: TITLE, lines, previews });
  showPage([], {});
  startup.front.whenIdle(async () => {
    const { menuPictures } = await import('../../progress/menu-pictures.ts');
    const lines = await (await import('../../progress/waiting.ts')).whatIsWaiting(await startup.enter());
    if (isOpen) showPage(lines, menuPictures());
  });
  const chosen = await ask(startup, startingAt(QUESTION, last ?? (startup.isNewcomer ? 'train' : undefined)));
  isOpen = false;
  return chosen;
}

export async function whatToPlay(startup: Startup<BoardView>, last: Name | undefined): Promise<Answer<ActivityName>> {
  const chosen = await askOnce(startup, last);
  if (chosen.kind !== 'answer') return chosen.kind === 'menu' ? whatToPlay(startup, last) : chosen;
  if (chosen.value !== 'settings') return answer(chosen.value);
  const exit = await (await import('./settings.ts')).changeSettings(await startup.enter());
  return exit.kind === 'closed' || exit.kind === 'pasted' ? exit : whatToPlay(startup, 'settings');
}
