/** The history's lines for games and puzzles that have ended. */
import { current } from '../../play/round.ts';
import type { PuzzleEntry, QuartoEntry } from '../../progress/entry.ts';
import { finishedOf } from '../../progress/finished.ts';
import type { Work } from '../../work.ts';
import { QUARTO_CODEC } from '../codec.ts';
import { type QuartoRound, sideAt } from '../game.ts';
import { formatLayout } from '../notation.ts';
import { isMistake, verdictsOf } from './judge.ts';
import { lengthOfPuzzle } from './puzzle.ts';

/** With two players, the result and the mistakes are those of player 1. */
export function* quartoEntry(round: QuartoRound, now: string): Work<QuartoEntry> {
  const { level, players } = round.settings;
  const own = sideAt(round.settings, 'first') === 'you' ? 'first' : 'second';
  const verdicts = yield* verdictsOf(round);
  const mistakes = verdicts.filter((verdict) => isMistake(verdict) && verdict.state.seat === own);
  const finished = finishedOf(QUARTO_CODEC, round, own, now);
  const toPractise = finished.result !== 'win' && players === 1 ? mistakes.at(-1) : undefined;
  return {
    kind: 'quarto',
    ...finished,
    level,
    players,
    rules: current(round).rules.name,
    mistakes: mistakes.length,
    slip: toPractise && formatLayout(toPractise.state),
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
