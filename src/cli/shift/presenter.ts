/** The shift puzzle's part in a round. */

import { extended } from '../../core/play/round.ts';
import { overPar, type Shift, type ShiftRound, wayToWin } from '../../core/shift/game.ts';
import type { ShiftMove } from '../../core/shift/grid.ts';
import { MOVE_FORMS, readMoves } from '../../core/shift/typing.ts';
import { yesOrNo } from '../../core/typing/question.ts';
import type { Presenter } from '../driver.ts';
import type { Session } from '../session.ts';
import type { Exhibit } from '../terminal/screen.ts';
import { SHIFT_STEERING, shiftScene } from './draw.ts';
import { describeHint, describeResult, describeSolution, HELP, NO_WAY_LEFT } from './words.ts';

/** The boards that these moves lead through. */
export function exhibitsOf(round: ShiftRound, way: readonly ShiftMove[], ...lines: string[]): Exhibit[] {
  const whole = extended(round, way).round;
  return way.map((_, index) => ({ scene: shiftScene(whole, round.steps.length + index + 1), lines }));
}

export function shiftPresenter({ screen, dialogue }: Session): Presenter<Shift> {
  const show = (round: ShiftRound): void => screen.show(shiftScene(round, round.steps.length));
  const showWay = (round: ShiftRound): void => {
    const way = wayToWin(round);
    screen.walk(exhibitsOf(round, way ?? []));
    screen.announce(way ? `You gave up. A shortest way from your position: ${way.join(' ')}` : NO_WAY_LEFT);
    if (!way) screen.say(describeSolution(round));
  };
  return {
    help: () => HELP,
    show,
    question: () => ({
      prompt: 'Enter a letter for your move: ',
      expected: MOVE_FORMS,
      read: readMoves,
      steering: SHIFT_STEERING,
    }),
    listSteps: ({ steps }) => [`Moves so far: ${steps.join(' ')}`],
    commands: {
      hint: { summary: 'the next move of a shortest way', run: () => ({ kind: 'consult', topic: 'hint' }) },
      restart: {
        summary: 'start this board again',
        async run(round) {
          const isSure = await dialogue.choose('Restart this board?', yesOrNo('Yes, start again', 'No, play on'));
          return isSure ? { kind: 'restart' } : show(round);
        },
      },
      solve: { summary: 'give up, and see a shortest way', run: () => ({ kind: 'resign' }) },
    },
    tell: {
      played({ from }, round) {
        for (let count = from + 1; count <= round.steps.length; count++) screen.show(shiftScene(round, count));
      },
      consulted: (_, round) => screen.say(describeHint(wayToWin(round))),
      ended(_, round) {
        if (round.ending?.resigned) return showWay(round);
        screen.announce(describeResult(round));
        // Live play shows the solution only when asked, so that a daily is not spoilt.
        if (!screen.isLive && (round.ending?.winner !== 'first' || overPar(round) > 0))
          screen.say(describeSolution(round));
      },
    },
  };
}
