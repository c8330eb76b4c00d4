/** Where a finished round lost moves against par, and which rule would have saved them. */

import { roundAt } from '../../core/play/round.ts';
import { pastRound } from '../../core/progress/history.ts';
import { parOf, SHIFT_CODEC, type ShiftRound, wayToWin } from '../../core/shift/game.ts';
import type { ShiftLesson } from '../../core/shift/method/lessons.ts';
import { brokenShiftRule, costOf, type WastedMove, wastedMoves } from '../../core/shift/review.ts';
import { counted } from '../../core/text.ts';
import { mapInPieces } from '../../core/work.ts';
import { type LessonOffer, offerOf } from '../course/lesson.ts';
import { BACK, type Exit, refused } from '../ui/answers.ts';
import { ask } from '../ui/ask.ts';
import { GO_BACK, lessonItems, whatNext } from '../ui/menus.ts';
import { say, showCards } from '../ui/talk.ts';
import type { Card } from '../ui/views.ts';
import { type ShiftBoard, shiftBoard, shiftDiagram } from './board.ts';
import { shiftCourse } from './course.ts';
import { SHIFT_LESSON_WORDS } from './lesson-words.ts';
import type { ShiftPorts } from './presenter.ts';
import { describeMove } from './words.ts';

/** A long round can lose hundreds of moves, and its first few slips teach the most. */
const MOST_SHOWN = 6;
const LONGEST_LIST = 40;

/** A move that breaks no rule of the method is sound, even where there was a shorter way. */
interface Judged extends WastedMove {
  readonly brokenRule: ShiftLesson | undefined;
}

function summaryOf(round: ShiftRound, judged: readonly Judged[]): string[] {
  const slips = judged.filter(({ brokenRule }) => brokenRule).length;
  const sound = judged.length > slips ? `, and ${counted(judged.length - slips, 'sound move')} had a shorter way` : '';
  const cost = judged.reduce((sum, move) => sum + costOf(move), 0);
  const costs = new Map(judged.map((move) => [move.number, `+${costOf(move)}${move.brokenRule ? '?' : ''}`]));
  const list = round.steps.slice(0, LONGEST_LIST).map((move, index) => move + (costs.get(index + 1) ?? ''));
  const isRepeat = round.ending?.winner === 'second' && !round.ending.gaveUp;
  return [
    `Review: you made ${slips > 0 ? counted(slips, 'slip') : 'no slip'}${sound}. That cost ${counted(cost, 'move')} against par ${parOf(round)}. In this list, +2 is what a move cost${slips > 0 ? ', and ? marks a slip' : ''}:`,
    list.join(' ') + (round.steps.length > LONGEST_LIST ? ' ...' : ''),
    ...(isRepeat ? [`Move ${round.steps.length} brought a position back, which lost.`] : []),
    '',
  ];
}

function cardOf(round: ShiftRound, { number, move, before, after, brokenRule }: Judged): Card<ShiftBoard> {
  const verdict = brokenRule ? 'was a slip' : 'was sound, but there was a shorter way';
  const lines = [
    `Move ${number}: ${move} (${describeMove(move)}) ${verdict}. The ring was ${counted(before, 'move')} away before it, and ${after} after it.`,
  ];
  const way = wayToWin(roundAt(round, number - 1));
  if (way) lines.push(`A shortest way from just before move ${number}: ${way.join(' ')}`);
  if (brokenRule) lines.push(`The lesson "${SHIFT_LESSON_WORDS[brokenRule].title}" helps here.`);
  return { board: { ...shiftDiagram(round, number - 1, `Review: before move ${number}`), slid: undefined }, lines };
}

/** Gives the offer of the lesson whose rule was broken first, if there is one. */
export async function reviewShift(ports: ShiftPorts, round: ShiftRound): Promise<LessonOffer | undefined> {
  const wasted = await ports.front.work('Reviewing', wastedMoves(round));
  if (wasted.length === 0) return say(ports, 'Review: every move was on a shortest way.');
  const ruleOf = ({ number, move }: WastedMove): Judged['brokenRule'] =>
    brokenShiftRule(round.states.slice(0, number), move);
  const judging = mapInPieces(wasted, (one): Judged => ({ ...one, brokenRule: ruleOf(one) }));
  const judged = await ports.front.work('Reviewing', judging);
  const slips = judged.filter(({ brokenRule }) => brokenRule);
  const shown = [...new Set([...slips, ...judged])].slice(0, MOST_SHOWN);
  const [first, ...later] = judged.filter((move) => shown.includes(move)).map((move) => cardOf(round, move));
  showCards(ports, [{ ...first, lines: [...summaryOf(round, judged), ...first.lines] }, ...later]);
  return offerOf(ports, shiftCourse(ports), slips.at(0)?.brokenRule);
}

export async function reviewPastShift(ports: ShiftPorts, id: number | undefined): Promise<Exit> {
  const entries = await ports.history.read();
  if (ports.history.refusal) return refused(ports.history.refusal);
  const round = pastRound(SHIFT_CODEC, entries, id);
  if (!round.ok) return refused(round.error);
  ports.front.show({ kind: 'board-again', board: shiftBoard(round.value) });
  const lesson = await reviewShift(ports, round.value);
  const chosen = await ask(ports, whatNext([GO_BACK, ...lessonItems(lesson, 'lesson')]));
  return chosen.kind === 'answer' ? (lesson?.take() ?? BACK) : chosen;
}
