/** Where a finished round lost moves against par, and which rule would have saved them. */

import { roundAt } from '../../core/play/round.ts';
import { pastRound } from '../../core/progress/history.ts';
import { parOf, SHIFT_CODEC, type ShiftRound, wayToWin } from '../../core/shift/game.ts';
import type { MoveByMethod } from '../../core/shift/review.ts';
import { costOf, judgeByMethod, type WastedMove, wastedMoves } from '../../core/shift/review.ts';
import { counted } from '../../core/text.ts';
import { mapInPieces } from '../../core/work.ts';
import { type LessonOffer, offerOf } from '../course/lesson.ts';
import { BACK, type Exit, refused } from '../ui/answers.ts';
import { ask } from '../ui/ask.ts';
import { GO_BACK, lessonItems, whatNext } from '../ui/menus.ts';
import { isInWords, say, showCards } from '../ui/talk.ts';
import type { Card } from '../ui/views.ts';
import { cardsOf, type ShiftBoard, shiftBoard, shiftDiagram } from './board.ts';
import { shiftCourse } from './course.ts';
import { SHIFT_LESSON_WORDS } from './lesson-words.ts';
import type { ShiftPorts } from './presenter.ts';
import { describeMove } from './words.ts';

/** A long round can lose hundreds of moves, and its first few slips teach the most. */
const MOST_SHOWN = 3;
const LONGEST_LIST = 40;

type Judged = WastedMove & MoveByMethod;

const DEEDS: Readonly<Record<MoveByMethod['deed'], string>> = {
  repeats: 'it brought a position back',
  'closes a gap': 'it closed a gap',
  'follows the method': 'it is the move that the lessons teach',
  'does as well': 'it did as well as the move that the lessons teach',
  'opens a gap': 'it took a star off the ring',
  'is slower': 'it gained nothing',
};

/** The list of moves has marks, which a listener would not hear. */
function summaryOf(round: ShiftRound, judged: readonly Judged[], hasList: boolean): string[] {
  const slips = judged.filter(({ rule }) => rule).length;
  const sound = judged.length > slips ? `, and ${counted(judged.length - slips, 'sound move')} had a shorter way` : '';
  const cost = judged.reduce((sum, move) => sum + costOf(move), 0);
  const inList = judged.filter(({ number }) => number <= LONGEST_LIST);
  const marks = new Map(inList.map((move) => [move.number, `+${costOf(move)}${move.rule ? '?' : ''}`]));
  const list = round.steps.slice(0, LONGEST_LIST).map((move, index) => move + (marks.get(index + 1) ?? ''));
  const slipKey = inList.some(({ rule }) => rule) ? ', and ? marks a slip' : '';
  const key = hasList && inList.length > 0 ? ` Here +${costOf(inList[0])} is what a move cost${slipKey}:` : '';
  const isRepeat = round.ending?.winner === 'second' && !round.ending.gaveUp;
  return [
    `Review: you made ${slips > 0 ? counted(slips, 'slip') : 'no slip'}${sound}. That cost ${counted(cost, 'move')} against par ${parOf(round)}.${key}`,
    ...(hasList ? [list.join(' ') + (round.steps.length > LONGEST_LIST ? ' ...' : '')] : []),
    ...(isRepeat ? [`Move ${round.steps.length} brought a position back, which lost.`] : []),
    '',
  ];
}

function describeJudged(judged: Judged, hadShorterWay: boolean): string[] {
  const { number, move, deed, rule, gapIn } = judged;
  const made = `Move ${number}: ${move} (${describeMove(move)}) cost ${counted(costOf(judged), 'move')}`;
  if (!rule && !hadShorterWay) return [`${made}, but was sound: any shorter way would have repeated a position.`];
  if (!rule) return [`${made}, but was sound: ${DEEDS[deed]}. Only looking further ahead finds the shorter way.`];
  const fault = DEEDS[deed] + (gapIn ? `, although a gap could be closed in ${counted(gapIn, 'move')}` : '');
  return [`${made}, and was a slip: ${fault}. The lesson "${SHIFT_LESSON_WORDS[rule].title}" helps here.`];
}

/** The board before the move, and then a shortest way from there, step by step. */
function cardsOfMove(round: ShiftRound, judged: Judged): Card<ShiftBoard>[] {
  const before = roundAt(round, judged.number - 1);
  const shortest = wayToWin(before) ?? [];
  const after = roundAt(round, judged.number);
  const asPlayed = 1 + ((after.ending ? undefined : wayToWin(after))?.length ?? Infinity);
  const way = shortest.length < asPlayed ? shortest : [];
  const board = {
    ...shiftDiagram(round, before.steps.length, `Review: before move ${judged.number}`),
    slid: undefined,
  };
  const coming = way.length > 0 ? [`A shortest way from just before move ${judged.number}: ${way.join(' ')}`] : [];
  const texts = way.map(
    (move, index) =>
      `${move} slides ${describeMove(move)}${index === way.length - 1 ? ', and the ring is whole' : ''}.`,
  );
  return [
    { board, lines: [...describeJudged(judged, way.length > 0), ...coming] },
    ...cardsOf(before, way, 'The shorter way', texts),
  ];
}

/** Gives the offer of the lesson whose rule was broken first, if there is one. */
export async function reviewShift(ports: ShiftPorts, round: ShiftRound): Promise<LessonOffer | undefined> {
  const wasted = await ports.front.work('Reviewing', wastedMoves(round));
  if (wasted.length === 0) return say(ports, 'Review: every move was on a shortest way.');

  const judge = (one: WastedMove): Judged => ({
    ...one,
    ...judgeByMethod(round.states.slice(0, one.number), one.move),
  });
  const judged = await ports.front.work('Reviewing', mapInPieces(wasted, judge));
  const slips = judged.filter(({ rule }) => rule);
  const shown = [...new Set([...slips, ...judged])].slice(0, MOST_SHOWN);
  const [first, ...later] = judged.filter((move) => shown.includes(move)).flatMap((move) => cardsOfMove(round, move));
  showCards(ports, [{ ...first, lines: [...summaryOf(round, judged, !isInWords(ports)), ...first.lines] }, ...later]);
  return offerOf(ports, shiftCourse(ports), slips.at(0)?.rule);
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
