/** The shift puzzle's first question: which board to play. */
import { bestsByPar } from '../../core/progress/best.ts';
import { shiftDefault } from '../../core/progress/defaults.ts';
import type { Entry } from '../../core/progress/entry.ts';
import { ok, type Result } from '../../core/result.ts';
import type { Deal } from '../../core/shift/deal.ts';
import { parOf, type Shift } from '../../core/shift/game.ts';
import { MAX_DIFFICULTY, MAX_PAR } from '../../core/shift/limits.ts';
import { readGrid, readStart, type ShiftStart } from '../../core/shift/typing.ts';
import { counted } from '../../core/text.ts';
import type { Choice } from '../../core/typing/question.ts';
import { type Answer, answer } from '../answers.ts';
import type { Interrupted, Ports } from '../ports.ts';
import { type Menu, menu, textQuestion } from '../questions.ts';
import { ask, narrate, openPage } from '../talk.ts';
import { describeScore, HELP, INTRODUCTION, SHORT_GOAL } from './words.ts';

type Wanted = ShiftStart | { readonly kind: 'help' | 'ask par' | 'ask grid' };

const PROMPT = `Choose a difficulty (1-${MAX_DIFFICULTY}):`;
const GRID = 'X.XXX/X...X/X...X/XX..X/XXXXX';
const FORMS = [
  `  1 to ${MAX_DIFFICULTY}  scramble with so many random moves; 1 is easiest`,
  `  par N    a board that takes exactly N moves at best, up to ${MAX_PAR}`,
  "  daily    today's board, the same for everyone",
  `  a grid   your own, as ${GRID}`,
];

function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

function dealing(by: Deal['by'], number: number): ShiftStart {
  return { kind: 'deal', deal: { by, number } };
}

function describeCopy({ clock }: Ports, { round, writtenMs }: Interrupted<Shift>): string {
  return `par ${parOf(round)}, ${counted(round.steps.length, 'move')}, ${clock.local(writtenMs)}`;
}

function listForms(ports: Ports, copies: readonly Interrupted<Shift>[]): string[] {
  const recoveries = copies.map((copy, index) =>
    index === 0
      ? '  recover  go on with your interrupted puzzle'
      : `  recover ${index + 1}  an older one: ${describeCopy(ports, copy)}`,
  );
  return [...FORMS, ...recoveries];
}

function firstQuestion(ports: Ports, copies: readonly Interrupted<Shift>[], last: Deal): Menu<Wanted> {
  const read = (line: string): Result<Wanted> =>
    ['help', '?'].includes(line.toLowerCase()) ? ok({ kind: 'help' }) : readStart(line, copies.length);
  const difficulties = upTo(MAX_DIFFICULTY).map((number) => ({
    label: `Difficulty ${number}`,
    names: [String(number)],
    note: `The ring is scrambled with ${counted(number, 'random move')}.`,
    value: dealing('difficulty', number),
  }));
  const recoveries = copies.map((copy, index) => ({
    label: 'Go on with an unfinished one',
    names: [index === 0 ? 'recover' : `recover ${index + 1}`],
    note: describeCopy(ports, copy),
    value: { kind: 'recover', number: index + 1 } as const,
  }));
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
    ...recoveries,
  ];
  const start = last.by === 'par' ? MAX_DIFFICULTY : last.number - 1;
  return { ...menu(PROMPT, choices, read), start, fixed: textQuestion(PROMPT, read) };
}

function parQuestion(entries: readonly Entry[], last: Deal): Menu<ShiftStart> {
  const bests = bestsByPar(entries);
  const choices = upTo(MAX_PAR).map((par) => {
    const best = bests.get(par);
    const note = best && `Your best is ${describeScore(best)}.`;
    return { label: `Par ${par}`, names: [`par ${par}`], note, value: dealing('par', par) };
  });
  return { ...menu('Which par?', choices), start: last.number - 1 };
}

/** Undefined where the first question is to come again. */
async function follow(
  ports: Ports,
  wanted: Wanted,
  entries: readonly Entry[],
): Promise<Answer<ShiftStart> | undefined> {
  switch (wanted.kind) {
    case 'help':
      ports.front.show({ kind: 'exhibits', exhibits: [{ lines: HELP }] });
      return undefined;
    case 'ask par':
      openPage(ports, 'Shift puzzle', 'Par is the fewest moves that can solve a board. No board needs more than 13.');
      return unlessBack(await ask(ports, parQuestion(entries, shiftDefault(entries))));
    case 'ask grid':
      openPage(ports, 'Shift puzzle', `Type five rows joined by /, with X for a star and . for an empty cell: ${GRID}`);
      return unlessBack(await ask(ports, textQuestion('Your board:', readGrid)));
    default:
      return answer(wanted);
  }
}

function unlessBack(start: Answer<ShiftStart>): Answer<ShiftStart> | undefined {
  return start.kind === 'back' ? undefined : start;
}

export async function chooseBoard(ports: Ports, copies: readonly Interrupted<Shift>[]): Promise<Answer<ShiftStart>> {
  const entries = await ports.habits.recall();
  narrate(ports, INTRODUCTION, '', ...listForms(ports, copies));
  for (;;) {
    openPage(ports, 'Shift puzzle', SHORT_GOAL);
    const wanted = await ask(ports, firstQuestion(ports, copies, shiftDefault(entries)));
    if (wanted.kind !== 'answer') return wanted;
    const start = await follow(ports, wanted.value, entries);
    if (start) return start;
  }
}
