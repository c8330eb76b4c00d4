/** A sitting at one board of the shift puzzle. */
import { roundAt } from '../../core/play/round.ts';
import { bestsByPar, isBetter } from '../../core/progress/best.ts';
import type { ShiftEntry } from '../../core/progress/entry.ts';
import { SHIFT_CODEC } from '../../core/shift/codec.ts';
import { shiftEntry } from '../../core/shift/entry.ts';
import { parOf, type Shift, type ShiftRound } from '../../core/shift/game.ts';
import type { ShiftLesson } from '../../core/shift/method/course.ts';
import { formatGrid } from '../../core/shift/notation.ts';
import { minutesAndSeconds } from '../../core/text.ts';
import type { Choice } from '../../core/typing/question.ts';
import { type Answer, answer } from '../answers.ts';
import { whatNext } from '../questions.ts';
import { type Begun, type Sequel, type Series, type Sitting, sit } from '../sitting.ts';
import { ask, narrate, offerCommand } from '../talk.ts';
import { shiftBoard } from './board.ts';
import { type Dressing, exhibitsOf, type ShiftPorts, shiftPresenter } from './presenter.ts';
import { reviewShift, takeLesson } from './review.ts';
import { describeResult, describeScore, describeSolution } from './words.ts';

type After<Next> =
  | { readonly kind: 'undo' | 'restart' | 'solution' | 'review' }
  | { readonly kind: 'lesson'; readonly name: ShiftLesson }
  | Answer<Next>;

const UNDO: Choice<After<never>> = { label: 'Undo (counts as help)', names: ['undo'], value: { kind: 'undo' } };
const RETRY: Choice<After<never>> = {
  label: 'Retry this board',
  names: ['retry', 'restart'],
  value: { kind: 'restart' },
};
const REVIEW: Choice<After<never>> = { label: 'Review', names: ['review'], value: { kind: 'review' } };
const SOLUTION: Choice<After<never>> = {
  label: 'Show the solution',
  names: ['solution', 'solve'],
  value: { kind: 'solution' },
};

function choicesAfter<Next>({ ending }: ShiftRound, series: Series<Next>): Choice<After<Next>>[] {
  const onward = series.onward.map((choice) => ({ ...choice, value: answer(choice.value) }));
  if (ending?.winner === 'first') return [...onward, REVIEW];
  if (ending?.gaveUp) return [onward[0], RETRY, SOLUTION, REVIEW];
  return [UNDO, RETRY, SOLUTION, REVIEW, onward[0]];
}

function showSolution(ports: ShiftPorts, round: ShiftRound): void {
  const exhibits = exhibitsOf(roundAt(round, 0), round.settings.solution, 'The solution', () => [
    describeSolution(round),
  ]);
  ports.front.show({ kind: 'exhibits', exhibits });
}

async function afterRound<Next>(
  ports: ShiftPorts,
  round: ShiftRound,
  series: Series<Next>,
): Promise<Sequel<Shift, Next>> {
  let lessons: Choice<After<Next>>[] = [];
  for (;;) {
    const chosen = await ask(
      ports,
      whatNext(choicesAfter(round, series), answer<After<Next>>(series.unasked), lessons),
    );
    if (chosen.kind !== 'answer') return chosen;
    const after = chosen.value;
    switch (after.kind) {
      case 'solution':
        showSolution(ports, round);
        break;
      case 'review': {
        const offers = await reviewShift(ports, round);
        lessons = offers.map((offer) => ({ ...offer, value: { kind: 'lesson', name: offer.value } }));
        break;
      }
      case 'lesson': {
        const exit = await takeLesson(ports, after.name);
        if (exit.kind !== 'back') return exit;
        const result = { line: describeResult(round), remarks: [] };
        ports.front.show({ kind: 'board-again', board: shiftBoard(round), result });
        break;
      }
      case 'undo':
      case 'restart':
        return { kind: 'resume', round, wish: { kind: after.kind } };
      default:
        return after;
    }
  }
}

function remarksOn(round: ShiftRound, best: ShiftEntry | undefined): string[] {
  if (round.ending?.winner !== 'first') return [];
  const time = `Your time was ${minutesAndSeconds(round.spentMs)}, from the first move.`;
  const score = { length: round.steps.length, ms: round.spentMs || undefined };
  const isNewBest = !round.helped && (!best || isBetter(score, best));
  if (isNewBest) return [`${time} That is your best yet at par ${parOf(round)}.`];
  return [best ? `${time} Your best at par ${parOf(round)} is ${describeScore(best)}.` : time];
}

/** The personal best stands beside the board, and the result is set against it. */
function withBest(start: ShiftRound, best: ShiftEntry | undefined): Dressing {
  const sidelines = best ? [{ title: `Your best at par ${parOf(start)}`, line: describeScore(best) }] : [];
  return {
    board: (board) => ({ ...board, sidelines: [...board.sidelines, ...sidelines] }),
    remarks: (round) => remarksOn(round, best),
  };
}

export async function playShift<Next>(
  ports: ShiftPorts,
  begun: Begun<Shift>,
  series: Series<Next>,
): Promise<Answer<Next>> {
  const start = begun.round;
  const best = bestsByPar(await ports.habits.recall()).get(parOf(start));
  const sitting: Sitting<Shift, Next> = {
    game: 'shift',
    codec: SHIFT_CODEC,
    presenter: shiftPresenter(ports, withBest(start, best)),
    waysOut: series.waysOut,
    wayBack: () => ['shift', '--recover'],
    entryOf: (round, now) => ports.front.work('Reviewing', shiftEntry(round, now)),
    afterwards: (round) => afterRound(ports, round, series),
  };
  narrate(ports, '');
  offerCommand(ports, 'Replay', ['shift', '--board', formatGrid(start.states[0], 'X')]);
  return sit(ports, sitting, begun);
}
