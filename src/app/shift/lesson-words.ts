/** What the shift puzzle's lessons and nudges say. */

import { current } from '../../core/play/round.ts';
import type { FirstLesson } from '../../core/progress/course.ts';
import { type Grid, type ShiftMove, shifted, slideOf } from '../../core/shift/grid.ts';
import type { ShiftLesson } from '../../core/shift/method/lessons.ts';
import type { ShiftNudge } from '../../core/shift/method/nudge.ts';
import { after, CENTRE, gainOf, isSideSlide, type Place, straysOf, type Way } from '../../core/shift/method/ring.ts';
import type { ShiftTask } from '../../core/shift/method/tasks.ts';
import { counted } from '../../core/text.ts';
import type { Worded } from '../course/lesson.ts';
import type { FirstLessonWords, MethodWords } from '../course/tasks.ts';
import { describeLine, describeMove } from './words.ts';

export const SHIFT_LESSON_WORDS: Record<ShiftLesson, MethodWords> = {
  close: {
    title: 'Close one gap at a time',
    teaching:
      'A gap is an empty cell of the ring (the 16 outer cells), and a stray star is one that is not on the ring. Find a line (a row or a column) with a gap at one end and a stray star next to the other end. Slide it away from the gap: the star steps onto the ring, and no star leaves it.',
    task: 'Close a gap with one move.',
  },
  carry: {
    title: 'Carry the gap along the ring',
    teaching:
      'The four sides of the ring are row a, row e, column v and column z, and sliding them takes no star off the ring. Pick a stray star next to the ring, and slide the sides to carry a gap to the far end of its line. Then close the gap as before.',
    task: 'Carry a gap and close it, in as few moves as you can.',
  },
  open: {
    title: 'Open a place, bring the star, put the line back',
    teaching:
      'Sometimes a line has a gap at one end, but its stray star stands in the very middle. Borrow a star from the ring: slide a crossing line so that a ring star lands between the stray star and the far end. Slide the two stars away from the gap, then slide the crossing line back.',
    task: 'Close a gap in three moves: the last one puts the first line back.',
  },
  across: {
    title: 'Send the gap across',
    teaching:
      'The last gap is often far from where you need it. Take it to the end of a line whose three inner cells are empty, and slide that line away from the gap. The gap jumps to the opposite side of the ring in one move, and you carry it on from there.',
    task: 'Close a gap in as few moves as you can, by sending it across.',
  },
  centre: {
    title: 'Get the last star out of the centre',
    teaching:
      'A star in the centre cell cannot reach the ring in one move. Carry the last gap to an end of row c or column x, and slide that line away from the gap. The star is now next to the ring, so send the gap across, carry it and close it as before.',
    task: 'Bring the centre star to the ring in as few moves as you can, with no star leaving the ring.',
  },
  fresh: {
    title: 'Go on, never back',
    teaching:
      'A position that comes back loses, so never take back your last move by sliding the other way, and never slide a line that is all stars or all empty. After a bad move, look at the board as if it were new. Carry the gap by another route, or close another gap.',
    task: 'One move has been made: close a gap in as few moves as you can, without taking that move back.',
  },
};

const LOOK_FOR: Readonly<Record<ShiftNudge['rule'], string>> = {
  close: 'Look for a row or column with a gap at one end and a star just inside the ring at the other.',
  carry: 'Pick a star just inside the ring, and slide the outer lines to carry a gap to the far end of its line.',
  open: 'Borrow a star from the ring to close the gap, then put its row or column back.',
  across: 'Send a gap to the opposite side, through a row or column whose three inner cells are empty.',
  centre: 'The star in the centre must first get next to the ring.',
  calculation: 'No lesson has a way that is so short, so this one needs calculation.',
};

const BACK_ENDS = { left: 'right', right: 'left', down: 'top', up: 'bottom' } as const;

const backEndOf = (move: ShiftMove): string => `the ${BACK_ENDS[slideOf(move).direction]} end of ${describeLine(move)}`;
const placeName = ([row, col]: Place): string => `row ${'abcde'[row]}, column ${'vwxyz'[col]}`;

