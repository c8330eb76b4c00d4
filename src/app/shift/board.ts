/** The shift puzzle's board as a view. */

import { extended } from '../../core/play/round.ts';
import { parOf, type ShiftRound } from '../../core/shift/game.ts';
import { FILLED_CELLS, type Grid, SHIFT_MOVES, type ShiftMove } from '../../core/shift/grid.ts';
import { gapCount, type Way } from '../../core/shift/method/ring.ts';
import { counted } from '../../core/text.ts';
import type { Captions, Card } from '../ui/views.ts';
import { describeMove, statusLine } from './words.ts';

export interface ShiftBoard extends Captions {
  readonly game: 'shift';
  readonly grid: Grid;
  /** The last move in force. */
  readonly last?: ShiftMove;
  /** The slide that has just led here, which may also be that of an undo. */
  readonly slid?: ShiftMove;
  /** Cells to look at, as row and column. */
  readonly marked?: readonly (readonly [number, number])[];
  readonly goal?: string;
  readonly progress: { readonly line: string; readonly share: number };
  /** Small blocks of text for beside the board. */
  readonly sidelines: readonly { readonly title: string; readonly line: string }[];
  /** What each letter would do. */
  readonly previews: Readonly<Record<string, string>>;
}

const GOAL = 'Bring every star to the outer ring.';
const LAST_MOVES_SHOWN = 12;
const PREVIEWS = Object.fromEntries(SHIFT_MOVES.map((move) => [move, `${move} slides ${describeMove(move)}.`]));

/** The round as it stood after so many moves. */
export function shiftBoard(round: ShiftRound, count: number = round.steps.length): ShiftBoard {
  const grid = round.states[count];
  const home = FILLED_CELLS - gapCount(grid);
  const moves = round.steps.slice(Math.max(0, count - LAST_MOVES_SHOWN), count);
  return {
    game: 'shift',
    heading: statusLine(round, count),
    title: round.purpose.daily ? 'Daily shift puzzle' : 'Shift puzzle',
    facts: [`par ${parOf(round)}`, counted(count, 'move')],
    grid,
    last: moves.at(-1),
    goal: GOAL,
    progress: { line: `${home} of ${FILLED_CELLS} stars are on the ring.`, share: home / FILLED_CELLS },
    sidelines: moves.length > 0 ? [{ title: 'Your last moves', line: moves.join(' ') }] : [],
    previews: PREVIEWS,
  };
}

/** As `shiftBoard`, for a board that is only looked at. */
export function shiftDiagram(round: ShiftRound, count: number, title: string): ShiftBoard {
  const slid = round.steps[count - 1];
  return { ...shiftBoard(round, count), title, slid, facts: [], goal: undefined, sidelines: [] };
}

/** The boards that these moves lead through, each with its text if there is one. */
export function cardsOf(round: ShiftRound, way: Way, title: string, texts: readonly string[] = []): Card<ShiftBoard>[] {
  const whole = extended(round, way).round;
  return way.map((move, index) => ({
    board: shiftDiagram(whole, round.steps.length + index + 1, `${title}, ${index + 1} of ${way.length}`),
    lines: [texts[index] ?? PREVIEWS[move]],
  }));
}
