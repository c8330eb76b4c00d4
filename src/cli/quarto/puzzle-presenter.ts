/** What a puzzle says beyond an ordinary game: its goal, the defence against a wrong try, and its solution. */

import { current, isPersonAt } from '../../core/play/round.ts';
import { isOver } from '../../core/quarto/board.ts';
import { bestLine, defenceAgainst } from '../../core/quarto/coach/forcing.ts';
import { bestStep, isSlowerWin, judge, type Verdict } from '../../core/quarto/coach/judge.ts';
import type { Quarto, QuartoRound } from '../../core/quarto/game.ts';
import { formatOutcome, opposite } from '../../core/quarto/outcome.ts';
import { finish } from '../../core/work.ts';
import type { Presenter, RoundCommand, Tellers } from '../driver.ts';
import type { Session } from '../session.ts';
import type { Screen } from '../terminal/screen.ts';
import { describeSlowerWin, describeWrongTry } from './coach-words.ts';
import { piecePresenter } from './presenter.ts';
import { SaveFile } from './save-file.ts';
import { exhibitsOfLine, formatLine } from './why.ts';
import { describeRejection } from './words.ts';

function goalOf(round: QuartoRound): string {
  if (round.ending && !round.ending.resigned) return 'Puzzle: solved';
  const state = current(round);
  const { outcome } = bestStep(state);
  const own = isPersonAt(round, state) ? outcome : opposite(outcome);
  if (own.value === 'draw') return 'Puzzle: hold the draw';
  return `Puzzle: ${state.piece ? '' : 'pick, then '}${formatOutcome(own)}`;
}

/** A transcript gets the defence in words, so that its last board stays the one to play on. */
function refute(screen: Screen, round: QuartoRound, verdict: Verdict): void {
  const defence = defenceAgainst(verdict);
  const [what, why] = describeWrongTry(verdict, defence);
  screen.say(what, why, `The defence: ${formatLine(defence)}.`);
  if (!screen.isLive) return;
  screen.walk(
    exhibitsOfLine(round, defence, 'The defence').map(({ scene, lines }) => ({ scene, lines: [what, ...lines] })),
  );
}

function showSolution(screen: Screen, round: QuartoRound): void {
  const line = finish(bestLine(current(round)));
  screen.walk(exhibitsOfLine(round, line, 'Best play'));
  screen.announce(`You gave up. The line: ${formatLine(line)}.`);
}

export function puzzlePresenter(session: Session): Presenter<Quarto> {
  const { screen } = session;
  const fixedLevel = 'In a puzzle, the computer always defends as long as it can.';
  const presenter = piecePresenter(session, new SaveFile(session), goalOf, fixedLevel);
  const tell: Partial<Tellers<Quarto>> = {
    played(event, round) {
      const verdicts = round.steps
        .slice(event.from)
        .map((step, index) => judge(round.states[event.from + index], step));
      screen.say(...verdicts.filter(isSlowerWin).map(describeSlowerWin));
      return presenter.tell.played?.(event, round);
    },
    rejected({ reason, isPartial, wrongTry }, round) {
      if (!wrongTry) return screen.say(describeRejection(reason, isPartial));
      if (isPartial) screen.say('The placement stands.');
      refute(screen, round, judge(current(round), wrongTry));
    },
    ended(event, round) {
      if (round.ending?.resigned) return showSolution(screen, round);
      return isOver(current(round))
        ? presenter.tell.ended(event, round)
        : screen.announce('Solved: that move keeps the outcome.');
    },
  };
  const solve: RoundCommand<Quarto> = { summary: 'give up, and see the line', run: () => ({ kind: 'resign' }) };
  return { ...presenter, commands: { ...presenter.commands, solve }, tell: { ...presenter.tell, ...tell } };
}
