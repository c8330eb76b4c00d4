/** Piece puzzles: what one says beyond an ordinary game, and the way from flags or the menu to one, and on to the next. */

import type { RulesName } from '../../../core/names.ts';
import { current, isOwnTurn } from '../../../core/play/round.ts';
import { bestStep, isSlowerWin, judge } from '../../../core/quarto/analysis/judge.ts';
import { bestLine, defenceAgainst } from '../../../core/quarto/analysis/proof.ts';
import { DAILY_WIN_IN, DEFAULT_WIN_IN, LONGEST_PUZZLE } from '../../../core/quarto/limits.ts';
import { StepFacts } from '../../../core/quarto/method/facts.ts';
import { isOver, type Step } from '../../../core/quarto/rules/board.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/rules/game.ts';
import { formatOutcome, type Outcome, opposite } from '../../../core/quarto/rules/outcome.ts';
import { RULES, type Rules, STANDARD } from '../../../core/quarto/rules/pieces.ts';
import { isPick } from '../../../core/quarto/rules/state.ts';
import { puzzleEntry } from '../../../core/quarto/teaching/mistakes.ts';
import { lengthOfPuzzle, newPuzzleRound, PUZZLE_CODEC, puzzleOfDay } from '../../../core/quarto/teaching/puzzle.ts';
import { counted } from '../../../core/text.ts';
import { finish } from '../../../core/work.ts';
import { ALL_HELP, type Start } from '../../round/mode.ts';
import { playRecorded, type Recorded, resumeDaily } from '../../round/recorded.ts';
import { DAILY, endless, playSeries, type Series } from '../../round/series.ts';
import { playSprints, type SprintGame } from '../../round/sprint.ts';
import type { Ports } from '../../ui/ports.ts';
import { answer, choice, type Exit, mapAnswer } from '../../ui/questions.ts';
import { announce, narrate, offerCommand, openPage, say, showCards, today, unavailable } from '../../ui/talk.ts';
import { describeSlowerWin, describeWrongTry } from '../help/verdicts.ts';
import { cardsOfLine, formatLine } from '../help/why.ts';
import { levelPlayer, QUARTO_PRESENTER, type QuartoMode, type QuartoPorts } from '../round/presenter.ts';
import { SaveFile, saveCommand } from '../round/save-file.ts';
import { marksOf, type QuartoBoard, roundBoard } from '../view/board.ts';
import { describeResult, rulesFlag, winningShapes } from '../view/words.ts';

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

/** `--recover` takes an interrupted game before a puzzle, which is then found in the first question's list. */
function wayBackTo(ports: Ports, { purpose }: QuartoRound): string[] {
  if (purpose.daily === today(ports)) return ['daily'];
  return ports.copies.hasInterrupted('quarto') ? ['quarto'] : ['quarto', '--recover'];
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
    isTimed: true,
    codec: PUZZLE_CODEC,
    commands: {
      save: saveCommand(new SaveFile(ports)),
      level: unavailable(ports, 'In a puzzle, the computer always defends as long as it can.'),
      solve: { summary: 'give up, and see the solution', label: 'Show the solution', run: () => ({ kind: 'reveal' }) },
    },
    waysOut,
    board: (round) => puzzleBoard(round, sprint ? [sprint.place] : []),
    listener: (event, round) => (event.kind === 'played' ? noteSlowerWins(ports, round, event.from) : undefined),
    wrongTry: (round, step, isPartial) => refute(ports, round, step, isPartial),
    wayBack: () => wayBackTo(ports, start.round),
    entryOf: puzzleEntry,
    announceEnd: (round) => announceEnd(ports, round),
    afterwards: async () => (sprint ? answer(choices[0].value) : ports.dialogue.afterTask(series)),
  };
  return playRecorded(ports, mode, start);
}

export interface PuzzleFlags {
  readonly winIn?: number;
  readonly rules?: RulesName;
  readonly daily?: boolean;
  readonly seed?: string;
}