/** What the first of the moves does. Only a rule's moves are sure to carry a gap to the next line that they slide. */
function effectOf(grid: Grid, [move, ...rest]: Way, isByRule: boolean): string {
  const gain = gainOf(grid, [move]);
  if (gain > 0) return 'a stray star steps onto the ring, and no star leaves it';
  if (gain < 0) return 'a star leaves the ring for now, which opens a place';
  if (isSideSlide(move)) {
    const pull = rest.find((later) => !isSideSlide(later));
    if (!pull || !isByRule) return 'a gap moves along the ring';
    return `a gap moves ${pull === rest[0] ? 'to' : 'toward'} ${backEndOf(pull)}`;
  }
  const strays = straysOf(shifted(grid, move));
  if (strays === straysOf(grid)) return 'a gap jumps to the opposite side';
  if (straysOf(grid) === CENTRE) return 'the stray star leaves the centre, and is next to the ring';
  return 'the stars in it move, and the ring keeps as many as it had';
}

function describeSlide(move: ShiftMove, effect: string): string {
  return `The move ${move} slides ${describeMove(move)}: ${effect}.`;
}

const OPEN_EFFECTS = [
  'a star is borrowed from the ring, which opens a place',
  'the borrowed star closes a gap, and a stray star takes its place',
  'the line is back, and has taken that stray star to the ring',
];

/** A sentence for each move of the answer. */
export function explainShiftTask(lesson: ShiftLesson, { round, answer }: ShiftTask): string[] {
  return answer.map((move, index) => {
    const grid = after(current(round), answer.slice(0, index));
    const effect = lesson === 'open' ? OPEN_EFFECTS[index] : effectOf(grid, answer.slice(index), true);
    const isDetour = lesson === 'fresh' && index === 0;
    return describeSlide(move, isDetour ? `the position is new, and ${effect}` : effect);
  });
}

export function describeGapAndStar([gap, star]: readonly Place[]): string {
  return `the gap in ${placeName(gap)}, and the star in ${placeName(star)}`;
}

/** What to look for, where, and the move. */
export function describeShiftNudge({ rule, grid, moves, cells }: ShiftNudge): [string, string, string] {
  return [
    `A gap (an empty cell of the ring) can be closed in ${counted(moves.length, 'move')}. ${LOOK_FOR[rule]}`,
    `Look at ${describeGapAndStar(cells)}.`,
    describeSlide(moves[0], effectOf(grid, moves, rule !== 'calculation')),
  ];
}

export const FIRST_SHIFT_LESSONS: Readonly<Record<FirstLesson<'shift'>, Worded<FirstLessonWords>>> = {
  slide: {
    title: 'Slide a row',
    task: 'All the stars belong on the ring, which is the outer edge of the board. One star is not there yet. A letter pulls its row one step toward itself. Type a capital C to pull the middle row to the right.',
    hint: 'The capital C stands at the right end of the middle row.',
    unseen: {
      task: 'All the stars belong on the ring, which is the 16 outer cells. One star is not there yet. The rows are a to e from the top. A small letter slides its row left, and a capital slides it right. Type a capital C to slide row c right.',
      hint: 'Type a capital C, and press Enter.',
    },
    done: 'Now every star is on the ring. The star that left on the right came back in on the left, as happens in every row and column.',
  },
  wrap: {
    title: 'Slide a column',
    task: 'Columns slide in the same way. The top row has a gap, which is an empty cell of the ring. Close it with one letter.',
    hint: 'Slide the second column down with w. Its bottom star then comes in at the top.',
    unseen: {
      task: 'The columns are v to z from the left. A small letter slides its column down, and a capital slides it up. Row a has a gap, which is an empty cell of the ring. Close it with one letter. To ask about a line, type column w or row a.',
    },
    done: 'The bottom star came in at the top, and the star above it moved down to take its place.',
  },
  repeat: {
    title: 'The rule about repeats',
    task: 'There is one more rule, and it is best to meet it here. Type b, and then a capital B to slide the row back.',
    hint: 'First type b, and then a capital B.',
    done: 'A position came back, and in a real puzzle that loses. So does a move that changes nothing. To take a move back safely, type undo.',
  },
  plan: {
    title: 'Solve a board at par',
    task: 'Par is the fewest moves that can solve a board. This one has par 2. Find both moves.',
    hint: 'Mend the middle row with c, and then the fourth column with y.',
    laterHint: 'Make the move that is left: either c for the middle row, or y for the fourth column.',
    done: 'Solved at par. You know all the rules now, and the next lessons teach a method that solves any board.',
  },
};
