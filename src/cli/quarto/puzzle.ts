/** From flags or the menu to a puzzle, and on to the next. */

import type { RulesName } from '../../core/names.ts';
import { current } from '../../core/play/round.ts';
import type { Purpose } from '../../core/progress/entry.ts';
import { puzzleEntry } from '../../core/progress/finished.ts';
import { newPuzzleRound } from '../../core/quarto/coach/puzzle.ts';
import type { QuartoRound } from '../../core/quarto/game.ts';
import { DAILY_WIN_IN, LONGEST_PUZZLE } from '../../core/quarto/limits.ts';
import { RULES, type Rules, SQUARES, STANDARD } from '../../core/quarto/rules.ts';
import { sentence } from '../../core/text.ts';
import { drive } from '../driver.ts';
import { chooseNext, goesOn, nextSeed } from '../next-step.ts';
import { noticingDaily, recording } from '../progress/recording.ts';
import { freshSeed, type Session, today } from '../session.ts';
import { titled } from '../terminal/text-layout.ts';
import { puzzlePresenter } from './puzzle-presenter.ts';
import { rulesFlag } from './words.ts';

export interface PuzzleFlags {
  readonly winIn?: number;
  readonly rules?: RulesName;
  readonly daily?: boolean;
  readonly seed?: string;
}

/** Plays it and records it. Gives whether it has ended. `winIn` is null for an exercise. */
export async function solvePuzzle(
  session: Session,
  start: QuartoRound,
  winIn: number | null,
  purpose: Purpose,
): Promise<boolean> {
  const { rules } = current(start);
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

/** Gives whether the player wants to go on. */
export async function playDailyPuzzle(session: Session, day: string): Promise<boolean> {
  return (await dealAndSolve(session, STANDARD, DAILY_WIN_IN, day, { daily: day })) && goesOn(session);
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
