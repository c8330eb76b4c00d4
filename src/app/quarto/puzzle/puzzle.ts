/** One piece puzzle, and what it says beyond an ordinary game. */

import { current, isOwnTurn } from '../../../core/play/round.ts';
import { bestStep, isSlowerWin, judge } from '../../../core/quarto/analysis/judge.ts';
import { bestLine, defenceAgainst } from '../../../core/quarto/analysis/proof.ts';
import { StepFacts } from '../../../core/quarto/method/facts.ts';
import { isOver, type Step } from '../../../core/quarto/rules/board.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/rules/game.ts';
import { formatOutcome, type Outcome, opposite } from '../../../core/quarto/rules/outcome.ts';
import { isPick } from '../../../core/quarto/rules/state.ts';
import { puzzleEntry } from '../../../core/quarto/teaching/mistakes.ts';
import { PUZZLE_CODEC } from '../../../core/quarto/teaching/puzzle.ts';
import { counted } from '../../../core/text.ts';
import { finish } from '../../../core/work.ts';
import type { Start } from '../../round/mode.ts';
import { ALL_HELP } from '../../round/presenter.ts';
import { playRecorded, type Recorded } from '../../round/recorded.ts';
import { askToGoOn, type Series } from '../../round/series.ts';
import { answer } from '../../ui/answers.ts';
import type { Ports } from '../../ui/ports.ts';
import { withOwnGuide } from '../../ui/preferences.ts';
import { announce, narrate, say, showCards, unavailable } from '../../ui/talk.ts';
import { describeSlowerWin, describeWrongTry } from '../help/verdicts.ts';
import { cardsOfLine, formatLine } from '../help/why.ts';
import { levelPlayer, QUARTO_PRESENTER, type QuartoMode, type QuartoPorts } from '../round/presenter.ts';
import { SaveFile, saveCommand } from '../round/save-file.ts';
import { marksOf, type QuartoBoard, roundBoard } from '../view/board.ts';
import { describeResult } from '../view/words.ts';

function describeTask(round: QuartoRound, goal: Outcome): string {
  if (goal.value === 'draw') return 'Find a move that does not lose.';
  if (round.purpose.exercise) return 'Find a move that is sure to win.';
  if (current(round).piece && goal.placements === 1) return 'Place your piece so that it wins.';
  const pieces = counted(goal.placements, current(round).piece ? 'piece' : 'more piece');
  return `You can win by placing ${pieces}, whatever the computer does.`;
}

function puzzleBoard(round: QuartoRound, place: readonly string[]): QuartoBoard {
  const title = round.purpose.daily ? 'Daily piece puzzle' : 'Piece puzzle';
  if (round.ending && !round.ending.gaveUp) return roundBoard(round, 'Puzzle: solved', title, ...place, 'solved');
  const state = current(round);
  const { outcome } = bestStep(state);
  const own = isOwnTurn(round, state) ? outcome : opposite(outcome);
  const win = state.piece ? formatOutcome(own) : `pick, then ${formatOutcome(own)}`;
  const goal = own.value === 'draw' ? 'hold the draw' : win;
  const task = round.ending ? undefined : describeTask(round, own);
  return { ...roundBoard(round, `Puzzle: ${goal}`, title, ...place, goal), task };
}

function refute(ports: QuartoPorts, round: QuartoRound, wrongTry: Step, isPartial: boolean): void {
  const verdict = judge(current(round), wrongTry);
  const defence = defenceAgainst(verdict);
  const { completes } = new StepFacts(current(round), wrongTry);
  const reply = isPick(wrongTry) && completes.length === 0 ? defence.slice(1, 3) : [];
  ports.front.show({ kind: 'board-update', update: marksOf(completes.slice(0, 1), [], [wrongTry, ...reply]) });
  say(ports, ...(isPartial ? ['The placement stands.'] : []), describeWrongTry(verdict, defence));
  narrate(ports, `The defence: ${formatLine(defence)}. Try again.`);
}

function noteSlowerWins(ports: Ports, { states, steps }: QuartoRound, from: number): void {
  const verdicts = steps.slice(from).map((step, index) => judge(states[from + index], step));
  say(ports, ...verdicts.filter(isSlowerWin).map(describeSlowerWin));
}

function announceEnd(ports: QuartoPorts, round: QuartoRound): void {
  const gaveUp = round.ending?.gaveUp;
  if (gaveUp === 'reveal') {
    const line = finish(bestLine(current(round)));
    showCards(ports, cardsOfLine(round, line, 'Best play'));
    announce(ports, `You gave up. The moves were: ${formatLine(line)}.`);
  } else if (gaveUp || isOver(current(round))) announce(ports, describeResult(round));
  else announce(ports, 'Solved: that is one of the best moves here.');
}

export function solvePuzzle<Next>(
  ports: QuartoPorts,
  start: Start<Quarto>,
  series: Series<Next>,
): Promise<Recorded<Quarto, Next>> {
  const { sprint, waysOut, choices } = series;
  const mode: QuartoMode<Next> = {
    presenter: QUARTO_PRESENTER,
    help: ALL_HELP,
    rival: levelPlayer(ports),
    hasClock: true,
    codec: PUZZLE_CODEC,
    commands: {
      // The file holds a game from this position, whose result is not the puzzle's.
      save: saveCommand(new SaveFile(ports), (round) => ({ ...round, id: undefined })),
      level: unavailable(ports, 'In a puzzle, the computer always defends as long as it can.'),
      solve: { summary: 'give up, and see the solution', label: 'Show the solution', run: () => ({ kind: 'reveal' }) },
    },
    waysOut,
    board: (round) => puzzleBoard(round, sprint ? [sprint.place] : []),
    listener: (event, round) => (event.kind === 'played' ? noteSlowerWins(ports, round, event.from) : undefined),
    wrongTry: (round, step, isPartial) => refute(ports, round, step, isPartial),
    wayBack: () => ['quarto', '--recover'],
    entryOf: puzzleEntry,
    announceEnd: (round) => announceEnd(ports, round),
    afterwards: async () => (sprint ? answer(choices[0].value) : askToGoOn(ports, series)),
  };
  // The guide would make every solve one with help, so it is on only where the player asks for it.
  return playRecorded({ ...ports, preferences: withOwnGuide(ports.preferences, false) }, mode, start);
}
