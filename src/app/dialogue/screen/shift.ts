/** The screen's menus before and after a shift puzzle. */

import type { Deal } from '../../../core/names.ts';
import { shiftDefault } from '../../../core/progress/defaults.ts';
import type { Entry } from '../../../core/progress/entry.ts';
import { ok, type Result } from '../../../core/result.ts';
import { usualParOf } from '../../../core/shift/deal.ts';
import { DAILY_PAR, DEFAULT_PAR, MAX_DIFFICULTY, MAX_PAR } from '../../../core/shift/limits.ts';
import { readGrid, readStart } from '../../../core/shift/notation.ts';
import { toTenths } from '../../../core/text.ts';
import type { Choice } from '../../../core/typing/menu.ts';
import { bestTime } from '../../round/timing.ts';
import { HELP, SAMPLE_GRID, SHORT_GOAL } from '../../shift/words.ts';
import type { AfterShift, EndedShift, WantedShift } from '../../ui/dialogue.ts';
import type { Answer, Menu } from '../../ui/questions.ts';
import { answer, askAndFollow, BACK, choice, menu, option, textQuestion } from '../../ui/questions.ts';
import { ask, type DialoguePorts, openPage, showCards } from '../../ui/talk.ts';
import { lessonChoices, tagged, unfinishedChoices, whatNext } from './menus.ts';

type Dials = Readonly<Record<Deal['by'], number>>;

type Wanted = WantedShift | { kind: 'help' } | { kind: 'ask grid' } | { kind: 'turn'; deal: Deal };

const MOST: Dials = { difficulty: MAX_DIFFICULTY, par: MAX_PAR };
const HOW_TO_TYPE = `Type five rows joined by /, with X for a star and . for an empty cell: ${SAMPLE_GRID}`;
const TURN = /^(less|more) (difficulty|par)$/;

function boardQuestion(unfinished: readonly string[], dials: Dials, entries: readonly Entry[]): Menu<Wanted> {
  const { par } = dials;
  const best = bestTime(entries, 'shift', par);
  const dialFor = (by: Deal['by'], label: string, note: string): Choice<Wanted> => ({
    ...option(label, by, { kind: 'deal', deal: { by, number: dials[by] } }, note),
    dial: { shown: String(dials[by]).padStart(2), less: `less ${by}`, more: `more ${by}` },
  });
  const ofPar = best === null ? 'Its boards have exactly that par.' : `Your best is ${toTenths(best)}.`;
  const choices: Choice<Wanted>[] = [
    dialFor('difficulty', 'Difficulty', `Its boards tend to have a par of about ${usualParOf(dials.difficulty)}.`),
    dialFor('par', 'Par       ', ofPar),
    option("Today's board", 'daily', { kind: 'daily' }, `It has par ${DAILY_PAR}, and is the same for everyone.`),
    option('Sprint', 'sprint', { kind: 'sprint', par }, `Five boards of par ${par}, against the clock.`),
    option('Type your own board', 'grid', { kind: 'ask grid' }),
    ...unfinishedChoices(unfinished),
  ];
  const readOther = (line: string): Result<Wanted> => {
    const [, way, name] = TURN.exec(line) ?? [];
    if (!way) return readStart(line, unfinished.length);
    const by = name as Deal['by'];
    const number = Math.min(MOST[by], Math.max(1, dials[by] + (way === 'more' ? 1 : -1)));
    return ok({ kind: 'turn', deal: { by, number } });
  };
  return menu(`Choose a difficulty (1-${MAX_DIFFICULTY}):`, choices, readOther, false);
}

export async function whichBoard(ports: DialoguePorts, unfinished: readonly string[]): Promise<Answer<WantedShift>> {
  const entries = await ports.preferences.recall();
  let last = shiftDefault(entries);
  let dials: Dials = { difficulty: shiftDefault([]).number, par: DEFAULT_PAR };
  const askFirst = (): Promise<Answer<Wanted>> => {
    dials = { ...dials, [last.by]: last.number };
    openPage(ports, 'Shift puzzle', SHORT_GOAL, 'Par is the fewest moves that can solve a board.');
    return ask(ports, { ...boardQuestion(unfinished, dials, entries), start: last.by === 'par' ? 1 : 0 });
  };
  return askAndFollow(askFirst, async (wanted): Promise<Answer<WantedShift>> => {
    switch (wanted.kind) {
      case 'turn':
        last = wanted.deal;
        return BACK;
      case 'help':
        showCards(ports, [{ lines: HELP }]);
        return BACK;
      case 'ask grid':
        openPage(ports, 'Shift puzzle', HOW_TO_TYPE);
        return ask(ports, textQuestion('Your board:', readGrid));
      default:
        return answer(wanted);
    }
  });
}

export function afterShift<Next>({ choices, result, lesson }: EndedShift<Next>): Menu<AfterShift<Next>> {
  const onward = choices.map((item) => ({ ...item, value: { kind: 'next', next: item.value } as const }));
  const review = tagged(choice('Review', 'review'));
  const retry = { label: 'Retry this board', names: ['retry', 'restart'], value: { kind: 'restart' } } as const;
  const again = [retry, tagged(choice('Show the solution', 'solution', 'solve')), review];
  const items = {
    won: [...onward, review],
    'given up': [onward[0], ...again],
    lost: [tagged(choice('Undo (counts as help)', 'undo')), ...again, onward[0]],
  };
  return whatNext<AfterShift<Next>>(items[result], lessonChoices(lesson).map(tagged));
}
