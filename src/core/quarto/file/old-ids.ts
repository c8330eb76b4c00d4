/** A save of format 1 or 2 has no id, and neither has the history's line of a game that was finished in those days. */

import type { Entry, RoundEntry } from '../../progress/entry.ts';
import { idOf, roundsIn } from '../../progress/entry.ts';
import { idFrom, seededRandom } from '../../random.ts';
import { allOf } from '../../result.ts';
import type { Step } from '../rules/board.ts';
import type { QuartoRound } from '../rules/game.ts';
import { escapeSeed, formatLayout, parseStep } from '../rules/notation.ts';

/** `seed` is as the file has it. */
export function standInId(seed: string, start: string, steps: readonly Step[]): string {
  return idFrom(seededRandom([seed, start, ...steps].join()));
}

/** If the round comes from such a save, and the history has the end of its game, it gets the id of that record. */
export function withRecordedId(entries: readonly Entry[], round: QuartoRound): QuartoRound {
  const { seed } = round.settings;
  const start = formatLayout(round.states[0]);
  const wasOnTheWayOf = ({ moves = '' }: RoundEntry): boolean => {
    const steps = allOf(moves.split(' ').filter(Boolean).map(parseStep));
    if (!steps.ok) return false;
    const points = Array.from({ length: steps.value.length + 1 }, (_, count) => steps.value.slice(0, count));
    return points.some((saved) => standInId(escapeSeed(seed), start, saved) === round.id);
  };
  const alike = roundsIn(entries).filter((entry) => entry.kind === 'quarto' && entry.seed === seed);
  const record = alike.find(wasOnTheWayOf);
  return record ? { ...round, id: idOf(record) } : round;
}
