import type { Choice } from '../core/typing/question.ts';
import type { GameModule, MenuItem } from './game-module.ts';
import { ToMenu } from './next-step.ts';
import { orExplain, type Session } from './session.ts';

const QUIT: Choice<undefined> = { label: 'Quit', names: ['quit', 'q'], value: undefined };

/** The status fills in behind the first paint, which so waits for no file. */
function headMenu(session: Session, modules: readonly GameModule[]): void {
  const { screen } = session;
  let status = ['', ''];
  screen.begin((look) => [look.paint.bold('gridgames'), ...status.map((line) => line.slice(0, look.width))]);
  setTimeout(async () => {
    for (const module of modules) status = (await module.status?.(session)) ?? status;
    screen.refresh();
  });
}

export async function mainMenu(
  session: Session,
  modules: readonly GameModule[],
  seed: string | undefined,
): Promise<void> {
  const { screen, dialogue } = session;
  const first = [...modules.flatMap(({ play }) => play ?? []), ...modules.flatMap(({ extras }) => extras)];
  const later = modules.flatMap((module) => module.later ?? []);
  const items: Choice<MenuItem['value'] | undefined>[] = screen.isLive
    ? [...first, ...later, QUIT]
    : [...first, QUIT, ...later];
  if (!screen.isLive) screen.announce('gridgames');
  for (;;) {
    if (screen.isLive) headMenu(session, modules);
    const start = await dialogue.choose('What would you like to play?', items);
    if (!start) return;
    screen.begin();
    if (!screen.isLive) screen.say('');
    await orExplain(session, () => start(session, seed)).catch((error: unknown) => {
      if (!(error instanceof ToMenu)) throw error;
    });
    if (!screen.isLive) screen.say('');
  }
}
