/** Where a finished round lost moves against par, and which rule would have saved them. */

import { roundAt } from '../../core/play/round.ts';
import { pastRound } from '../../core/progress/history.ts';
import { parOf, SHIFT_CODEC, type ShiftRound, wayToWin } from '../../core/shift/game.ts';
import type { ShiftLesson } from '../../core/shift/method/lessons.ts';
import { brokenShiftRule, costOf, type WastedMove, wastedMoves } from '../../core/shift/review.ts';
import { counted } from '../../core/text.ts';
import { type LessonOffer, offerOf } from '../course/lesson.ts';
import { BACK, type Exit, refused } from '../ui/questions.ts';
import { say } from '../ui/talk.ts';
import type { Card } from '../ui/views.ts';
import { type ShiftBoard, shiftBoard, shiftDiagram } from './board.ts';
import { shiftCourse } from './course.ts';
import { SHIFT_LESSON_WORDS } from './lesson-words.ts';
import type { ShiftPorts } from './presenter.ts';
import { describeMove } from './words.ts';

/** A long round can waste hundreds of moves, and the first few teach the most. */
const MOST_SHOWN = 6;
const LONGEST_STRIP = 40;

function ruleBrokenBy(round: ShiftRound, { number, move }: WastedMove): ShiftLesson | undefined {
  return brokenShiftRule(round.states.slice(0, number), move);
}

/** Every move, each with what it cost. */
function stripOf({ steps }: ShiftRound, wasted: readonly WastedMove[]): string {
  const costs = new Map(wasted.map((waste) => [waste.number, `+${costOf(waste)}`]));
  const marks = steps.slice(0, LONGEST_STRIP).map((move, index) => move + (costs.get(index + 1) ?? ''));
  return marks.join(' ') + (steps.length > LONGEST_STRIP ? ' ...' : '');
}

function summaryOf(round: ShiftRound, wasted: readonly WastedMove[]): string[] {
  const cost = wasted.reduce((sum, waste) => sum + costOf(waste), 0);
  const count = `${wasted.length} of ${counted(round.steps.length, 'move')} wasted`;
  return [
    `Review: ${count}, which cost ${counted(cost, 'move')} against par ${parOf(round)}. In this list of your moves, +2 means that a move cost two more:`,
    stripOf(round, wasted),
    '',
  ];
}

function cardOf(round: ShiftRound, waste: WastedMove): Card<ShiftBoard> {
  const { number, move, before, after } = waste;
  const lines = [
    `Move ${number}: ${move} (${describeMove(move)}) was wasted. The ring was ${counted(before, 'move')} away before it, and ${after} after it.`,
  ];
  const way = wayToWin(roundAt(round, number - 1));
  if (way) lines.push(`A shortest way from just before move ${number}: ${way.join(' ')}`);
  const rule = ruleBrokenBy(round, waste);
  if (rule) lines.push(`The lesson "${SHIFT_LESSON_WORDS[rule].title}" helps here.`);
  return { board: { ...shiftDiagram(round, number - 1, `Review: before move ${number}`), slid: undefined }, lines };
}

/** Gives the offer of the lesson whose rule was broken first, if there is one. */
export async function reviewShift(ports: ShiftPorts, round: ShiftRound): Promise<LessonOffer | undefined> {
  const wasted = await ports.front.work('Reviewing', wastedMoves(round));
  if (wasted.length === 0) {
    return say(ports, 'Review: no move was wasted.');
  }
  const shown = wasted.slice(0, MOST_SHOWN);
  const [first, ...later] = shown.map((waste) => cardOf(round, waste));
  const opening = { board: first.board, lines: [...summaryOf(round, wasted), ...first.lines] };
  ports.front.show({ kind: 'cards', cards: [opening, ...later] });
  const rule = shown.map((waste) => ruleBrokenBy(round, waste)).find(Boolean);
  return offerOf(ports, shiftCourse(ports), rule);
}

export async function reviewPastShift(ports: ShiftPorts, id: number | undefined): Promise<Exit> {
  const round = pastRound(SHIFT_CODEC, await ports.history.read(), id);
  if (!round.ok) return refused(round.error);
  ports.front.show({ kind: 'board-again', board: shiftBoard(round.value) });
  const lesson = await reviewShift(ports, round.value);
  const chosen = await ports.dialogue.afterShiftReview(lesson?.title);
  return chosen.kind === 'answer' ? (lesson?.take() ?? BACK) : chosen;
}
