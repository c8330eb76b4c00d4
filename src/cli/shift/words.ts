/** What the shift puzzle says. */
import type { ShiftGame, ShiftResult } from '../../core/shift/game.ts';
import { type ShiftMove, slideOf } from '../../core/shift/grid.ts';
import { counted } from '../../core/text.ts';
import { describeCommands } from '../move-prompt.ts';

export const GOAL = [
  'Shift puzzle: slide rows and columns until the stars form the outer ring. A letter pulls its line one step toward it, wrapping round. Repeating a position loses, even by a move that changes nothing. Type help, hint or undo any time.',
];

export const COMMANDS = {
  hint: { summary: 'the next move of a shortest way' },
  undo: { summary: 'take a move back' },
  restart: { summary: 'start this board again' },
  solve: { summary: 'give up, and see a shortest way' },
  board: { summary: 'draw the board again' },
  help: { summary: 'these rules' },
  quit: { summary: 'leave the puzzle' },
};

export function helpText(): string[] {
  return [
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
    ...describeCommands(COMMANDS),
  ];
}

export function describeMove(move: ShiftMove): string {
  const { line, direction } = slideOf(move);
  return `${line} ${move.toLowerCase()} ${direction}`;
}

export function statusLine({ steps }: ShiftGame, par: number): string {
  const last = steps.at(-1);
  return `Par ${par}. Moves: ${steps.length}.${last ? ` Last: ${last} (${describeMove(last)}).` : ''}`;
}

export function describeResult(result: ShiftResult, { steps, helped }: ShiftGame, par: number): string {
  if (result.kind === 'unchanged') return `You lose: the move ${steps.at(-1)} changed nothing.`;
  if (result.kind === 'repeated') {
    const earlier = result.after === 0 ? 'the starting position' : `the position after move ${result.after}`;
    return `You lose: ${earlier} came back.`;
  }
  const score = steps.length === par ? `matching par ${par}` : `${steps.length - par} over par ${par}`;
  return `You win in ${counted(steps.length, 'move')}, ${score}${helped ? ', with help' : ''}!`;
}
