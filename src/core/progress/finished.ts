import type { Parts, Seat } from '../play/game.ts';
import { type Codec, recordOf } from '../play/record.ts';
import type { Round } from '../play/round.ts';
import type { RoundEntry } from './entry.ts';

function resultFor(own: Seat, winner: Seat | null | undefined): RoundEntry['result'] {
  if (!winner) return 'draw';
  return winner === own ? 'win' : 'loss';
}

/** What the history's line of any round holds. `own` is the seat whose result it is. */
export function finishedOf<P extends Parts>(
  codec: Codec<P>,
  round: Round<P>,
  own: Seat,
  finished: string,
): Pick<RoundEntry, 'finished' | 'result' | 'helped'> {
  const record = recordOf(codec, { ...round, undone: [], wrongTries: 0 });
  return { finished, result: resultFor(own, round.ending?.winner), ...record, helped: round.helped };
}
