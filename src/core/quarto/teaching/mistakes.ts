/** Which rule a mistake has broken, and the history's lines for games and puzzles, which say so. */

import { isLevel } from '../../names.ts';
import { current } from '../../play/round.ts';
import type { PuzzleEntry, QuartoEntry, RivalEntry, Slip } from '../../progress/entry.ts';
import { finishedFields } from '../../progress/history.ts';
import type { Work } from '../../work.ts';
import { bestStep, isMistake, judge, type Verdict, verdictsOf } from '../analysis/judge.ts';
import { keeps } from '../analysis/proof.ts';
import { isForcing, StepFacts } from '../method/facts.ts';
import { decideWithTries, forcedWin, isDefeated } from '../method/follow.ts';
import { countWorth, decide, forkAgainst, type RuleName, ruleFavouring } from '../method/method.ts';
import { afterGiving, hasPiece, type Layout, type Step, safePieces } from '../rules/board.ts';
import { QUARTO_CODEC } from '../rules/codec.ts';
import { ownSeat, type QuartoRound, storedSeats } from '../rules/game.ts';
import { formatLayout } from '../rules/notation.ts';
import { isPick, sameStep } from '../rules/state.ts';
import { lengthOfPuzzle } from './puzzle.ts';

/** For a step that the solver calls a mistake: the rule that would have avoided it, if there is one. */
export function brokenRule(state: Layout, step: Step): RuleName | 'complete' | undefined {
  const { chosen, wins } = decide(state);
  const played = new StepFacts(state, step);
  if (wins === 'complete') return wins;
  if (!played.isSafe) return isPick(step) ? 'safe' : 'block';
  if (wins) return wins;
  const gives = isPick(step) ? [step] : played.safe;
  if (gives.every((give) => forkAgainst(played, give))) return 'ahead';

  const { value } = bestStep(state).outcome;
  const isRefuted = gives.every((give) => forcedWin(afterGiving(played.giving, give)));
  if (isRefuted) return 'follow';
  // A rule of thumb is blamed only where following it would have done better, and it finds a win only by luck.
  const rule = ruleFavouring(chosen, played);
  const isByRule = value !== 'win' || (rule === 'count' && countWorth(chosen) > 0);
  if (rule && isByRule && keeps(state, chosen.step, value)) return rule;
  if (value === 'win') return hasForcedWin(state) ? 'follow' : undefined;
  const tried = decideWithTries(state).chosen;
  if (!keeps(state, tried.step, value)) return undefined;
  return sameStep(tried.step, chosen.step) ? rule : (ruleFavouring(tried, played) ?? 'follow');
}

/** Before a pick, the win lies in a piece after which every reply loses to forcing moves. */
function hasForcedWin(state: Layout): boolean {
  if (hasPiece(state)) return forcedWin(state) !== undefined;
  const safe = safePieces(state);
  return isForcing(safe.length) && safe.some((give) => isDefeated(afterGiving(state, give)));
}

/** The step of the turn just played that made the game lost and broke a rule. `count` steps come before it. */
export function losingBreach(round: QuartoRound): { count: number; rule: RuleName | 'complete' } | undefined {
  const { states, steps } = round;
  for (let count = Math.max(0, steps.length - 2); count < steps.length; count++) {
    const verdict = judge(states[count], steps[count]);
    const loses = isMistake(verdict) && verdict.played.outcome.value === 'loss';
    const rule = loses && brokenRule(states[count], steps[count]);
    if (rule) return { count, rule };
  }
  return undefined;
}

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
  const { seats, weakest } = round.settings;
  const level = isLevel(weakest) ? weakest : round.settings.level;
  const own = ownSeat(seats);
  const verdicts = yield* verdictsOf(round);
  const mistakes = verdicts.filter((verdict) => isMistake(verdict) && verdict.state.seat === own);
  const finished = finishedFields(QUARTO_CODEC, round, own, now);
  const slip = finished.result !== 'win' && seats[own] === 'you' ? slipAmong(mistakes) : {};
  const { players, rival } = storedSeats(seats);
  const rules = current(round).rules.name;
  const kind = rival ?? (weakest === 'bot' ? 'bot' : 'quarto');
  return { kind, ...finished, level, players, rules, mistakes: mistakes.length, ...slip };
}

export function puzzleEntry(round: QuartoRound, now: string): PuzzleEntry {
  return {
    kind: 'puzzle',
    ...finishedFields(QUARTO_CODEC, round, 'first', now),
    rules: current(round).rules.name,
    winIn: lengthOfPuzzle(round),
    mistakes: round.wrongTries,
  };
}
