/** The screen's menus before and after a shift puzzle. */

import type { Deal, WantedBoard } from '../../../core/names.ts';
import { shiftDefault } from '../../../core/progress/defaults.ts';
import type { Entry } from '../../../core/progress/entry.ts';
import { ok, type Result } from '../../../core/result.ts';
import { usualParOf } from '../../../core/shift/deal.ts';
import { DAILY_PAR, DEFAULT_PAR, MAX_DIFFICULTY, MAX_PAR } from '../../../core/shift/limits.ts';
import { readGrid, readStart } from '../../../core/shift/typing.ts';
import { toTenths } from '../../../core/text.ts';
import type { Choice } from '../../../core/typing/question.ts';
import { type Answer, answer, askAndFollow, BACK } from '../../answers.ts';
import { choice, type Menu, menu, textQuestion } from '../../questions.ts';
import { HELP, SAMPLE_GRID, SHORT_GOAL } from '../../shift/words.ts';
import { ask, openPage, type Voice } from '../../talk.ts';
import { bestTime } from '../../timing.ts';
import type { AfterShift, EndedShift } from '../dialogue.ts';
import { lessonChoices, onwardFrom, recoveryChoices, whatNext } from './choices.ts';

type Dials = Readonly<Record<Deal['by'], number>>;

type Started = WantedBoard | { readonly kind: 'sprint'; readonly par: number };

type Wanted = Started | { readonly kind: 'help' | 'ask grid' } | { readonly kind: 'turn'; readonly deal: Deal };

const MOST: Dials = { difficulty: MAX_DIFFICULTY, par: MAX_PAR };
const TURN = /^(less|more) (difficulty|par)$/;

function boardQuestion(unfinished: readonly string[], dials: Dials, entries: readonly Entry[]): Menu<Wanted> {
  const best = bestTime(entries, 'shift', dials.par);
  const dialFor = (by: Deal['by'], label: string, note: string): Choice<Wanted> => ({
    label,
    names: [by],
    note,
    dial: { shown: String(dials[by]).padStart(2), less: `less ${by}`, more: `more ${by}` },
    value: { kind: 'deal', deal: { by, number: dials[by] } },
  });
  const choices: Choice<Wanted>[] = [
    dialFor('difficulty', 'Difficulty', `Its boards tend to have a par of about ${usualParOf(dials.difficulty)}.`),
    dialFor(
      'par',
      'Par       ',
      best !== null ? `Your best is ${toTenths(best)}.` : 'Its boards have exactly that par.',
    ),
    {
      label: "Today's board",
      names: ['daily'],
      note: `It has par ${DAILY_PAR}, and is the same for everyone.`,
      value: { kind: 'daily' },
    },
    {
      label: 'Sprint',
      names: ['sprint'],
      note: `Five boards of par ${dials.par}, against the clock.`,
      value: { kind: 'sprint', par: dials.par },
    },
    { label: 'Type your own board', names: ['grid'], value: { kind: 'ask grid' } },
    ...recoveryChoices(unfinished),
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

export async function whichBoard(ports: Voice, unfinished: readonly string[]): Promise<Answer<Started>> {
  const entries = await ports.habits.recall();
  let last = shiftDefault(entries);
  let dials: Dials = { difficulty: shiftDefault([]).number, par: DEFAULT_PAR };
  const askFirst = (): Promise<Answer<Wanted>> => {
    dials = { ...dials, [last.by]: last.number };
    openPage(ports, 'Shift puzzle', SHORT_GOAL, 'Par is the fewest moves that can solve a board.');
    return ask(ports, { ...boardQuestion(unfinished, dials, entries), start: last.by === 'par' ? 1 : 0 });
  };
  return askAndFollow(askFirst, async (wanted): Promise<Answer<Started>> => {
    switch (wanted.kind) {
      case 'turn':
        last = wanted.deal;
        return BACK;
      case 'help':
        ports.front.show({ kind: 'exhibits', exhibits: [{ lines: HELP }] });
        return BACK;
      case 'ask grid':
        openPage(
          ports,
          'Shift puzzle',
          `Type five rows joined by /, with X for a star and . for an empty cell: ${SAMPLE_GRID}`,
        );
        return ask(ports, textQuestion('Your board:', readGrid));
      default:
        return answer(wanted);
    }
  });
}

export function afterShift({ source, result, lesson }: EndedShift): Menu<AfterShift> {
  const onward = onwardFrom(source);
  const review = choice('Review', 'review');
  const again = [
    choice('Retry this board', 'retry', 'restart'),
    choice('Show the solution', 'solution', 'solve'),
    review,
  ];
  const choices = {
    won: [...onward, review],
    'given up': [onward[0], ...again],
    lost: [choice('Undo (counts as help)', 'undo'), ...again, onward[0]],
  };
  return whatNext<AfterShift>(choices[result], lessonChoices(lesson));
}
