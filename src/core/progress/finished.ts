/** From a round that has ended to its line in the history. */
import type { Parts, Seat } from '../play/game.ts';
import { type Codec, recordOf } from '../play/record.ts';
import { current, type Round } from '../play/round.ts';
import { isMistake, verdictsOf } from '../quarto/coach/judge.ts';
import { QUARTO_CODEC } from '../quarto/codec.ts';
import { type QuartoRound, sideAt } from '../quarto/game.ts';
import { formatLayout } from '../quarto/notation.ts';
import { SHIFT_CODEC } from '../shift/codec.ts';
import type { ShiftRound } from '../shift/game.ts';
import { formatGrid } from '../shift/notation.ts';
import { wastedMoves } from '../shift/review.ts';
import type { Work } from '../work.ts';
import type { Purpose, PuzzleEntry, QuartoEntry, RoundEntry, ShiftEntry } from './entry.ts';

function finishedOf<P extends Parts>(
  codec: Codec<P>,
  round: Round<P>,
  own: Seat,
  finished: string,
): Pick<RoundEntry, 'finished' | 'result' | 'helped'> {
  const winner = round.ending?.winner;
  const result = winner === own ? 'win' : winner ? 'loss' : 'draw';
  return { finished, result, ...recordOf(codec, { ...round, undone: [] }), helped: round.helped };
}

export function* shiftEntry(round: ShiftRound, now: string): Work<ShiftEntry> {
  const wasted = yield* wastedMoves(round);
  const entry = finishedOf(SHIFT_CODEC, round, 'first', now);
  const slip =
    entry.result === 'loss' && wasted.length > 0 ? formatGrid(round.states[wasted[0].number - 1]) : undefined;
  return {
    kind: 'shift',
    ...entry,
    par: round.settings.solution.length,
    length: round.steps.length,
    mistakes: wasted.length,
    slip,
  };
}

/** With two players, the result and the mistakes are those of player 1. */
export function* quartoEntry(round: QuartoRound, now: string): Work<QuartoEntry> {
  const { settings } = round;
  const own = sideAt(settings, 'first') === 'you' ? 'first' : 'second';
  const mistakes = (yield* verdictsOf(round)).filter((verdict) => isMistake(verdict) && verdict.state.seat === own);
  const entry = finishedOf(QUARTO_CODEC, round, own, now);
  const decisive = entry.result !== 'win' && settings.players === 1 ? mistakes.at(-1) : undefined;
  const { level, players } = settings;
  const slip = decisive && formatLayout(decisive.state);
  return {
    kind: 'quarto',
    ...entry,
    level,
    players,
    rules: current(round).rules.name,
    mistakes: mistakes.length,
    slip,
  };
}

export function puzzleEntry(round: QuartoRound, now: string, winIn: number | null, purpose: Purpose): PuzzleEntry {
  const entry = finishedOf(QUARTO_CODEC, round, 'first', now);
  return { kind: 'puzzle', ...entry, rules: current(round).rules.name, winIn, mistakes: round.wrongTries, ...purpose };
}
