/** The progress page of the main menu, from which past games are opened for review. */
import { type RoundEntry, roundsIn } from '../../core/progress/entry.ts';
import type { Choice } from '../../core/typing/question.ts';
import { BACK, type Exit } from '../answers.ts';
import type { Board } from '../board.ts';
import type { Ports } from '../ports.ts';
import { menu, whatNext } from '../questions.ts';
import { ask, complain, openPage } from '../talk.ts';
import { describeSetting } from './history.ts';
import { showStats } from './stats.ts';

const MOST_LISTED = 99;
const KINDS = { shift: 'Shift', quarto: 'Piece game', puzzle: 'Piece puzzle' };
const RESULTS = { win: 'won', draw: 'drawn', loss: 'lost' };

function choicesOf({ clock }: Ports, rounds: readonly RoundEntry[]): Choice<number>[] {
  const firstId = Math.max(0, rounds.length - MOST_LISTED) + 1;
  const choices = rounds.slice(firstId - 1).map((entry, index) => ({
    label: `${KINDS[entry.kind]}, ${RESULTS[entry.result]}: ${describeSetting(entry)}`,
    names: [`game ${firstId + index}`],
    note: clock.local(entry.finished),
    value: firstId + index,
  }));
  return choices.reverse();
}

async function review(ports: Ports<Board>, entry: RoundEntry, game: number): Promise<Exit> {
  if (entry.kind === 'shift') return (await import('../shift/review.ts')).reviewPastShift(ports, game);
  return (await import('../quarto/review-command.ts')).reviewCommand(ports, undefined, { game });
}

async function reviewPastGames(ports: Ports<Board>): Promise<Exit> {
  let start = 0;
  for (;;) {
    const rounds = roundsIn(await ports.history.read());
    openPage(ports, 'Your past games', 'The latest game comes first.');
    const chosen = await ask(ports, {
      ...menu('Which game would you like to review?', choicesOf(ports, rounds)),
      start,
    });
    if (chosen.kind !== 'answer') return chosen;
    const exit = await review(ports, rounds[chosen.value - 1], chosen.value);
    if (exit.kind === 'refused') complain(ports, exit.reason);
    else if (exit.kind !== 'back') return exit;
    start = rounds.length - chosen.value;
  }
}

export async function showProgress(ports: Ports<Board>): Promise<Exit> {
  for (;;) {
    openPage(ports, 'Your progress');
    await showStats(ports, false);
    const hasGames = roundsIn(await ports.history.read()).length > 0;
    const choices = hasGames ? [{ label: 'Review a past game', names: ['review'], value: true }] : [];
    const chosen = await ask(ports, whatNext(choices, BACK));
    if (chosen.kind !== 'answer') return chosen;
    const exit = await reviewPastGames(ports);
    if (exit.kind !== 'back') return exit;
  }
}
