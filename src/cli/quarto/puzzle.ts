/** A position with a forced win. Steps that let it go are explained and taken back. */

import { current, isPersonAt } from '../../core/play/round.ts';
import type { Purpose } from '../../core/progress/entry.ts';
import { puzzleEntry } from '../../core/progress/finished.ts';
import { isOver } from '../../core/quarto/board.ts';
import { bestLine, defenceAgainst } from '../../core/quarto/coach/forcing.ts';
import { bestStep, isSlowerWin, judge, type Verdict } from '../../core/quarto/coach/judge.ts';
import { newPuzzleRound } from '../../core/quarto/coach/puzzle.ts';
import { loadBook } from '../../core/quarto/engine/shelf.ts';
import type { Quarto, QuartoRound } from '../../core/quarto/game.ts';
import { DAILY_WIN_IN, LONGEST_PUZZLE } from '../../core/quarto/limits.ts';
import { formatOutcome, opposite } from '../../core/quarto/outcome.ts';
import { RULES, type Rules, type RulesName, SQUARES, STANDARD } from '../../core/quarto/rules.ts';
import { sentence } from '../../core/text.ts';
import { finish } from '../../core/work.ts';
import { drive, type Presenter, type RoundCommand, type Tellers } from '../driver.ts';
import { chooseNext, goesOn, nextSeed } from '../next-step.ts';
import { noticingDaily, recording } from '../progress/recording.ts';
import { freshSeed, type Session, today } from '../session.ts';
import type { Screen } from '../terminal/screen.ts';
import { titled } from '../terminal/text-layout.ts';
import { describeSlowerWin, describeWrongTry } from './coach-words.ts';
import { piecePresenter } from './presenter.ts';
import { SaveFile } from './save-file.ts';
import { exhibitsOfLine, formatLine } from './why.ts';
import { describeRejection, rulesFlag } from './words.ts';

export interface PuzzleFlags {
  readonly winIn?: number;
  readonly rules?: RulesName;
  readonly daily?: boolean;
  readonly seed?: string;
}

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
  screen.say(what, why, `The defence: ${formatLine(verdict.state, defence)}.`);
  if (!screen.isLive) return;
  screen.walk(
    exhibitsOfLine(round, defence, 'The defence').map(({ scene, lines }) => ({ scene, lines: [what, ...lines] })),
  );
}

function showSolution(screen: Screen, round: QuartoRound): void {
  const line = finish(bestLine(current(round)));
  screen.walk(exhibitsOfLine(round, line, 'Best play'));
  screen.announce(`You gave up. The line: ${formatLine(current(round), line)}.`);
}

function puzzlePresenter(session: Session): Presenter<Quarto> {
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

/** Plays it and records it. Gives whether it has ended. `winIn` is null for an exercise. */
export async function solvePuzzle(
  session: Session,
  start: QuartoRound,
  winIn: number | null,
  purpose: Purpose,
): Promise<boolean> {
  const { rules } = current(start);
  if (winIn === null) await loadBook(rules);
  const round = await drive(session, puzzlePresenter(session), start, [
    noticingDaily(session, 'quarto', rules === STANDARD ? purpose.daily : undefined),
    recording(session, (ended, now) => puzzleEntry(ended, now, winIn, purpose)),
  ]);
  return round.ending !== undefined;
}

function dealAndSolve(session: Session, rules: Rules, winIn: number, seed: string, purpose: Purpose): Promise<boolean> {
  const { screen } = session;
  const goal = `force a win in ${winIn} of your placements`;
  screen.say(
    screen.isLive
      ? `${sentence(goal)} Wrong moves can be tried again.`
      : `Piece puzzle: ${goal}, by completing a line${rules === SQUARES ? ' or a 2x2 block' : ''} of four pieces that share a property. After you place, you pick the computer's piece. Wrong moves can be tried again. Type help for the rules, or hint.`,
  );
  // A seed that a shell could misread was typed by the player, who has it already.
  if (/^\w[\w-]*$/.test(seed))
    screen.offer('Replay', `quarto puzzle --win-in ${winIn} --seed ${seed}${rulesFlag(rules)}`);
  return solvePuzzle(session, newPuzzleRound(rules, winIn, seed), winIn, purpose);
}

export async function playDailyPuzzle(session: Session, day: string): Promise<void> {
  if (await dealAndSolve(session, STANDARD, DAILY_WIN_IN, day, { daily: day })) await goesOn(session);
}

export async function playPuzzle(session: Session, flags: PuzzleFlags): Promise<void> {
  const rules = RULES[flags.rules ?? 'standard'];
  const daily = flags.daily ? today(session) : undefined;
  const winIn = daily ? DAILY_WIN_IN : (flags.winIn ?? 2);
  session.screen.begin();
  if (!(await dealAndSolve(session, rules, winIn, daily ?? flags.seed ?? freshSeed(), { daily }))) return;
  const next = await chooseNext(session, [
    { label: 'Next puzzle', names: ['next', 'again'], value: winIn },
    ...(winIn < LONGEST_PUZZLE ? [{ label: `A win in ${winIn + 1}`, names: ['harder'], value: winIn + 1 }] : []),
  ]);
  if (next) await playPuzzle(session, { winIn: next, rules: rules.name, seed: nextSeed(flags.seed) });
}

export async function choosePuzzle(session: Session, seed: string | undefined): Promise<void> {
  session.screen.begin(titled('Piece puzzle', 'Find the moves that force a win.'));
  const flags = await session.dialogue.choose<PuzzleFlags>('Which puzzle?', [
    { label: "Today's win in 3", names: ['daily'], value: { daily: true } },
    // In this order, the digit that picks an item is also its length, as far as that can be.
    ...[2, 3, 4, 5, 1].map((winIn) => ({
      label: `Win in ${winIn}`,
      names: [`win in ${winIn}`],
      value: { winIn, seed },
    })),
  ]);
  if (flags) await playPuzzle(session, flags);
}
