/** A position with a forced win. Steps that let it go are explained and taken back. */

import { current } from '../../core/play/round.ts';
import { bestStep, isSlowerWin, judge } from '../../core/quarto/coach/judge.ts';
import { DAILY_WIN_IN, LONGEST_PUZZLE, newPuzzleRound } from '../../core/quarto/coach/puzzle.ts';
import type { Quarto, QuartoRound } from '../../core/quarto/game.ts';
import { formatOutcome } from '../../core/quarto/outcome.ts';
import { RULES, type RulesName, SQUARES } from '../../core/quarto/rules.ts';
import { sentence } from '../../core/text.ts';
import { drive, type Presenter, type Tellers } from '../driver.ts';
import { chooseNext, nextSeed } from '../next-step.ts';
import { freshSeed, type Session, today } from '../session.ts';
import { titled } from '../terminal/text-layout.ts';
import { describeSlowerWin, describeWrongTry } from './coach-words.ts';
import { piecePresenter } from './presenter.ts';
import { SaveFile } from './save-file.ts';
import { rulesFlag } from './words.ts';

export interface PuzzleFlags {
  readonly winIn?: number;
  readonly rules?: RulesName;
  readonly daily?: boolean;
  readonly seed?: string;
}

function goalOf(round: QuartoRound): string {
  if (round.ending) return 'Puzzle: solved';
  const state = current(round);
  return `Puzzle: ${state.piece ? '' : 'pick, then '}${formatOutcome(bestStep(state).outcome)}`;
}

function puzzlePresenter(session: Session): Presenter<Quarto> {
  const { screen } = session;
  const fixedLevel = 'In a puzzle, the computer always defends as long as it can.';
  const presenter = piecePresenter(session, new SaveFile(session), goalOf, fixedLevel);
  const tell: Partial<Tellers<Quarto>> = {
    played(event, round) {
      const verdict = judge(round.states[event.from], round.steps[event.from]);
      if (isSlowerWin(verdict)) screen.say(describeSlowerWin(verdict));
      return presenter.tell.played?.(event, round);
    },
    rejected: ({ step, reason, isWrongTry }, round) =>
      screen.say(...(isWrongTry ? describeWrongTry(judge(current(round), step)) : [sentence(reason)])),
  };
  return { ...presenter, tell: { ...presenter.tell, ...tell } };
}

export async function playPuzzle(session: Session, flags: PuzzleFlags): Promise<void> {
  const rules = RULES[flags.rules ?? 'standard'];
  const winIn = flags.daily ? DAILY_WIN_IN : (flags.winIn ?? 2);
  const seed = flags.daily ? today(session) : (flags.seed ?? freshSeed());
  session.screen.begin();
  session.screen.say(
    session.screen.isLive
      ? `Force a win in ${winIn} of your placements. Wrong moves can be tried again.`
      : `Piece puzzle: force a win in ${winIn} of your placements, by completing a line${rules === SQUARES ? ' or a 2x2 block' : ''} of four pieces that share a property. After you place, you pick the computer's piece. Wrong moves can be tried again. Type help for the rules, or hint.`,
  );
  // A seed that a shell could misread was typed by the player, who has it already.
  if (/^\w[\w-]*$/.test(seed))
    session.screen.offer('Replay', `quarto puzzle --win-in ${winIn} --seed ${seed}${rulesFlag(rules)}`);
  const round = await drive(session, puzzlePresenter(session), newPuzzleRound(rules, winIn, seed));
  if (!round.ending) return;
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
    // In this order, the digit that picks an item is also its length.
    ...[2, 3, 4].map((winIn) => ({ label: `Win in ${winIn}`, names: [`win in ${winIn}`], value: { winIn, seed } })),
  ]);
  if (flags) await playPuzzle(session, flags);
}
