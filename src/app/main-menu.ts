/** The front door. Each activity loads its code only when it is chosen, so that the menu shows at once. */

import type { Pasted } from '../core/typing/pasted.ts';
import type { BoardView } from './board-view.ts';
import type { ActivityName } from './ui/dialogue.ts';
import type { Ports, Startup } from './ui/ports.ts';
import type { Exit } from './ui/questions.ts';
import { complain } from './ui/talk.ts';

type Start = (ports: Ports<BoardView>, seed: string | undefined, pasted: Pasted | undefined) => Promise<Exit>;

async function thenPause({ dialogue }: Ports, exit: Exit): Promise<Exit> {
  return exit.kind === 'back' ? dialogue.afterReading() : exit;
}

const STARTS: Readonly<Record<ActivityName, Start>> = {
  shift: async (ports, seed) => (await import('./shift/start.ts')).startShift(ports, { seed }),
  quarto: async (ports, seed) => (await import('./quarto/game/start.ts')).startQuarto(ports, { seed }),
  friend: async (ports, _, pasted) => (await import('./quarto/game/start.ts')).playFriend(ports, pasted),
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

export async function mainMenu(startup: Startup<BoardView>, seed: string | undefined): Promise<Exit> {
  let chosen = await startup.whatToPlay(undefined);
  while (chosen.kind === 'answer') {
    const exit = await STARTS[chosen.value.name](await startup.enter(), seed, chosen.value.pasted);
    if (exit.kind === 'closed') return exit;
    if (exit.kind === 'refused') complain(startup, exit.reason);
    chosen = await startup.whatToPlay(chosen.value);
  }
  return chosen;
}
