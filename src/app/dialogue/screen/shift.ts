/** The screen's menus before and after a shift puzzle. */

import type { Deal, WantedBoard } from '../../../core/names.ts';
import { bestsByPar } from '../../../core/progress/best.ts';
import { shiftDefault } from '../../../core/progress/defaults.ts';
import type { Entry } from '../../../core/progress/entry.ts';
import { MAX_DIFFICULTY, MAX_PAR } from '../../../core/shift/limits.ts';
import { readGrid, readStart } from '../../../core/shift/typing.ts';
import { counted } from '../../../core/text.ts';
import type { Choice } from '../../../core/typing/question.ts';
import { type Answer, answer, askAndFollow, BACK } from '../../answers.ts';
import { choice, type Menu, menu, textQuestion } from '../../questions.ts';
import { describeScore, HELP, SAMPLE_GRID, SHORT_GOAL } from '../../shift/words.ts';
import { ask, openPage, type Speaker, type Voice } from '../../talk.ts';
import type { AfterShift, EndedShift } from '../dialogue.ts';
import { lessonChoices, onwardFrom, recoveryChoices, whatNext } from './choices.ts';

type Wanted = WantedBoard | { readonly kind: 'help' | 'ask par' | 'ask grid' };

function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

function boardQuestion(unfinished: readonly string[], last: Deal): Menu<Wanted> {
  const difficulties = upTo(MAX_DIFFICULTY).map(
    (number): Choice<Wanted> => ({
      label: `Difficulty ${number}`,
      names: [String(number)],
      note: `The ring is scrambled with ${counted(number, 'random move')}.`,
      value: { kind: 'deal', deal: { by: 'difficulty', number } },
    }),
  );
  const choices: Choice<Wanted>[] = [
    ...difficulties,
    {
      label: 'Choose by par',
      names: ['par'],
      note: 'Par is the fewest moves that solve a board.',
      value: { kind: 'ask par' },
    },
    { label: "Today's board", names: ['daily'], note: 'It is the same for everyone.', value: { kind: 'daily' } },
    { label: 'Type your own board', names: ['grid'], value: { kind: 'ask grid' } },
    ...recoveryChoices(unfinished),
  ];
  const question = menu(`Choose a difficulty (1-${MAX_DIFFICULTY}):`, choices, (line) =>
    readStart(line, unfinished.length),
  );
  return { ...question, start: last.by === 'par' ? MAX_DIFFICULTY : last.number - 1 };
}

function parQuestion(entries: readonly Entry[]): Menu<WantedBoard> {
  const bests = bestsByPar(entries);
  const choices = upTo(MAX_PAR).map((number): Choice<WantedBoard> => {
    const best = bests.get(number);
    const note = best && `Your best is ${describeScore(best)}.`;
    return {
      label: `Par ${number}`,
      names: [`par ${number}`],
      note,
      value: { kind: 'deal', deal: { by: 'par', number } },
    };
  });
  return { ...menu('Which par?', choices), start: shiftDefault(entries).number - 1 };
}

async function follow(ports: Speaker, wanted: Wanted, entries: readonly Entry[]): Promise<Answer<WantedBoard>> {
  switch (wanted.kind) {
    case 'help':
      ports.front.show({ kind: 'exhibits', exhibits: [{ lines: HELP }] });
      return BACK;
    case 'ask par':
      openPage(ports, 'Shift puzzle', 'Par is the fewest moves that can solve a board. No board needs more than 13.');
      return ask(ports, parQuestion(entries));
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
}

export async function whichBoard(ports: Voice, unfinished: readonly string[]): Promise<Answer<WantedBoard>> {
  const entries = await ports.habits.recall();
  const askFirst = (): Promise<Answer<Wanted>> => {
    openPage(ports, 'Shift puzzle', SHORT_GOAL);
    return ask(ports, boardQuestion(unfinished, shiftDefault(entries)));
  };
  return askAndFollow(askFirst, (wanted) => follow(ports, wanted, entries));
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
