/** The history's lines for games and puzzles that have ended. */

import { current } from '../../play/round.ts';
import type { PuzzleEntry, QuartoEntry, RivalEntry, Slip } from '../../progress/entry.ts';
import { finishedOf } from '../../progress/history.ts';
import type { Work } from '../../work.ts';
import { QUARTO_CODEC } from '../codec.ts';
import type { QuartoRound } from '../game.ts';
import { brokenRule } from '../method/broken.ts';
import { formatLayout } from '../notation.ts';
import { ownSeat, storedSeats } from '../seats.ts';
import { isMistake, type Verdict, verdictsOf } from './judge.ts';
import { lengthOfPuzzle } from './puzzle.ts';

/** The last mistake that a rule explains, because a person could have seen that one, or else the last of all. */
function slipAmong(mistakes: readonly Verdict[]): Slip {
  for (const { state, played } of mistakes.toReversed()) {
    const rule = brokenRule(state, played.step);
    if (rule) return { slip: formatLayout(state), rule };
  }
  const last = mistakes.at(-1);
  return last ? { slip: formatLayout(last.state) } : {};
}

/** With two players, the result and the mistakes are those of player 1. */
export function* quartoEntry(round: QuartoRound, now: string): Work<QuartoEntry | RivalEntry> {
  const { level, seats } = round.settings;
  const own = ownSeat(seats);
  const verdicts = yield* verdictsOf(round);
  const mistakes = verdicts.filter((verdict) => isMistake(verdict) && verdict.state.seat === own);
  const finished = finishedOf(QUARTO_CODEC, round, own, now);
  const slip = finished.result !== 'win' && seats[own] === 'you' ? slipAmong(mistakes) : {};
  const { players, rival } = storedSeats(seats);
  return {
    kind: rival ?? 'quarto',
    ...finished,
    level,
    players,
    rules: current(round).rules.name,
    mistakes: mistakes.length,
    ...slip,
  };
}

export function puzzleEntry(round: QuartoRound, now: string): PuzzleEntry {
  return {
    kind: 'puzzle',
    ...finishedOf(QUARTO_CODEC, round, 'first', now),
    rules: current(round).rules.name,
    winIn: lengthOfPuzzle(round),
    mistakes: round.wrongTries,
  };
}
