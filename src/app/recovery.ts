/** A round's recovery copy follows its events. */
import { copyDuty, outdatesCopies } from '../core/play/copy.ts';
import type { Parts } from '../core/play/game.ts';
import type { Codec } from '../core/play/record.ts';
import type { Round } from '../core/play/round.ts';
import type { Copies, CopySlot, Interrupted, Ports } from './ports.ts';
import type { Listener } from './round/loop.ts';
import { say } from './talk.ts';

export const NOTHING_TO_RECOVER = 'there is no interrupted game to recover';

function removeOutdated<P extends Parts>(copies: Copies, codec: Codec<P>, round: Round<P>): void {
  if (!codec.continues) return;
  for (const copy of copies.interrupted(codec)) {
    if (codec.continues(round, copy.round)) copies.remove(copy.id);
  }
}

export function keepingCopy<P extends Parts>({ copies }: Ports, codec: Codec<P>, slot: CopySlot<P>): Listener<P> {
  return (event, round) => {
    if (outdatesCopies(event)) removeOutdated(copies, codec, round);
    const duty = copyDuty(event, round);
    const isDue = slot.isKept || (codec.isKeptFromAnyStep && round.steps.length > 0);
    if (duty === 'discard') slot.discard();
    else if (duty === 'keep' || (duty === 'refresh' && isDue)) slot.keep(round);
  };
}

/** The try at that day's daily that was interrupted, if there is one. */
export function resumeDaily<P extends Parts>(ports: Ports, codec: Codec<P>, day: string): Interrupted<P> | undefined {
  const copy = ports.copies.interrupted(codec).find(({ round }) => round.purpose.daily === day);
  if (copy) say(ports, 'Your try goes on where you left it.');
  return copy;
}
