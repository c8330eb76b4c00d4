/** One piece puzzle, and what it says beyond an ordinary game. */

import { current, isOwnTurn } from '../../../core/play/round.ts';
import { bestStep, isSlowerWin, judge } from '../../../core/quarto/analysis/judge.ts';
import { bestLine, defenceAgainst } from '../../../core/quarto/analysis/proof.ts';
import { StepFacts } from '../../../core/quarto/method/facts.ts';
import type { ForcingSearch } from '../../../core/quarto/method/left-to-try.ts';
import type { Layout } from '../../../core/quarto/rules/board.ts';
import { isOver, type Step } from '../../../core/quarto/rules/board.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/rules/game.ts';
import { formatLayout } from '../../../core/quarto/rules/notation.ts';
import { formatOutcome, type Outcome, opposite } from '../../../core/quarto/rules/outcome.ts';
import { isPick } from '../../../core/quarto/rules/state.ts';
import { puzzleEntry } from '../../../core/quarto/teaching/mistakes.ts';
import { PUZZLE_CODEC, PUZZLE_GAME, puzzleRound } from '../../../core/quarto/teaching/puzzle.ts';
import { counted } from '../../../core/text.ts';
import { finish } from '../../../core/work.ts';
import type { Start } from '../../recording/facts.ts';
import { playRecorded, type Recorded } from '../../recording/recorded.ts';
import { askToGoOn, type Series } from '../../recording/series.ts';
import type { Command } from '../../round/actions.ts';
import { leaveCommand } from '../../round/actions.ts';
import { playRound } from '../../round/loop.ts';
import type { Mode } from '../../round/mode.ts';
import { ALL_HELP } from '../../round/presenter.ts';
import type { Exit } from '../../ui/answers.ts';
import { answer, BACK } from '../../ui/answers.ts';
import { untilRead } from '../../ui/ask.ts';
import type { Ports } from '../../ui/ports.ts';
import { withOwnGuide } from '../../ui/preferences.ts';
import { announce, narrate, openPage, say, showCards, unavailable } from '../../ui/talk.ts';
import { describeSlowerWin, describeWrongTry } from '../help/verdicts.ts';
import { cardsOfLine, formatLine, showFailure, showWhy } from '../help/why.ts';
import { levelPlayer, type QuartoMode, type QuartoPorts, withTrying } from '../round/presenter.ts';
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
  const search: ForcingSearch | undefined =
    own.value === 'win' ? { forcer: 'you', inARow: own.placements - 1 } : undefined;
  return { ...roundBoard(round, `Puzzle: ${goal}`, title, ...place, goal), task, search };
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

const SOLVE: Command<Quarto> = {
  summary: 'give up, and see the solution',
  label: 'Show the solution',
  run: () => ({ kind: 'reveal' }),
};

/** After a wrong try, `why` is about that try, and keeps the solution to itself. */
function puzzleMode(
  ports: QuartoPorts,
): Pick<Mode<Quarto, QuartoBoard, never>, 'presenter' | 'rival' | 'listener' | 'wrongTry'> {
  const presenter = withTrying();
  const wrongTries = new Map<string, Step>();
  const show: typeof showWhy = async (shownPorts, round, board) => {
    const wrongTry = wrongTries.get(formatLayout(current(round)));
    return wrongTry ? showFailure(shownPorts, round, board, wrongTry) : showWhy(shownPorts, round, board);
  };
  const why = { summary: 'show how your wrong try fails, or else best play', show };
  return {
    presenter: { ...presenter, topics: { ...presenter.topics, why } },
    rival: levelPlayer(ports),
    listener: (event, round) => (event.kind === 'played' ? noteSlowerWins(ports, round, event.from) : undefined),
    wrongTry(round, step, isPartial) {
      wrongTries.set(formatLayout(current(round)), step);
      refute(ports, round, step, isPartial);
    },
  };
}

/** A position from a review, which has shown too much of it for a result. As a lesson does, it lends the guide. */
export async function findTheWin(ports: QuartoPorts, start: Layout): Promise<Exit> {
  const shared = puzzleMode(ports);
  const board = (round: QuartoRound): QuartoBoard => {
    const { task, ...rest } = puzzleBoard(round, []);
    return { ...rest, task: task && `${task} Type try to find out how.` };
  };
  const first = puzzleRound(start, 'review', PUZZLE_GAME);
  const mode: Mode<Quarto, QuartoBoard, never> = {
    ...shared,
    help: ['nudge', 'hint', 'why', 'undo'],
    task: { ...shared.presenter, usesTry: true },
    commands: { solve: SOLVE, resign: unavailable(ports, 'Nothing is at stake here. Type solve or leave.') },
    waysOut: { leave: leaveCommand(BACK, 'go back to where you came from', 'Leave this puzzle') },
    intro: [board(first).task ?? ''],
    board,
    question: () => ({ commands: ['try', 'nudge', 'leave', 'help'] }),
  };
  openPage(ports, 'Piece puzzle');
  const { round, stop } = await playRound(ports, mode, first);
  if (stop.kind !== 'ended') return stop as Exit;
  announceEnd(ports, round);
  return untilRead(ports);
}

export function solvePuzzle<Next>(
  ports: QuartoPorts,
  start: Start<Quarto>,
  series: Series<Next>,
): Promise<Recorded<Quarto, Next>> {
  const { sprint, waysOut, choices } = series;
  const mode: QuartoMode<Next> = {
    ...puzzleMode(ports),
    help: ALL_HELP,
    hasClock: true,
    codec: PUZZLE_CODEC,
    commands: {
      // The file holds a game from this position, whose result is not the puzzle's.
      save: saveCommand(new SaveFile(ports), (round) => ({ ...round, id: undefined })),
      level: unavailable(ports, 'In a puzzle, the computer always defends as long as it can.'),
      solve: SOLVE,
    },
    waysOut,
    board: (round) => puzzleBoard(round, sprint ? [sprint.place] : []),
    wayBack: () => ['quarto', '--recover'],
    entryOf: puzzleEntry,
    announceEnd: (round) => announceEnd(ports, round),
    afterwards: async () => (sprint ? answer(choices[0].value) : askToGoOn(ports, series)),
  };
  // The guide would make every solve one with help, so it is on only where the player asks for it.
  return playRecorded({ ...ports, preferences: withOwnGuide(ports.preferences, false) }, mode, start);
}
