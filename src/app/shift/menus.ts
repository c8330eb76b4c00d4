import type { Deal, WantedBoard } from '../../core/names.ts';
import { shiftDefault } from '../../core/progress/defaults.ts';
import type { Entry } from '../../core/progress/entry.ts';
import { ok, type Result } from '../../core/result.ts';
import { usualParOf } from '../../core/shift/deal.ts';
import { parOf, SHIFT_CODEC, type Shift } from '../../core/shift/game.ts';
import { DAILY_PAR, DEFAULT_PAR, MAX_DIFFICULTY, MAX_PAR } from '../../core/shift/limits.ts';
import { readGrid, readStart } from '../../core/shift/notation.ts';
import { counted, toTenths } from '../../core/text.ts';
import type { Choice } from '../../core/typing/menu.ts';
import { bestTime } from '../recording/timing.ts';
import type { Resumable } from '../recording/unfinished.ts';
import type { Listing } from '../recording/unfinished-list.ts';
import { unfinishedItems } from '../recording/unfinished-list.ts';
import { type Answer, answer, BACK, type Exit } from '../ui/answers.ts';
import { ask, askAndDo } from '../ui/ask.ts';
import { type MenuAction, menu, option } from '../ui/menus.ts';
import { textQuestion } from '../ui/questions.ts';
import { openPage } from '../ui/talk.ts';
import { type ShiftBoard, shiftBoard } from './board.ts';
import type { ShiftPorts } from './presenter.ts';
import { SAMPLE_GRID, SHORT_GOAL, shiftHelp } from './words.ts';

/** The menu that leads to a shift puzzle. */

export type WantedShift = WantedBoard | Resumable<Shift> | { readonly kind: 'new sprint'; readonly par: number };

type Dials = Readonly<Record<Deal['by'], number>>;

const MOST: Dials = { difficulty: MAX_DIFFICULTY, par: MAX_PAR };
const HOW_TO_TYPE = `Type five rows joined by /, with X for a star and . for an empty cell: ${SAMPLE_GRID}`;
const TURN = /^(less|more) (difficulty|par)$/;

const LISTING: Listing<Shift, ShiftBoard> = {
  codecs: [SHIFT_CODEC],
  describe: ({ copy: { round } }) => [`par ${parOf(round)}`, counted(round.steps.length, 'move')],
  board: shiftBoard,
};

function askGrid(ports: ShiftPorts): Promise<Answer<WantedShift>> {
  openPage(ports, 'Shift puzzle', HOW_TO_TYPE);
  return ask(ports, textQuestion('Your board:', readGrid));
}

async function boardItems(
  ports: ShiftPorts,
  dials: Dials,
  entries: readonly Entry[],
): Promise<Choice<MenuAction<WantedShift>>[]> {
  const { difficulty, par } = dials;
  const best = bestTime(entries, 'shift', par);
  const dialFor = (by: Deal['by'], label: string, note: string): Choice<MenuAction<WantedShift>> => ({
    ...option(label, by, () => answer({ kind: 'deal', deal: { by, number: dials[by] } }), note),
    dial: { shown: String(dials[by]).padStart(2), less: `less ${by}`, more: `more ${by}` },
  });
  return [
    dialFor('difficulty', 'Difficulty', `Its boards tend to have a par of about ${usualParOf(difficulty)}.`),
    dialFor(
      'par',
      'Par       ',
      best === null ? 'Its boards have exactly that par.' : `Your best is ${toTenths(best)}.`,
    ),
    option(
      "Today's board",
      'daily',
      () => answer({ kind: 'daily' }),
      `It has par ${DAILY_PAR}, and only your first try counts.`,
    ),
    option(
      'Sprint',
      'sprint',
      () => answer({ kind: 'new sprint', par }),
      `Five boards of par ${par}, against the clock.`,
    ),
    option('Type your own board', 'grid', () => askGrid(ports)),
    ...(await unfinishedItems(ports, LISTING, answer<WantedShift>)),
  ];
}

/** The items have no numbers, because a typed number is a difficulty. */
export async function chooseBoard(ports: ShiftPorts): Promise<Answer<WantedShift>> {
  const entries = await ports.preferences.remembered();
  let last = shiftDefault(entries);
  let dials: Dials = { difficulty: shiftDefault([]).number, par: DEFAULT_PAR };

  const turnDial = (by: Deal['by'], step: number): Exit => {
    last = { by, number: Math.min(MOST[by], Math.max(1, dials[by] + step)) };
    return BACK;
  };
  const readTyped = (line: string): Result<MenuAction<WantedShift>> => {
    const [, way, by] = TURN.exec(line.toLowerCase()) ?? [];
    if (way) return ok(() => turnDial(by as Deal['by'], way === 'more' ? 1 : -1));
    const wanted = readStart(line);
    return wanted.ok ? ok(() => answer(wanted.value)) : wanted;
  };

  return askAndDo(ports, async () => {
    dials = { ...dials, [last.by]: last.number };
    openPage(ports, 'Shift puzzle', SHORT_GOAL, 'Par is the fewest moves that can solve a board.');
    const extras = { readTyped, isNumbered: false, startAt: last.by, help: shiftHelp(ports.preferences.switches) };
    return menu(`Choose a difficulty (1-${MAX_DIFFICULTY}):`, await boardItems(ports, dials, entries), extras);
  });
}
