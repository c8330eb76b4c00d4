/** The tasks of the course: boards on which a lesson's rule is right and the obvious move is wrong. */

import { acceptingOnly, type Game, replayed } from '../../play/round.ts';
import { pickOne, type Random, seededRandom, shuffled } from '../../random.ts';
import { unwrap } from '../../result.ts';
import { newShiftRound, type Shift, type ShiftRound } from '../game.ts';
import { type Grid, oppositeMove, SHIFT_MOVES, type ShiftMove, shifted } from '../grid.ts';
import { SHIFT_LESSONS, type ShiftLesson } from './lessons.ts';
import { closingWays } from './nudge.ts';
import {
  after,
  CENTRE,
  eachOf,
  gapAndStar,
  gapCount,
  gapsOf,
  INSIDE,
  type Place,
  placeOf,
  RING,
  straysOf,
  type Way,
} from './ring.ts';
import { isFresh, shortestPlans } from './rules.ts';

const distance = (one: Place, other: Place): number => Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);

/** What a beginner tries: the moves that push a stray star nearest to a gap. */
function obviousMoves(grid: Grid): ShiftMove[] {
  const gaps = eachOf(gapsOf(grid)).map(placeOf);
  const pushes = eachOf(straysOf(grid)).flatMap((star) => {
    const moves = SHIFT_MOVES.filter((move) => shifted(star, move) !== star);
    return moves.flatMap((move) => gaps.map((gap) => ({ move, left: distance(placeOf(shifted(star, move)), gap) })));
  });
  const least = Math.min(...pushes.map(({ left }) => left));
  return pushes.filter(({ left }) => left === least).map(({ move }) => move);
}

export interface ShiftTask {
  readonly round: ShiftRound;
  readonly answer: Way;
  readonly obvious: ShiftMove;
  /** The gap, then the stray star. */
  readonly cells: readonly Place[];
  /** Every right way from the round's first grid, the answer's first. */
  readonly ways: readonly Way[];
}

const MOST_GAPS = { close: 4, carry: 3, open: 2, across: 2, centre: 1, fresh: 2 } as const;
const LONGEST_ANSWER = { close: 1, carry: 5, open: 3, across: 5, centre: 7, fresh: 5 } as const;

function gridFor(lesson: ShiftLesson, random: Random): Grid {
  const count = 1 + Math.floor(random() * MOST_GAPS[lesson]);
  const parts = [RING, lesson === 'centre' ? CENTRE : INSIDE];
  const changed = parts.flatMap((cells) => shuffled(eachOf(cells), random).slice(0, count));
  return changed.reduce((grid, cell) => grid ^ cell, RING);
}

/** The game that allows only these ways, and is won when a gap has been closed. */
function following(game: Game<Shift>, start: Grid, ways: readonly Way[]): Game<Shift> {
  const isRight = (grid: Grid, move: ShiftMove): boolean =>
    ways.some((way) => way.some((step, index) => step === move && after(start, way.slice(0, index)) === grid));
  return {
    ...acceptingOnly(game, isRight),
    ending(grids) {
      const closed = grids.findIndex((grid) => gapCount(grid) < gapCount(start));
      return closed < 0 ? undefined : { winner: 'first', after: closed };
    },
  };
}

/** The task on this grid after the moves that are `played`, if the lesson makes the difference there. */
function taskOn(lesson: ShiftLesson, start: Grid, played: Way): ShiftTask | undefined {
  const grid = after(start, played);
  const states = played.length > 0 ? [start, grid] : [start];
  const learnt = SHIFT_LESSONS.slice(0, SHIFT_LESSONS.indexOf(lesson) + 1);
  const answer = shortestPlans(states, learnt).at(0)?.moves;
  if (!answer || answer.length > LONGEST_ANSWER[lesson]) return undefined;
  const withoutLesson = shortestPlans(states, learnt.slice(0, -1));
  if (withoutLesson.some(({ moves }) => moves.length === answer.length)) return undefined;

  // On 12 of the 16 boards with a centre star, a borrowed star would save a move, so that task allows none.
  const rights = [...closingWays(states, answer.length, lesson !== 'centre')];
  if (rights[0].length < answer.length) return undefined;
  const tempting = lesson === 'fresh' ? played.map(oppositeMove) : obviousMoves(grid);
  const wrong = tempting.filter((move) => rights.every(([first]) => first !== move));
  // Sending a gap across mostly starts with one of the obvious moves, so there it is enough that another fails.
  if (wrong.length < (lesson === 'across' ? 1 : tempting.length)) return undefined;

  const ways = [answer, ...rights].map((way) => [...played, ...way]);
  const plain = newShiftRound(start);
  const round = unwrap(replayed({ ...plain, game: following(plain.game, start, ways) }, played));
  return { round, answer, obvious: wrong[0], cells: gapAndStar(grid, answer), ways };
}

export function dealShiftTask(lesson: ShiftLesson, seed: string): ShiftTask {
  const random = seededRandom(`${lesson} ${seed}`);
  for (;;) {
    const start = gridFor(lesson, random);
    const keepsStars = (move: ShiftMove): boolean => gapCount(after(start, [move])) === gapCount(start);
    const detours = SHIFT_MOVES.filter((move) => keepsStars(move) && isFresh([start], [move]));
    const task = taskOn(lesson, start, lesson === 'fresh' ? [pickOne(detours, random)] : []);
    if (task) return task;
  }
}

/** The right moves that are left in a round of this task. */
export function taskAnswerFrom({ ways }: ShiftTask, { steps }: ShiftRound): Way {
  const followed = ways.find((way) => steps.every((step, index) => step === way[index]));
  return followed?.slice(steps.length) ?? [];
}
