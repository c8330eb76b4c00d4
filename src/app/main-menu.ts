/** The front door. Each activity loads its code only when it is chosen, so that the menu shows at once. */

import type { BoardView } from './board-view.ts';
import type { ActivityName } from './ui/dialogue.ts';
import type { Ports, Startup } from './ui/ports.ts';
import type { Exit } from './ui/questions.ts';
import { complain } from './ui/talk.ts';

type Start = (ports: Ports<BoardView>, seed: string | undefined) => Promise<Exit>;

async function thenPause({ dialogue }: Ports, exit: Exit): Promise<Exit> {
  return exit.kind === 'back' ? dialogue.afterReading() : exit;
}

const STARTS: Readonly<Record<ActivityName, Start>> = {
  shift: async (ports, seed) => (await import('./shift/start.ts')).startShift(ports, { seed }),
  quarto: async (ports, seed) => (await import('./quarto/game/start.ts')).startQuarto(ports, { seed }),
  friend: async (ports) => (await import('./quarto/game/start.ts')).playFriend(ports),
  puzzle: async (ports, seed) => (await import('./quarto/puzzle/puzzle.ts')).choosePuzzle(ports, seed),
  analyze: async (ports) => (await import('./quarto/study/analyze.ts')).analyzeFile(ports, undefined, {}),
  daily: async (ports) => thenPause(ports, await (await import('./progress/daily.ts')).playDaily(ports)),
  stats: async (ports) => (await import('./progress/stats.ts')).showProgress(ports),
  async train(ports, seed) {
    const game = await ports.dialogue.whichCourse();
    if (game.kind !== 'answer') return game;
    if (game.value === 'shift') return (await import('./shift/start.ts')).trainShift(ports, { seed });
    return (await import('./quarto/course/course.ts')).trainQuarto(ports, { seed });
  },
};

/** Opens what a friend has sent, if that is why something was left. */
export async function followPaste(startup: Startup<BoardView>, exit: Exit): Promise<Exit> {
  if (exit.kind !== 'pasted') return exit;
  return (await import('./quarto/friend/list.ts')).openPasted(await startup.enter(), exit);
}

export async function mainMenu(startup: Startup<BoardView>, seed: string | undefined): Promise<Exit> {
  for (let last: ActivityName | undefined; ; ) {
    const chosen = await startup.whatToPlay(last);
    if (chosen.kind !== 'answer' && chosen.kind !== 'pasted') return chosen;
    const left = chosen.kind === 'answer' ? await STARTS[chosen.value](await startup.enter(), seed) : chosen;
    last = chosen.kind === 'answer' && left.kind !== 'pasted' ? chosen.value : 'friend';
    const exit = await followPaste(startup, left);
    if (exit.kind === 'closed') return exit;
    if (exit.kind === 'refused') complain(startup, exit.reason);
  }
}
