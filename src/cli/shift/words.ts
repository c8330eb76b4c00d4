/** What the shift puzzle says. */
import { firstVisit, overPar, type ShiftRound } from '../../core/shift/game.ts';
import { type ShiftMove, slideOf } from '../../core/shift/grid.ts';
import { counted } from '../../core/text.ts';

export const GOAL =
  'Shift puzzle: slide rows and columns until the stars form the outer ring. A letter pulls its line one step toward it, wrapping round. Repeating a position loses, even by a move that changes nothing. Type help, hint or undo any time.';

export const SHORT_GOAL = 'Slide rows and columns until the stars form the outer ring. A repeat loses.';

export const NO_WAY_LEFT = 'No way to the ring is left that repeats no position.';

export const HELP = [
  'Bring the 16 stars to the outer ring. What leaves one end of a line comes in at the other. Here w slides the second column down:',
  '',
  '  * . * * *       * * * * *',
  '  * . . . *       * . . . *',
  '  * . . . *   w   * . . . *',
  '  * * . . *  -->  * . . . *',
  '  * * * * *       * * * * *',
  '',
  '  a-e row left   v-z column down',
  '  A-E row right  V-Z column up',
  '',
  'Letter case matters. Several moves may share a line: b W x. Par is the fewest moves that solve the board. A position that comes back loses, and so does a move that changes nothing.',
];

export function describeMove(move: ShiftMove): string {
  const { line, direction } = slideOf(move);
  return `${line} ${move.toLowerCase()} ${direction}`;
}

/** The round as it stood after so many moves. */
export function statusLine({ steps, settings }: ShiftRound, count: number): string {
  const last = steps[count - 1];
  return `Par ${settings.solution.length}. Moves: ${count}.${last ? ` Last: ${last} (${describeMove(last)}).` : ''}`;
}

export function describeHint(way: readonly ShiftMove[] | undefined): string {
  if (!way) return `${NO_WAY_LEFT} Try undo or restart.`;
  return `Hint: ${way[0]} (${describeMove(way[0])}). The ring is ${counted(way.length, 'move')} away.`;
}

export function describeSolution({ settings }: ShiftRound): string {
  return `A shortest solution from the start: ${settings.solution.join(' ')}`;
}

export function describeResult(round: ShiftRound): string {
  const { steps, helped, ending, settings } = round;
  if (ending?.winner === 'first') {
    const score = `${overPar(round) === 0 ? 'matching' : `${overPar(round)} over`} par ${settings.solution.length}`;
    return `You win in ${counted(steps.length, 'move')}, ${score}${helped ? ', with help' : ''}!`;
  }
  const visit = firstVisit(round);
  if (visit === steps.length - 1) return `You lose: the move ${steps.at(-1)} changed nothing.`;
  return `You lose: ${visit === 0 ? 'the starting position' : `the position after move ${visit}`} came back.`;
}
