import type { Switches } from '../../core/progress/entry.ts';
import { firstVisit, overPar, parOf, type ShiftRound } from '../../core/shift/game.ts';
import { type ShiftMove, slideOf } from '../../core/shift/grid.ts';
import { counted } from '../../core/text.ts';

export const SAMPLE_GRID = 'X.XXX/X...X/X...X/XX..X/XXXXX';

export const SHORT_GOAL =
  'Slide rows and columns until all the stars stand on the outer ring. Never bring back a position that you have had before.';

export const NO_WAY_LEFT = 'No way to the ring is left that repeats no position.';

const RULES =
  'Bring all 16 stars to the ring, which is the outer edge of the board. A move slides one row or column by one step, and what leaves one end comes in at the other.';

const DRAWN_HELP = [
  `${RULES} Here w slides the second column down:`,
  '',
  '  * . * * *       * * * * *',
  '  * . . . *       * . . . *',
  '  * . . . *   w   * . . . *',
  '  * * . . *  -->  * . . . *',
  '  * * * * *       * * * * *',
  '',
  'Each letter pulls its row or column toward itself, so capitals matter:',
  '  a-e row left   v-z column down',
  '  A-E row right  V-Z column up',
];

const LETTERS_IN_WORDS =
  'The rows are a to e from the top, and the columns are v to z from the left. A small letter slides its row left or its column down. A capital slides it right or up.';

export function shiftHelp({ words }: Switches): string[] {
  return [
    ...(words ? [RULES, LETTERS_IN_WORDS] : DRAWN_HELP),
    '',
    'You can type several moves at once, such as b W x. Par is the fewest moves that can solve the board. If a position comes back, you have lost. That includes a move that changes nothing.',
  ];
}

export function describeLine(move: ShiftMove): string {
  return `${slideOf(move).line} ${move.toLowerCase()}`;
}

export function describeMove(move: ShiftMove): string {
  return `${describeLine(move)} ${slideOf(move).direction}`;
}

/** The round as it stood after so many moves. */
export function statusLine(round: ShiftRound, count: number): string {
  const last = round.steps[count - 1];
  const status = `Par ${parOf(round)}. Moves: ${count}.`;
  return last ? `${status} Last: ${last} (${describeMove(last)}).` : status;
}

export function hintAt(move: ShiftMove): string {
  return `Hint: ${move} (${describeMove(move)}).`;
}

export function describeShiftHint(way: readonly ShiftMove[] | undefined): string {
  if (!way) return `${NO_WAY_LEFT} Try undo or restart.`;
  return `${hintAt(way[0])} The ring is ${counted(way.length, 'move')} away.`;
}

export function describeSolution({ settings }: ShiftRound): string {
  return `A shortest solution from the start: ${settings.solution.join(' ')}`;
}

function describeWin(round: ShiftRound): string {
  const score = overPar(round) === 0 ? 'matching' : `${overPar(round)} over`;
  const help = round.helped ? ', with help' : '';
  return `You win in ${counted(round.steps.length, 'move')}, ${score} par ${parOf(round)}${help}!`;
}

export function describeShiftResult(round: ShiftRound): string {
  if (round.ending?.winner === 'first') return describeWin(round);
  if (round.ending?.gaveUp) return 'You lose: you resigned.';
  const visit = firstVisit(round);
  if (visit === round.steps.length - 1) return `You lose: the move ${round.steps.at(-1)} changed nothing.`;
  return `You lose: ${visit === 0 ? 'the starting position' : `the position after move ${visit}`} came back.`;
}

export const SHIFT_INTRODUCTION = 'Shift puzzle: slide rows and columns until all the stars stand on the outer ring.';

/** For a transcript. Without a drawing, no letter stands beside its line. */
export function howToSlide({ words }: Switches): string {
  const letters = words ? LETTERS_IN_WORDS : 'A letter pulls its row or column one step toward that letter.';
  return `${letters} What leaves one end comes in at the other. If a position comes back, you have lost, even by a move that changes nothing. Type help, nudge or undo at any time.`;
}
