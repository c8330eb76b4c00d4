/** From a finished round to its line in the history, and back. */

import { type Codec, recordOf, roundOf } from '../play/record.ts';
import type { GameTypes, Round, Seat } from '../play/round.ts';
import { fail, ok, type Result } from '../result.ts';
import { counted } from '../text.ts';
import { type Entry, gameOf, idOf, type RoundEntry, roundsIn } from './entry.ts';

/** A piece puzzle counts only where no piece game was played. 0 if there is neither. */
function lastId(rounds: readonly RoundEntry[], game: string): number {
  const id = rounds.findLastIndex((entry) => gameOf(entry) === game && entry.kind !== 'puzzle') + 1;
  return id || rounds.findLastIndex((entry) => gameOf(entry) === game) + 1;
}

/** The round of this id, or else the game's last. */
export function pastRound<G extends GameTypes>(
  codec: Codec<G>,
  entries: readonly Entry[],
  wantedId: number | undefined,
): Result<Round<G>> {
  const rounds = roundsIn(entries);
  const id = wantedId ?? lastId(rounds, codec.name);
  if (id === 0) return fail('no finished game is there to review yet');
  if (id > rounds.length) return fail(`there is no game ${id}; the history has ${counted(rounds.length, 'game')}`);
  const entry = rounds[id - 1];
  if (gameOf(entry) !== codec.name) return fail(`game ${id} belongs to ${gameOf(entry)} review`);
  const round = roundOf(codec, { ...entry });
  return round.ok
    ? ok({ ...round.value, id: idOf(entry) })
    : fail(`the record of game ${id} is damaged: ${round.error}`);
}

export function resultFor(own: Seat, winner: Seat | null | undefined): RoundEntry['result'] {
  if (!winner) return 'draw';
  return winner === own ? 'win' : 'loss';
}

/** What the history's line of any round holds. `own` is the seat whose result it is. */
export function finishedFields<G extends GameTypes>(
  codec: Codec<G>,
  round: Round<G>,
  own: Seat,
  finished: string,
): Pick<RoundEntry, 'finished' | 'result' | 'helped'> {
  const record = recordOf(codec, { ...round, undone: [], wrongTries: 0 });
  return { finished, result: resultFor(own, round.ending?.winner), ...record, helped: round.helped };
}
