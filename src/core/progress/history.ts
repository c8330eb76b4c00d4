/** The numbered list of finished rounds. */
import type { Parts } from '../play/game.ts';
import { type Codec, roundOf } from '../play/record.ts';
import type { Round } from '../play/round.ts';
import { fail, type Result } from '../result.ts';
import { counted } from '../text.ts';
import { type Entry, gameOf, type RoundEntry, roundsIn } from './entry.ts';

/** The round of this id, or else the game's last. A piece puzzle counts only where no piece game was played. */
export function pastRound<P extends Parts>(
  codec: Codec<P>,
  entries: readonly Entry[],
  id: number | undefined,
): Result<Round<P>> {
  const rounds = roundsIn(entries);
  const last = (): number =>
    rounds.findLastIndex(({ kind }) => kind === codec.name) + 1 ||
    rounds.findLastIndex((one) => gameOf(one) === codec.name) + 1;
  const number = id ?? last();
  const entry: RoundEntry | undefined = rounds[number - 1];
  if (!entry && id === undefined) return fail('no finished game is there to review yet');
  if (!entry) return fail(`there is no game ${id}; the history has ${counted(rounds.length, 'game')}`);
  if (gameOf(entry) !== codec.name) return fail(`game ${id} belongs to ${gameOf(entry)} review`);
  const round = roundOf(codec, { ...entry });
  return round.ok ? round : fail(`the record of game ${number} is damaged: ${round.error}`);
}
