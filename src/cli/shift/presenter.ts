/** The shift puzzle's part in a round. */

import { extended } from '../../core/play/round.ts';
import { overPar, type Shift, type ShiftRound, wayToWin } from '../../core/shift/game.ts';
import { MOVE_FORMS, readMoves } from '../../core/shift/typing.ts';
import type { Presenter } from '../driver.ts';
import type { Session } from '../session.ts';
import { yesOrNo } from '../terminal/dialogue.ts';
import { drawGrid } from './draw.ts';
import { describeHint, describeResult, describeSolution, HELP, NO_WAY_LEFT, statusLine } from './words.ts';

export function shiftPresenter({ screen, dialogue }: Session): Presenter<Shift> {
  const showAt = (round: ShiftRound, count: number): void => {
    screen.say('', statusLine(round, count));
    screen.draw(drawGrid(round.states[count], round.steps[count - 1], screen.look));
  };
  const show = (round: ShiftRound): void => showAt(round, round.steps.length);
  const showFrom = (round: ShiftRound, from: number): void => {
    for (let count = from + 1; count <= round.steps.length; count++) showAt(round, count);
  };
  const showWay = (round: ShiftRound): void => {
    const way = wayToWin(round);
    showFrom(extended(round, way ?? []).round, round.steps.length);
    screen.announce(way ? `You gave up. A shortest way from your position: ${way.join(' ')}` : NO_WAY_LEFT);
    if (!way) screen.say(describeSolution(round));
  };
  return {
    help: () => HELP,
    show,
    question: () => ({ prompt: 'Enter a letter for your move: ', expected: MOVE_FORMS, read: readMoves }),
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
      played: ({ from }, round) => showFrom(round, from),
      consulted: (_, round) => screen.say(describeHint(wayToWin(round))),
      ended(_, round) {
        if (round.ending?.resigned) return showWay(round);
        screen.announce(describeResult(round));
        if (round.ending?.winner !== 'first' || overPar(round) > 0) screen.say(describeSolution(round));
      },
    },
  };
}
