/** The progress page of the main menu, from which past games are opened for review. */
import { type RoundEntry, roundsIn } from '../../core/progress/entry.ts';
import type { BoardView } from '../board-view.ts';
import type { Exit } from '../ui/answers.ts';
import type { Ports } from '../ui/ports.ts';
import { complain, openPage } from '../ui/talk.ts';
import { showStats } from './stats.ts';

async function review(ports: Ports<BoardView>, entry: RoundEntry, game: number): Promise<Exit> {
  if (entry.kind === 'shift') return (await import('../shift/review.ts')).reviewPastShift(ports, game);
  return (await import('../quarto/game/from-study.ts')).reviewCommand(ports, undefined, { game });
}

async function reviewPastGames(ports: Ports<BoardView>): Promise<Exit> {
  let last: number | undefined;
  for (;;) {
    const rounds = roundsIn(await ports.history.read());
    const chosen = await ports.dialogue.whichPastGame(rounds, last);
    if (chosen.kind !== 'answer') return chosen;
    last = chosen.value;
    const exit = await review(ports, rounds[last - 1], last);
    if (exit.kind === 'refused') complain(ports, exit.reason);
    else if (exit.kind !== 'back') return exit;
  }
}

export async function showProgress(ports: Ports<BoardView>): Promise<Exit> {
  for (;;) {
    openPage(ports, 'Your progress');
    await showStats(ports, false);
    const chosen = await ports.dialogue.afterProgress(roundsIn(await ports.history.read()).length > 0);
    if (chosen.kind !== 'answer') return chosen;
    const exit = await reviewPastGames(ports);
    if (exit.kind !== 'back') return exit;
  }
}
