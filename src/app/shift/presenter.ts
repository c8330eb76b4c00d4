/** The shift puzzle's part in every round. */

import { current, extended, type Seat } from '../../core/play/round.ts';
import { type Shift, type ShiftRound, wayToWin } from '../../core/shift/game.ts';
import { isShiftMove, oppositeMove, SHIFT_MOVES, type ShiftMove } from '../../core/shift/grid.ts';
import { shiftNudge } from '../../core/shift/method/nudge.ts';
import { MOVE_FORMS, readMoves } from '../../core/shift/notation.ts';
import type { Command } from '../round/actions.ts';
import { switchCommand } from '../round/help-commands.ts';
import { ifSure } from '../round/menus.ts';
import type { Change, Presenter } from '../round/presenter.ts';
import type { Ports } from '../ui/ports.ts';
import { isInWords, say, showBoard, unavailable } from '../ui/talk.ts';
import { type ShiftBoard, shiftBoard } from './board.ts';
import { describeShiftNudge } from './lesson-words.ts';
import { COLUMNS, describeShiftLine, ROWS, spellGrid } from './spoken.ts';
import { describeMove, describeShiftHint, shiftHelp } from './words.ts';

export type ShiftPorts = Ports<ShiftBoard>;

const QUICK_LETTERS = Object.fromEntries(SHIFT_MOVES.map((move) => [move, move]));

function winnerAfter(round: ShiftRound, line: string): Seat | null | undefined {
  const moves = readMoves(line);
  return moves.ok ? extended(round, moves.value.steps).round.ending?.winner : undefined;
}

function cautionAgainst(round: ShiftRound, line: string): string | undefined {
  if (winnerAfter(round, line) !== 'second') return undefined;
  return `That would repeat a position, which loses, so the board stays as it is. Use undo to go back, or type ${line} if you mean it.`;
}

/** A hand may take back the slides that it has just made along one line, but not the moves before them. */
function takesBack({ steps, undone, helped }: ShiftRound, line: string): number {
  const moves = line.split(' ');
  const last = steps.at(-1);
  const isOnAnotherLine = undone.length > 0 && undone[0] !== last;
  if (!last || moves.length > steps.length || (isOnAnotherLine && !helped)) return 0;
  const isStraightBack = moves.every((move, index) => move === oppositeMove(last) && steps.at(-1 - index) === last);
  return isStraightBack ? moves.length : 0;
}

/** The line that slides into place after a change. */
function slideAfter(round: ShiftRound, change: Change | undefined): ShiftMove | undefined {
  if (change?.kind === 'played') return round.steps.at(-1);
  if (change?.kind !== 'jumped') return undefined;
  if (change.by === 'undo') return oppositeMove(round.undone[0]);
  return change.by === 'redo' ? round.steps.at(-1) : undefined;
}

/** What a sighted player sees in the line above the board. */
function newsOf({ steps }: ShiftRound, change: Change | undefined): string[] {
  if (change?.kind === 'played') return [`Move ${steps.length} slides ${describeMove(steps[steps.length - 1])}.`];
  return change?.kind === 'jumped'
    ? [steps.length > 0 ? `You are after move ${steps.length}.` : 'You are at the start.']
    : [];
}

export const SHIFT_PRESENTER: Presenter<Shift, ShiftBoard> = {
  rules: ({ preferences }) => shiftHelp(preferences.switches),
  questions(ports, boardOf) {
    const line = (name: string, summary: string, options: readonly string[]): Command<Shift> => ({
      summary,
      options,
      run: (round, letter) => say(ports, describeShiftLine(boardOf(round), `${name} ${letter}`) as string),
    });
    return {
      row: line('row', 'say one row, from the left', ROWS),
      column: line('column', 'say one column, from the top', COLUMNS),
    };
  },
  listSteps: ({ steps }) => [`Moves so far: ${steps.join(' ')}`],
  question: ({ preferences: { switches } }, round) => ({
    prompt: 'Enter a letter for your move: ',
    expected: MOVE_FORMS,
    words: [],
    read: readMoves,
    commands: ['nudge', 'undo', 'help'],
    atOnce: switches.quick ? QUICK_LETTERS : {},
    pointedBy: (line) => (isShiftMove(line) ? line : undefined),
    wins: (line) => winnerAfter(round, line) === 'first',
    caution: (line) => cautionAgainst(round, line),
    takesBack: (line) => takesBack(round, line),
  }),
  commands: (ports) => ({
    restart: {
      summary: 'start this board again',
      label: 'Restart this board',
      run: async () => (await ifSure(ports, 'restart')) ?? { kind: 'show again' },
    },
    solve: { summary: 'give up, and see a shortest way', run: () => ({ kind: 'reveal' }) },
    quick: switchCommand(ports, 'quick'),
    guide: unavailable(ports, 'The guide is for the piece game. Here, type nudge.'),
    why: unavailable(ports, 'That word is for the piece game. Here, type nudge or hint.'),
  }),
  show(ports, round, board, change) {
    const first = change?.kind === 'played' ? change.from + 1 : round.steps.length;
    for (let count = first; count < round.steps.length; count++) {
      showBoard(ports, { ...shiftBoard(round, count), slid: round.steps[count - 1] });
    }
    showBoard(ports, { ...board, slid: slideAfter(round, change) }, ...(isInWords(ports) ? newsOf(round, change) : []));
  },
  hintSummary: 'give the next move of a shortest way',
  hint: (round) => ({ text: describeShiftHint(wayToWin(round)) }),
  describe: (round) => spellGrid(current(round)),
  nudge(round) {
    const found = shiftNudge(round.states);
    if (!found) return [{ text: describeShiftHint(undefined) }];
    const [what, ...later] = describeShiftNudge(found);
    return [{ text: what }, ...later.map((text) => ({ text, marks: { marked: found.cells } }))];
  },
};
