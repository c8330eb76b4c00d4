import type { Choice } from '../core/typing/question.ts';
import type { GameModule, MenuItem } from './game-module.ts';
import { ToMenu } from './next-step.ts';
import { orExplain, type Session } from './session.ts';
import { titled } from './terminal/text-layout.ts';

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
  const { screen } = session;
  if (!screen.isLive) screen.announce('gridgames');
  for (;;) {
    screen.begin(titled('gridgames'));
    const start = await session.dialogue.choose('What would you like to play?', items);
    if (!start) return;
    screen.say('');
    screen.begin();
    await orExplain(session, () => start(session, seed)).catch((error: unknown) => {
      if (!(error instanceof ToMenu)) throw error;
    });
    screen.say('');
  }
}
