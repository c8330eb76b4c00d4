import type { ActivityName } from '../../ui/dialogue.ts';
import { type Answer, CLOSED, choice, leadingTo, type MenuItem, menu, TO_MENU } from '../../ui/questions.ts';
import { ask, type FrontPorts, say } from '../../ui/talk.ts';

const ITEMS: readonly MenuItem<ActivityName>[] = [
  choice('Shift puzzle', 'shift'),
  choice('Piece game', 'quarto', 'piece'),
  choice('Piece puzzle: find the win', 'puzzle'),
  choice('Analyze input.txt', 'analyze', 'analyse'),
  leadingTo(CLOSED, 'Quit', 'quit', 'q'),
  choice('Tutorial and training', 'train', 'tutorial', 'learn'),
  choice("Today's two puzzles", 'daily'),
  choice('Your progress', 'stats', 'progress'),
  choice('Play a friend', 'friend'),
];

export async function whatToPlay(startup: FrontPorts, last: ActivityName | undefined): Promise<Answer<ActivityName>> {
  say(startup, last ? '' : 'gridgames');
  const question = { ...menu('What would you like to play?', ITEMS), takesPastes: true };
  let chosen = TO_MENU as Answer<ActivityName>;
  while (chosen.kind === 'menu') chosen = await ask(startup, question);
  if (chosen.kind === 'answer' || chosen.kind === 'pasted') say(startup, '');
  return chosen;
}
