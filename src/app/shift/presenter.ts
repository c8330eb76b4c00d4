/** The shift puzzle's part in a round. */

import { extended } from '../../core/play/round.ts';
import { overPar, type Shift, type ShiftRound, wayToWin } from '../../core/shift/game.ts';
import { isShiftMove, oppositeMove, SHIFT_MOVES, type ShiftMove } from '../../core/shift/grid.ts';
import { shiftNudge } from '../../core/shift/method/nudge.ts';
import { MOVE_FORMS, readMoves } from '../../core/shift/typing.ts';
import type { Ports } from '../ports.ts';
import { ifSure } from '../round/commands.ts';
import { consulting, NUDGE, nudgeCounter, nudgeLine } from '../round/nudges.ts';
import type { Presenter, Reaction, StepQuestion } from '../round/presenter.ts';
import { switchCommand } from '../settings.ts';
import { announce, say, unavailable } from '../talk.ts';
import type { Exhibit } from '../views.ts';
import { type ShiftBoard, shiftBoard, shiftExhibit } from './board.ts';
import { describeShiftNudge } from './method-words.ts';
import { describeHint, describeResult, describeSolution, HELP, NO_WAY_LEFT } from './words.ts';

export type ShiftPorts = Ports<ShiftBoard>;

/** What one kind of round adds to its boards. */
export type Dressing = (board: ShiftBoard, round: ShiftRound) => ShiftBoard;

const QUICK_LETTERS = Object.fromEntries(SHIFT_MOVES.map((move) => [move, move]));

/** The boards that these moves lead through. */
export function exhibitsOf(
  round: ShiftRound,
  way: readonly ShiftMove[],
  title: string,
  linesAt: (index: number) => string[],
): Exhibit<ShiftBoard>[] {
  const whole = extended(round, way).round;
  return way.map((_, index) => ({
    board: shiftExhibit(whole, round.steps.length + index + 1, `${title}, ${index + 1} of ${way.length}`),
    lines: linesAt(index),
  }));
}

function cautionAgainst(round: ShiftRound, line: string): string | undefined {
  const moves = readMoves(line);
  if (!moves.ok || extended(round, moves.value.steps).round.ending?.winner !== 'second') return undefined;
  return `That would repeat a position, which loses, so the board stays as it is. Use undo to go back, or type ${line} if you mean it.`;
}

function questionOf({ habits }: Ports, round: ShiftRound): StepQuestion<Shift> {
  return {
    prompt: 'Enter a letter for your move: ',
    expected: MOVE_FORMS,
    words: [],
    playedAtOnce: habits.switches.quick ? round.steps.join('') : undefined,
    read: readMoves,
    shortcuts: {
      commands: ['nudge', 'undo', 'help'],
      escapeDoes: 'menu',
      atOnce: habits.switches.quick ? QUICK_LETTERS : {},
      pointsAt: (line) => (isShiftMove(line) ? line : undefined),
      caution: (line) => cautionAgainst(round, line),
    },
  };
}

function showWay(ports: ShiftPorts, round: ShiftRound): void {
  const way = wayToWin(round);
  if (!way) {
    announce(ports, NO_WAY_LEFT);
    say(ports, describeSolution(round));
    return;
  }
  ports.front.show({ kind: 'exhibits', exhibits: exhibitsOf(round, way, 'A shortest way', () => []) });
  announce(ports, `You gave up. A shortest way from your position: ${way.join(' ')}`);
}

function tellEnding(ports: ShiftPorts, round: ShiftRound): void {
  announce(ports, describeResult(round));
  if (round.ending?.winner === 'first' && overPar(round) === 0) return;
  ports.dialogue.notice({ kind: 'shift ended over par', solution: describeSolution(round) });
}

export function shiftPresenter(ports: ShiftPorts, dressed: Dressing): Presenter<Shift> {
  const showBoard = (round: ShiftRound, more: Partial<ShiftBoard>): void =>
    ports.front.show({ kind: 'board', board: dressed({ ...shiftBoard(round), ...more }, round), news: [] });
  const show = (round: ShiftRound): void => showBoard(round, {});
  const restart = async (round: ShiftRound): Promise<Reaction<Shift>> => {
    const reaction = await ifSure(ports, 'restart');
    if (!reaction) show(round);
    return reaction;
  };
  const stageAt = nudgeCounter<Shift>();
  const nudge = (round: ShiftRound): void => {
    const found = shiftNudge(round.states);
    const stage = stageAt(round);
    if (found && stage > 0)
      ports.front.show({ kind: 'board-again', board: dressed({ ...shiftBoard(round), marked: found.cells }, round) });
    say(ports, found ? nudgeLine(describeShiftNudge(found), stage) : `Nudge: ${describeHint(undefined)}`);
  };
  return {
    help: () => HELP,
    show,
    question: (round) => questionOf(ports, round),
    listSteps: ({ steps }) => [`Moves so far: ${steps.join(' ')}`],
    commands: {
      nudge: NUDGE,
      hint: consulting('hint', 'give the next move of a shortest way'),
      restart: { summary: 'start this board again', label: 'Restart this board', run: restart },
      solve: { summary: 'give up, and see a shortest way', run: () => ({ kind: 'reveal' }) },
      quick: switchCommand(ports, 'quick'),
      guide: unavailable(ports, 'The guide is for the piece game. Here, type nudge.'),
      why: unavailable(ports, 'That word is for the piece game. Here, type nudge or hint.'),
    },
    tell: {
      played({ from }, round) {
        for (let count = from + 1; count <= round.steps.length; count++) {
          showBoard(round, { ...shiftBoard(round, count), slid: round.steps[count - 1] });
        }
      },
      jumped({ by }, round) {
        const redone = by === 'redo' ? round.steps.at(-1) : undefined;
        showBoard(round, { slid: by === 'undo' ? oppositeMove(round.undone[0]) : redone });
      },
      consulted: ({ topic }, round) => (topic === 'nudge' ? nudge(round) : say(ports, describeHint(wayToWin(round)))),
      ended(_, round) {
        // The clock has stopped.
        ports.front.show({ kind: 'board-again', board: dressed(shiftBoard(round), round) });
        if (round.ending?.gaveUp === 'reveal') showWay(ports, round);
        else tellEnding(ports, round);
      },
    },
  };
}
