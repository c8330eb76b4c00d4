import { type RoundEntry, roundsIn } from '../../core/progress/entry.ts';
import { ok } from '../../core/result.ts';
import type { BoardView } from '../board-view.ts';
import { BACK, type Exit } from '../ui/answers.ts';
import { ask, askAndDo, untilRead } from '../ui/ask.ts';
import { menu, option } from '../ui/menus.ts';
import type { Ports } from '../ui/ports.ts';
import { type TextQuestion, textQuestion } from '../ui/questions.ts';
import { openPage } from '../ui/talk.ts';
import { describeSetting } from './history.ts';
import { PAGES, showStats } from './stats.ts';

/** The progress page, from which past games are opened for review. */

const MOST_LISTED = 99;
const KINDS = { shift: 'Shift', quarto: 'Piece game', friend: 'Piece game', bot: 'Piece game', puzzle: 'Piece puzzle' };
const RESULTS = { win: 'won', draw: 'drawn', loss: 'lost' };

async function review(ports: Ports<BoardView>, entry: RoundEntry, game: number): Promise<Exit> {
  if (entry.kind === 'shift') return (await import('../shift/review.ts')).reviewPastShift(ports, game);
  return (await import('../quarto/game/from-study.ts')).reviewCommand(ports, undefined, { game });
}

function reviewPastGames(ports: Ports<BoardView>): Promise<Exit> {
  let last: string | undefined;
  const chosen = askAndDo<never>(ports, async () => {
    const rounds = roundsIn(await ports.history.read());
    const latest = rounds.slice(-MOST_LISTED).reverse();
    const items = latest.map((entry, index) => {
      const number = rounds.length - index;
      const open = (): Promise<Exit> => {
        last = `game ${number}`;
        return review(ports, entry, number);
      };
      const label = `${KINDS[entry.kind]}, ${RESULTS[entry.result]}: ${describeSetting(entry)}`;
      return option(label, `game ${number}`, open, ports.clock.local(entry.finished));
    });
    openPage(ports, 'Your past games', 'The latest game comes first.');
    return menu('Which game would you like to review?', items, { startAt: last });
  });
  return chosen as Promise<Exit>;
}

const ON_TO_GAMES: TextQuestion<string> = {
  ...textQuestion('Press Enter for your past games, or type back:', ok),
  arrowsDo: 'change the game',
  unattended: BACK,
};

/** A screen shows one game at a time, and a transcript all of them. */
export async function showProgress(ports: Ports<BoardView>): Promise<Exit> {
  const tabs = Object.keys(PAGES).length;
  const last = roundsIn(await ports.history.read()).at(-1);
  for (let tab = ['puzzle', 'shift'].indexOf(last?.kind ?? '') + 1; ; ) {
    openPage(ports, 'Your progress');
    const shown = await showStats(ports, false, ports.front.redraws ? tab : undefined);
    if (shown.kind !== 'back') return shown;
    if (!last) return untilRead(ports);
    const chosen = await ask(ports, ON_TO_GAMES);
    if (chosen.kind !== 'answer') return chosen;
    if (chosen.value === 'left' || chosen.value === 'right') {
      tab = (tab + (chosen.value === 'left' ? tabs - 1 : 1)) % tabs;
      continue;
    }
    const exit = await reviewPastGames(ports);
    if (exit.kind !== 'back') return exit;
  }
}
