import type { Choice } from '../core/typing/question.ts';
import type { GameModule, MenuItem } from './game-module.ts';
import { orExplain, type Session } from './session.ts';

export async function mainMenu(
  session: Session,
  games: readonly GameModule[],
  seed: string | undefined,
): Promise<void> {
  const items: Choice<MenuItem['value'] | undefined>[] = [
    ...games.map(({ play }) => play),
    ...games.flatMap(({ extras }) => extras),
    { label: 'Quit', names: ['quit', 'q'], value: undefined },
  ];
  session.screen.announce('gridgames');
  for (;;) {
    const start = await session.dialogue.choose('What would you like to play?', items);
    if (!start) return;
    session.screen.say('');
    await orExplain(session, () => start(session, seed));
    session.screen.say('');
  }
}
