import type { Choice } from '../../../core/typing/menu.ts';
import type { Pasted } from '../../../core/typing/pasted.ts';
import type { Activity, ActivityName } from '../../ui/dialogue.ts';
import type { Startup } from '../../ui/ports.ts';
import { type Answer, answer, CLOSED, choice, leadingTo, type Menu } from '../../ui/questions.ts';
import { ask, openPage } from '../../ui/talk.ts';
import { mainQuestion } from '../main-question.ts';

const TITLE = 'gridgames';

type Name = ActivityName | 'settings';

interface Wanted {
  readonly name: Name;
  readonly pasted?: Pasted;
}

function questionOf(last: Wanted | undefined): Menu<Wanted> {
  const choices: Choice<Name>[] = [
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
  ];
  const start = Math.max(
    0,
    choices.findIndex(({ value }) => value === last?.name),
  );
  // Esc leaves every other menu, so one too many must not end the program.
  return {
    ...mainQuestion([...choices, leadingTo(CLOSED, 'Quit', 'quit', 'q')], last?.pasted),
    start,
    escape: undefined,
  };
}

/** What is waiting is filled in behind the first paint, which so needs no file. */
async function askOnce(startup: Startup<never>, last: Wanted | undefined): Promise<Answer<Wanted>> {
  let isOpen = true;
  openPage(startup, TITLE, '', '', '');
  startup.front.whenIdle(async () => {
    const lines = await (await import('../../progress/waiting.ts')).whatIsWaiting(await startup.enter());
    if (isOpen) openPage(startup, TITLE, ...lines);
  });
  const chosen = await ask(startup, questionOf(last));
  isOpen = false;
  return chosen;
}

export async function whatToPlay(startup: Startup<never>, last: Wanted | undefined): Promise<Answer<Activity>> {
  const chosen = await askOnce(startup, last);
  if (chosen.kind !== 'answer') return chosen.kind === 'menu' ? whatToPlay(startup, last) : chosen;
  const { name, pasted } = chosen.value;
  if (name !== 'settings') return answer({ name, pasted });
  const exit = await (await import('./settings.ts')).changeSettings(await startup.enter());
  return exit.kind === 'closed' ? exit : whatToPlay(startup, { name });
}