function introduce(ports: Ports, rules: Rules, winIn: number, seed: string): void {
  narrate(
    ports,
    `Piece puzzle: you can win by placing ${counted(winIn, 'piece')}, whatever the computer does. To win, complete ${winningShapes(rules.name)} of four pieces that share a property. After you place a piece, you pick one for the computer. A wrong move can be tried again. Type help for the rules, or nudge for advice.`,
  );
  // A seed that a shell could misread was typed by the player, who has it already.
  if (!/^\w[\w-]*$/.test(seed)) return;
  offerCommand(ports, 'Replay', ['quarto', 'puzzle', '--win-in', String(winIn), '--seed', seed, ...rulesFlag(rules)]);
}

function dealt(ports: Ports, rules: Rules, winIn: number, seed: string): Start<Quarto> {
  introduce(ports, rules, winIn, seed);
  return { round: newPuzzleRound(rules, winIn, seed) };
}

function dealtForDay(ports: Ports, rules: Rules, day: string, resumes: boolean): Start<Quarto> {
  const resumed = resumes && rules === STANDARD ? resumeDaily(ports, PUZZLE_CODEC, day) : undefined;
  if (resumed) return resumed;
  introduce(ports, rules, DAILY_WIN_IN, day);
  return { round: puzzleOfDay(rules, day) };
}

/** The first puzzle, and then each that is asked for by its length. */
export function playPuzzlesFrom(ports: QuartoPorts, first: Start<Quarto>, typedSeed?: string): Promise<Exit> {
  const { rules } = current(first.round);
  return playSeries<number | undefined>(ports, undefined, typedSeed, async (wanted, seed) => {
    if (wanted) openPage(ports, 'Piece puzzle');
    const start = wanted ? dealt(ports, rules, wanted, seed) : first;
    const winIn = lengthOfPuzzle(start.round) ?? DEFAULT_WIN_IN;
    const harder = winIn < LONGEST_PUZZLE ? `A win in ${winIn + 1}` : undefined;
    const series = endless('puzzle', choice('Next puzzle', 'next', 'again', 'new'), harder);
    const { next } = await solvePuzzle(ports, start, series);
    return mapAnswer(next, (value) => (value === 'harder' ? winIn + 1 : winIn));
  });
}

export function playPuzzles(ports: QuartoPorts, flags: PuzzleFlags): Promise<Exit> {
  const rules = RULES[flags.rules ?? 'standard'];
  openPage(ports, 'Piece puzzle');
  if (flags.daily) return playPuzzlesFrom(ports, dealtForDay(ports, rules, today(ports), ports.policy.resumesDaily));
  const first = dealt(ports, rules, flags.winIn ?? DEFAULT_WIN_IN, flags.seed ?? ports.freshSeed());
  return playPuzzlesFrom(ports, first, flags.seed);
}

export function playDailyPuzzle(ports: QuartoPorts, day: string): Promise<Recorded<Quarto, 'next' | 'new'>> {
  return solvePuzzle(ports, dealtForDay(ports, STANDARD, day, true), DAILY);
}

export function sprintPuzzles(ports: QuartoPorts, flags: PuzzleFlags): Promise<Exit> {
  const { winIn = DEFAULT_WIN_IN, rules = 'standard', seed } = flags;
  const sprintGame: SprintGame<Quarto> = {
    game: 'quarto',
    size: winIn,
    flags: ['--win-in', String(winIn), ...rulesFlag(RULES[rules])],
    deal: (boardSeed) => newPuzzleRound(RULES[rules], winIn, boardSeed),
    play: (start, series) => solvePuzzle(ports, start, series),
  };
  return playSprints(ports, sprintGame, seed);
}

export async function choosePuzzle(ports: QuartoPorts, seed: string | undefined): Promise<Exit> {
  const wanted = await ports.dialogue.whichPuzzle();
  if (wanted.kind !== 'answer') return wanted;
  if (wanted.value === 'sprint') return sprintPuzzles(ports, { seed });
  return playPuzzles(ports, wanted.value === 'daily' ? { daily: true } : { winIn: wanted.value, seed });
}
