import type { Activity, ActivityName } from '../../ui/dialogue.ts';
import { type Answer, CLOSED, choice, leadingTo, type MenuItem, TO_MENU } from '../../ui/questions.ts';
import { ask, type FrontPorts, say } from '../../ui/talk.ts';
import { mainQuestion } from '../main-question.ts';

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

export async function whatToPlay(startup: FrontPorts, last: Activity | undefined): Promise<Answer<Activity>> {
  say(startup, last ? '' : 'gridgames');
  const question = mainQuestion(ITEMS, last?.pasted);
  let chosen = TO_MENU as Answer<Activity>;
  while (chosen.kind === 'menu') chosen = await ask(startup, question);
  if (chosen.kind === 'answer') say(startup, '');
  return chosen;
}
