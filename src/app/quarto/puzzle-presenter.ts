/** What a puzzle says beyond an ordinary game: its goal, why a try is wrong, and its solution. */

import { current, isOwnTurn } from '../../core/play/round.ts';
import { isOver, type Step } from '../../core/quarto/board.ts';
import { bestLine, defenceAgainst } from '../../core/quarto/coach/forcing.ts';
import { bestStep, isSlowerWin, judge } from '../../core/quarto/coach/judge.ts';
import type { Quarto, QuartoRound } from '../../core/quarto/game.ts';
import { formatOutcome, type Outcome, opposite } from '../../core/quarto/outcome.ts';
import { counted } from '../../core/text.ts';
import { finish } from '../../core/work.ts';
import type { Source } from '../dialogue/dialogue.ts';
import type { Ports } from '../ports.ts';
import type { Presenter, Tellers } from '../round/presenter.ts';
import { announce, say, unavailable } from '../talk.ts';
import { clockOn } from '../timing.ts';
import { type QuartoBoard, roundBoard } from './board.ts';
import { describeSlowerWin, describeWrongTry } from './coach-words.ts';
import { guided } from './guide.ts';
import { type QuartoPorts, quartoPresenter } from './presenter.ts';
import { SaveFile } from './save-file.ts';
import { exhibitsOfLine, formatLine } from './why.ts';
import { describeRejection } from './words.ts';

function describeTask(round: QuartoRound, goal: Outcome): string {
  if (goal.value === 'draw') return 'Find a move that does not lose.';
  if (round.purpose.exercise) return 'Find a move that is sure to win.';
  if (current(round).piece && goal.placements === 1) return 'Place your piece so that it wins.';
  const pieces = counted(goal.placements, current(round).piece ? 'piece' : 'more piece');
  return `You can win by placing ${pieces}, whatever the computer does.`;
}

function puzzleBoard(round: QuartoRound): QuartoBoard {
  const title = round.purpose.daily ? 'Daily piece puzzle' : 'Piece puzzle';
  if (round.ending && !round.ending.gaveUp) return roundBoard(round, 'Puzzle: solved', title, 'solved');
  const state = current(round);
  const { outcome } = bestStep(state);
  const own = isOwnTurn(round, state) ? outcome : opposite(outcome);
  const win = state.piece ? formatOutcome(own) : `pick, then ${formatOutcome(own)}`;
  const goal = own.value === 'draw' ? 'hold the draw' : win;
  return {
    ...roundBoard(round, `Puzzle: ${goal}`, title, goal),
    task: round.ending ? undefined : describeTask(round, own),
  };
}

function refute(ports: Ports, round: QuartoRound, wrongTry: Step): void {
  const verdict = judge(current(round), wrongTry);
  const defence = defenceAgainst(verdict);
  say(ports, describeWrongTry(verdict, defence));
  ports.dialogue.notice({ kind: 'try refuted', defence: formatLine(defence) });
}

function showSolution(ports: QuartoPorts, round: QuartoRound): void {
  const line = finish(bestLine(current(round)));
  ports.front.show({ kind: 'exhibits', exhibits: exhibitsOfLine(round, line, 'Best play') });
  announce(ports, `You gave up. The moves were: ${formatLine(line)}.`);
}

export function puzzlePresenter(ports: QuartoPorts, source: Source): Presenter<Quarto> {
  const place = source.kind === 'sprint' ? [source.place] : [];
  const boardOf = (round: QuartoRound): QuartoBoard => {
    const board = puzzleBoard(round);
    return guided(ports, { ...board, facts: [...place, ...board.facts], clock: clockOn(ports, round) });
  };
  const base = quartoPresenter(ports, new SaveFile(ports), boardOf);
  const tell: Tellers<Quarto> = {
    played(event, round) {
      for (let index = event.from; index < round.steps.length; index++) {
        const verdict = judge(round.states[index], round.steps[index]);
        if (isSlowerWin(verdict)) say(ports, describeSlowerWin(verdict));
      }
      return base.tell.played?.(event, round);
    },
    rejected({ reason, isPartial, wrongTry }, round) {
      if (!wrongTry) return say(ports, describeRejection(reason, isPartial));
      if (isPartial) say(ports, 'The placement stands.');
      refute(ports, round, wrongTry);
    },
    ended(event, round) {
      if (round.ending?.gaveUp === 'resign' || isOver(current(round))) return base.tell.ended?.(event, round);
      ports.front.show({ kind: 'board-again', board: boardOf(round) });
      if (round.ending?.gaveUp) showSolution(ports, round);
      else announce(ports, 'Solved: that is one of the best moves here.');
    },
  };
  return {
    ...base,
    commands: {
      ...base.commands,
      level: unavailable(ports, 'In a puzzle, the computer always defends as long as it can.'),
      solve: { summary: 'give up, and see the solution', label: 'Show the solution', run: () => ({ kind: 'reveal' }) },
    },
    tell: { ...base.tell, ...tell },
  };
}
