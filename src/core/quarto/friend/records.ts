import { roundOf } from '../../play/record.ts';
import { current, otherSeat } from '../../play/round.ts';
import { update } from '../../play/update.ts';
import { type Entry, identityOfFriendGame, type RivalEntry } from '../../progress/entry.ts';
import { type Tally, tallyOf } from '../../progress/stats.ts';
import { QUARTO_CODEC } from '../rules/codec.ts';
import { type QuartoRound, sideAt } from '../rules/game.ts';
import { formatStep } from '../rules/notation.ts';
import { isOneLine, seatIn } from './kept.ts';
import { isSameGame } from './protocol.ts';

/** Games with friends as the history has them. */

/** A record holds no resignation, but its result shows one. */
function roundOfRecord(entry: RivalEntry): QuartoRound | undefined {
  const round = roundOf(QUARTO_CODEC, { ...entry });
  if (!round.ok) return undefined;
  const own = seatIn(round.value);
  return update(round.value, { kind: 'resign', seat: entry.result === 'win' ? otherSeat(own) : own }).round;
}

export function friendRecords(entries: readonly Entry[]): RivalEntry[] {
  return entries.filter((entry) => entry.kind === 'friend');
}

/** The ended games that have the number and the rules of this one. */
export function recordedGames(records: readonly RivalEntry[], round: QuartoRound): QuartoRound[] {
  return records
    .filter(({ seed }) => seed === round.settings.seed)
    .flatMap((entry) => roundOfRecord(entry) ?? [])
    .filter((recorded) => isSameGame(recorded, round));
}

/** The game as the history has it, if it has ended. Numbers come again, so one without a step is not known by it. */
export function recordedGame(records: readonly RivalEntry[], round: QuartoRound): QuartoRound | undefined {
  if (round.steps.length === 0 && !round.ending) return undefined;
  return recordedGames(records, round).find((recorded) => isOneLine(recorded, round));
}

/** What a `named` line calls this game. */
export function identityOfGame(round: QuartoRound): string {
  const { seed, seats } = round.settings;
  const moves = round.steps.map(formatStep).join(' ');
  return identityOfFriendGame({ rules: current(round).rules.name, seed, starter: sideAt(seats, 'first'), moves });
}

/** The latest name of each ended game, by its identity. */
export function namesIn(entries: readonly Entry[]): Map<string, string> {
  return new Map(entries.filter((entry) => entry.kind === 'named').map(({ game, name }) => [game, name]));
}

export function scoreUnder(entries: readonly Entry[], name: string): Tally {
  const names = namesIn(entries);
  return tallyOf(friendRecords(entries).filter((entry) => names.get(identityOfFriendGame(entry)) === name));
}
