import { type Entry, type RoundEntry, roundsIn } from '../../core/progress/entry.ts';
import { ok, type Result } from '../../core/result.ts';
import { type Choice, notAnItem } from '../../core/typing/menu.ts';
import type { BoardView } from '../board-view.ts';
import { BACK, type Exit } from '../ui/answers.ts';
import { askAndDo } from '../ui/ask.ts';
import { GO_BACK, type MenuAction, menu, option } from '../ui/menus.ts';
import type { Ports } from '../ui/ports.ts';
import { calendarOf, complain, openPage } from '../ui/talk.ts';
import { type Advice, adviceFrom } from './advice.ts';
import { startTraining } from './courses.ts';
import { readEntries } from './entries.ts';
import { describeSetting } from './history.ts';
import { PAGES, showPages } from './stats.ts';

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

/** One key opens what would help most. */
function progressItems(
  ports: Ports<BoardView>,
  entries: readonly Entry[],
  advice: Advice,
): Choice<MenuAction<never>>[] {
  const { exercise, lesson: advised, broken } = advice;
  const due =
    exercise &&
    option('The exercise that is due', 'practise', () => startTraining(ports, exercise, { practises: true }));
  const lesson =
    advised && option(`Lesson: ${advised.title}`, 'lesson', () => startTraining(ports, advised.game, advised));
  const onRule =
    broken &&
    option('Exercises from those games', 'practise', () =>
      startTraining(ports, broken.game, { practises: true, rule: broken.name }),
    );
  const games =
    roundsIn(entries).length > 0 ? option('Your past games', 'games', () => reviewPastGames(ports)) : undefined;
  return [due, lesson, due ? undefined : onRule, games].filter((item) => item !== undefined);
}

/** A screen shows one tab at a time, and a transcript all of them. */
export function showProgress(ports: Ports<BoardView>): Promise<Exit> {
  const tabs = Object.keys(PAGES).length;
  let tab = 0;
  const turn = (step: number): Exit => {
    tab = (tab + step + tabs) % tabs;
    return BACK;
  };
  const chosen = askAndDo<never>(ports, async () => {
    openPage(ports, 'Your progress');
    const read = await readEntries(ports);
    const entries = await ports.history.read();
    const advice = await adviceFrom(entries, calendarOf(ports));
    if (read.kind === 'refused') complain(ports, read.reason);
    else showPages(ports, entries, advice, ports.front.redraws ? tab : undefined);
    const items = [...progressItems(ports, entries, advice), GO_BACK];
    const readTyped = (line: string): Result<MenuAction<never>> =>
      line === 'left' || line === 'right' ? ok(() => turn(line === 'left' ? -1 : 1)) : notAnItem(line, items);
    const sideways = { left: 'left', right: 'right', does: 'turn the page' };
    return menu('What next?', items, { readTyped, sideways, unattended: BACK });
  });
  return chosen as Promise<Exit>;
}
